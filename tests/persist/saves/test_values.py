"""A load gives back what was saved, and no value of the host's can stop either."""

import enum
import warnings
from collections import defaultdict
from dataclasses import InitVar, dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Annotated

import numpy as np
import pytest

from ecs_hud import Hud, HudError, HudWarning, components
from ecs_hud.components import (
    Anchor,
    Animation,
    Bind,
    Canvas,
    Layer,
    Number,
    Scene,
    Sprite,
    Text,
    Tile,
    Toasts,
    Tween,
    Visibility,
    between,
)
from ecs_hud.testing import shown
from tests.persist.layouts.writing import write
from tests.persist.saves.test_set_up import program, run

SECRET = "made-up-secret"


class Weapon(enum.IntEnum):
    SWORD = 0
    BOW = 1


@dataclass
class Account:
    name: str = "Ann"
    _password: str = SECRET


@dataclass
class Holder:
    thing: object
    level: Annotated[int, between(0, 9)] = 0


def nested(depth):
    return (nested(depth - 1),) if depth else ()


def through_a_file(first, second, folder):
    first.save(folder / "a.toml")
    second.load(folder / "a.toml")
    return second


def with_weapons():
    hud = program(title=[Text()])
    hud.assets.add_sheet("weapons", [np.full((8, 8, 4), 255, np.uint8)] * 2)
    return hud


@pytest.mark.parametrize("in_play", [False, True])
@pytest.mark.parametrize(
    ("target", "value"),
    [
        ("sprite.frame", Weapon.BOW),
        ("sprite.sheet", "weapons"),
        ("visibility.shown", Account()),
        ("number.value", Decimal("2.5")),
        ("number.value", 2**300),
        ("holder.thing", Weapon.BOW),
        ("holder.thing", Account()),
        ("holder.thing", object()),
        ("holder.thing", defaultdict(int)),
        ("holder.thing", nested(30)),
        ("holder.thing", [0] * 100_000),
        ("holder.level", 10),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_a_bound_value_never_stops_a_save_or_a_load(tmp_path, target, value, in_play):
    first, second = with_weapons(), with_weapons()
    for hud in (first, second):
        hud.bind("game", {"value": value})
        hud.register(Holder)
    for hud in [run(first)] if in_play else [first, second]:
        parts = Sprite("weapons"), Number(), Visibility(), Holder(0)
        hud.spawn("it", *parts, Bind({target: "game.value"}))

    assert run(through_a_file(run(first), second, tmp_path)).explain("it") == "shown"
    assert SECRET not in (tmp_path / "a.toml").read_text("utf-8")


def test_a_bound_field_is_saved_only_if_it_is_your_own():
    def bound():
        return program(it=[Number(), Holder(0), Bind({"number.value": "v", "holder.level": "v"})])

    first, second = bound(), bound()
    first.bind("v", 7)
    second.restore(run(first).snapshot())
    assert (second["it"][Number].value, second["it"][Holder].level) == (0, 7)


def test_the_hosts_types_in_stock_fields_load_as_plain_values(tmp_path):
    first = run(with_weapons())
    parts = Sprite("weapons", Weapon.BOW), Number(Fraction(5, 2)), Visibility(Account())
    first.spawn("it", *parts, Toasts([Decimal(3), Account()]))
    it = through_a_file(first, with_weapons(), tmp_path)["it"]

    assert (it[Sprite].frame, it[Number].value, it[Visibility].shown) == (1, 2.5, True)
    assert it[Toasts].waiting == ["3", "?"]


@pytest.mark.parametrize(
    "text", ["caf\udce9", "," + "a." * 40 + "a = 1", "\x00\x7f\r\n\u2028\ufeff", "e\u0301", "'\"\\"]
)
def test_any_text_comes_back(tmp_path, text):
    first, second = (program(it=[Holder(None)]) for _ in range(2))
    first["it"][Holder].thing = {text: [text]}
    assert through_a_file(first, second, tmp_path)["it"][Holder].thing == {text: [text]}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hud: hud.world.clear_database(),
        lambda hud: hud.spawn("deep", Holder(nested(25))),
        lambda hud: hud.spawn("wide", Holder(np.zeros((1,) * 9))),
    ],
)
def test_a_save_that_would_not_load_is_not_written(tmp_path, spoil):
    hud = Hud()
    hud.save(tmp_path / "a.toml")
    good = (tmp_path / "a.toml").read_bytes()
    spoil(hud)
    with pytest.raises(HudError, match=r"a\.toml"):
        hud.save(tmp_path / "a.toml")
    assert (tmp_path / "a.toml").read_bytes() == good


@pytest.mark.parametrize("frozen", [False, True])
def test_a_saved_value_wins_over_post_init(tmp_path, frozen):
    @dataclass(frozen=frozen)
    class Life:
        most: int = 100
        left: int = 0
        log: list = field(default_factory=list)

        def __post_init__(self):
            object.__setattr__(self, "left", self.most)
            self.log.append("born")

    first, second = (program(it=[Life(), Holder(Life())]) for _ in range(2))
    for life in (first["it"][Life], first["it"][Holder].thing):
        object.__setattr__(life, "left", 30)
    it = through_a_file(first, second, tmp_path)["it"]
    assert [(life.left, life.log) for life in (it[Life], it[Holder].thing)] == [(30, ["born"])] * 2


def test_a_constructor_cannot_refuse_what_was_saved(tmp_path):
    @dataclass
    class Shield:
        seed: InitVar[int]
        left: int = 0

        def __post_init__(self, seed):
            self.left = seed

    first, second = program(it=[Shield(5)]), Hud()
    second.register(Shield)
    assert through_a_file(first, second, tmp_path)["it"][Shield].left == 5


@pytest.mark.parametrize("in_play", [False, True])
def test_a_load_leaves_the_hosts_pixels_and_tiles(in_play):
    hud = run(with_weapons()) if in_play else with_weapons()
    tiles = ((Tile("weapons", 0), (0, 0)),)
    it = hud.spawn("it", Canvas(np.zeros((8, 8, 3), np.uint8)), Scene((8, 8), tiles))
    save = run(hud).snapshot()
    pixels = it[Canvas].pixels = np.ones((4, 4, 3), np.uint8)
    hud.restore(save)
    assert it[Canvas].pixels is pixels
    assert it[Scene].tiles == tiles


def test_dead_references_stay_dead_and_apart():
    hud = run(program(it=[Holder(None)]))
    orcs = [hud.world.create_entity(Text("orc")) for _ in range(2)]
    hud["it"][Holder].thing = {orcs[0]: 1, orcs[1]: 2}
    for orc in orcs:
        hud.world.delete_entity(orc)
    assert [hud.world.create_entity(Text("villager")).name for _ in orcs] == [o.name for o in orcs]

    for _ in range(2):
        hud.restore(hud.snapshot())
        held = hud["it"][Holder].thing
        assert [(hud.world.entity_exists(orc), held[orc]) for orc in held] == [(0, 1), (0, 2)]


def test_your_class_keeps_its_name_beside_a_newer_stock_one(tmp_path):
    @dataclass
    class Repeat:
        times: int = 0

    def both():
        hud = Hud()
        hud.register(Repeat)
        hud.spawn("stock", components.Repeat("game.old", "row", "row"))
        hud.load_layout(write(tmp_path, "elements.own.repeat.times = 2"))
        return hud

    first = both()
    first["own"][Repeat].times, first["stock"][components.Repeat].over = 3, "game.new"
    second = through_a_file(first, both(), tmp_path)
    assert (second["own"][Repeat].times, second["stock"][components.Repeat].over) == (3, "game.new")
    with pytest.raises(HudError, match=r"unknown component 'repeat'.*hud\.register"):
        Hud().load(tmp_path / "a.toml")


@pytest.mark.parametrize(
    "more",
    [Layer(), Visibility(False), Tween({"anchor.x": 50}, 5), Bind({"text.text": "game.news"})],
    ids=lambda part: type(part).__name__,
)
def test_an_element_whose_font_has_gone_is_hidden_and_explained(tmp_path, more):
    game, first, second = {"news": "old"}, run(program(score=[Number()])), program(score=[Number()])
    for hud in (first, second):
        hud.bind("game", game)
    first.load_layout(write(tmp_path, "fonts.big.size = 30"))
    first.spawn("it", Anchor(), Text("old", "big"), more)
    first["score"][Number].value = 900

    with warnings.catch_warnings(record=True, action="always") as caught:
        run(through_a_file(run(first), second, tmp_path))
        second.world.add_component(second["it"], Visibility())
        game["news"] = "new"
        run(run(second))

    assert ["unknown font 'big'" in str(one.message) for one in caught] == [True]
    assert second.explain("it").startswith("hidden: it cannot be drawn: unknown font 'big'")
    assert [entry.text for entry in second.display_list] == ["900"]
    second["score"][Number].font = "misspelt"
    with pytest.raises(HudError, match="misspelt"):
        run(second)


def test_an_animation_whose_sheet_or_tag_has_gone_fails_no_frame():
    first = run(with_weapons())
    first.spawn("sheetless", Sprite("gone"), Animation())
    first.spawn("tagless", Sprite("weapons"), Animation(tag="swing"))
    second = with_weapons()
    with pytest.warns(HudWarning, match="unknown sheet 'gone'"):
        second.restore(first.snapshot())
    with pytest.warns(HudWarning, match="'tagless': its animation has stopped"):
        run(second)
    assert list(shown(run(second))) == ["title", "tagless"]
