import dataclasses
import datetime
import enum
import json
import random
import warnings
from collections import deque
from decimal import Decimal
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError, HudWarning
from ecs_hud.binding.expressions import compile_binding
from ecs_hud.binding.paths import migrate_path
from ecs_hud.cli.layout_check import LayoutCheck, check_layout
from ecs_hud.components import Bind, Panel, Repeat, Text
from ecs_hud.testing import picture, replay


class Weapon(enum.Enum):
    BOW = "bow"
    AXE = "axe"


PLAYER = SimpleNamespace(
    health=np.int8(100),
    most=Decimal("40.5"),
    name="Ada",
    weapon=Weapon.BOW,
    owned={Weapon.BOW},
    ammo={"bow": 7, "magic sword": 1, "3": 9, "_key": 5},
    log=deque("abcd"),
    target=None,
    when=datetime.time(9, 5),
)


def shown(expression, hud=None):
    """The text, which must be the same once the binding has joined a batch."""
    hud = hud or Hud()
    hud.bind("p", PLAYER)
    label = hud.spawn("it", Text(announce=False), Bind({"text.text": expression}))
    seen = set()
    for _ in range(2):
        label[Text].text = "?"
        hud.step()
        seen.add(None if label[Bind].missing else label[Text].text)
    (text,) = seen
    return text


def layout(tmp_path, binding, version=2):
    element = f'[elements.a]\ntext = {{}}\nbind."text.text" = {json.dumps(binding)}'
    (tmp_path / "hud.toml").write_text(f"version = {version}\n{element}")
    return tmp_path / "hud.toml"


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("p.health * 3 - 1", "299"),
        ("f'{p.ammo[p.weapon]:03} / {int(p.most)}'", "007 / 40"),
        ("f'{p.most:>{3 + 3}.1f}|{p.when:%H.%M}'", "  40.5|09.05"),
        ("p.ammo['magic sword'] + p.ammo[3]", "10"),
        ("p.weapon == 'bow' and p.weapon in ['axe', 'bow'] and 'bow' in p.owned", "True"),
        ("{'bow': 'arrows'}[p.weapon]", "arrows"),
        ("0 < p.health <= 99", "False"),
        ("p.target and p.target.hp or 'none'", "none"),
        ("'x' if p.target is None else p.target.hp", "x"),
        ("default(p.target.hp, 0) + default(p.ammo.axe, 2)", "2"),
        ("p.target.hp + 1", None),
        ("f'{p.target}'", None),
        ("min([])", None),
        ("join(p.log[-2:], '+') + '*' * 2 + upper(p.name)[::-1]", "c+d**ADA"),
        ("join(keys(p.ammo))", "bow, magic sword, 3"),
        ("sum(values(p.ammo))", "17"),
        ("'_key' in p.ammo", "False"),
        ("f'{clock(65.9)} {clock(3665)} {clock(-0.29, 2)}'", "1:05 1:01:05 -0:00.29"),
        ("join([clamp(5, 0, 3), floor(-0.5), ceil(0.5), round(2.26, 1)])", "3, -1, 1, 2.3"),
        ("round(degrees(atan2(1, 1))) + lerp(10, 20, 0.5)", "60.0"),
        ("mix('black', [255, 0, 0], 0.2)", "#330000ff"),
        ("title('a  DOG\\'s day')", "A  Dog's Day"),
        ("join(range(2, 8, 2))", "2, 4, 6"),
        ("1 +\n  2", "3"),
        ("'a\nb'", "a\nb"),
        ("self.hovered or self.focused", "False"),
    ],
)
def test_an_expression_gives_what_python_would(expression, text):
    assert shown(expression) == text


def random_expression(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "3", "0", "2.5", "True"])
    x, y, z = (random_expression(rng, rng.randrange(depth)) for _ in range(3))
    sign = rng.choice("+ - * / // % < <= == != > and or".split())  # noqa: SIM905
    forms = f"{x} {sign} {y}", f"{x} < {y} <= {z}", f"{x} if {y} else {z}", f"not {x}", f"-{x}"
    return f"({rng.choice((*forms, forms[0], forms[0]))})"


def test_random_arithmetic_equals_pythons(hud):
    rng, names = random.Random(1), {"a": 7, "b": -1.5}
    for name, value in names.items():
        hud.bind(name, value)
    expressions = sorted({random_expression(rng, 3) for _ in range(150)})
    for one in expressions:
        hud.spawn(one, Text(announce=False), Bind({"text.text": one}))
    with warnings.catch_warnings(action="ignore"):
        hud.step(), hud.step()
    for one in expressions:
        try:
            expected = str(eval(one, names))
        except ZeroDivisionError:
            assert hud.explain(one).endswith("divides by zero")
        else:
            assert hud[one][Text].text == expected, one


@pytest.mark.parametrize(
    "form",
    ["1 + ({})", "({}) / 1", "0 < ({})", "not ({})", "({}) or 0", "1 if ({}) else 0",
     "default({}, 0)", "{{0: 1, 1: 1}}[{}]", "len(tr({}))"],
)  # fmt: skip
def test_the_deepest_expression_that_is_admitted_runs(form):
    deeper = "1"
    with pytest.raises(HudError, match="nests more than"):  # noqa: PT012
        while True:
            compile_binding(f"{deeper} ")
            deepest, deeper = deeper, form.format(deeper)
    functions = {"default": lambda value, _: value, "tr": str}
    assert shown(deepest) == str(eval(deepest, functions))


def test_a_translation_follows_its_values_their_types_and_the_strings(hud):
    hud.bind("p", host := SimpleNamespace())
    hud.strings["has"] = "has {n}"
    text = hud.spawn("it", Text(), Bind({"text.text": "tr('has', n=p.n) + '!'"}))[Text]
    for value in (1, 1, True, "1.", 0, False, 2.5, 1) * 2:
        host.n = value
        hud.step()
        assert text.text == f"has {value}!"
    hud.strings["has"] = "owns {n}"
    hud.step()
    assert text.text == "owns 1!"


def test_a_translation_reads_only_the_branch_that_is_taken_and_that_once_a_frame(hud):
    class Host:
        reads, target = 0, None

        @property
        def name(self):
            self.reads += 1
            return "Ada"

    hud.bind("p", host := Host())
    binding = "tr(p.target.name if p.target else p.name)"
    text = hud.spawn("it", Text(), Bind({"text.text": binding}))[Text]
    for _ in range(3):
        hud.step()
    assert (text.text, host.reads) == ("Ada", 3)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("p.__class__ ", "underscore"),
        ("1 + p['_key']", "character 7.*underscore"),
        ("1 + open('x')", "character 5: unknown function 'open'"),
        ("clmp(1)", "Did you mean 'clamp'"),
        ("abs(1, 2)", "abs cannot be called so"),
        ("p.heal()", "methods are never called"),
        ("(1 +", "never closed"),
        ("p.party.0.gold + 1", r"written a\[0\]"),
        ("[x for x in p]", "not part of an expression"),
        ("(lambda: 1)", "not part of an expression"),
        ("(x := 1)", "not part of an expression"),
        ("min(*p)", "not part of an expression"),
        ("f'{p!r}'", "repr"),
        ("f'{p:99999}'", "too wide"),
        ("f'{p:.2z}'", "not a format"),
        ("p is p", "Use =="),
        ("p == true", "write True"),
        ("1 + " * 300 + "1", "1,000 characters"),
        ("- " * 60 + "1", "50 deep"),
    ],
)
def test_a_wrong_expression_is_refused_with_its_file_key_and_place(tmp_path, expression, message):
    with pytest.raises(HudError, match=rf"hud\.toml: elements\.a\.bind\.text\.text: .*{message}"):
        Hud.from_layout(layout(tmp_path, expression))


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("9 ** 9 ** 9", "OverflowError"),
        ("2 ** 200 * 2 ** 200", "256 bits"),
        ("1 << 10 ** 12", "256 bits"),
        ("'ab' * 10 ** 12", "10,000 characters"),
        ("join(range(9999), 'a' * 9999)", "10,000 characters"),
        ("len(range(10 ** 12))", "10,000 items"),
        ("[1] * 10 ** 9", "needs a number"),
        ("'%9999999d' % 1", "needs a number"),
        ("f'{1:{10 ** 9}}'", "too wide"),
        ("p['_' + '_class__']", "private"),
        ("p.name + 1", "needs text"),
    ],
)
def test_what_cannot_be_computed_or_passes_a_limit_hides_and_warns_once(expression, message):
    with pytest.warns(HudWarning, match=message) as caught:
        assert shown(expression) is None
    assert len(caught) == 1


def test_a_frames_expressions_share_one_limit_of_work(hud):
    hud.bind("zeros", [0] * 10_000)
    for n in range(60):
        hud.spawn(str(n), Text(announce=False), Bind({"text.text": "1 in zeros"}))
    with pytest.warns(HudWarning, match="500,000"):
        hud.step()
    hud.step()
    assert sum(hud[str(n)][Bind].missing is None for n in range(60)) == 50


def test_a_colour_can_be_chosen_by_name(hud):
    hud.bind("hp", 10)
    hud.spawn("it", Panel((2, 2)), Bind({"panel.color": "'red' if hp < 25 else 'white'"}))
    hud.step()
    assert picture(hud)[0, 0].tolist() == [255, 0, 0]


def test_a_programs_function_is_called_and_a_replay_needs_neither_it_nor_the_game(tmp_path):
    functions = {"rank": lambda score, suffix: "ABC"[score] + suffix}
    hud = Hud.from_layout(layout(tmp_path, "rank(game.score, suffix='!')"), functions=functions)
    hud.bind("game", game := {})
    with hud.record(tmp_path / "bug.rec"):
        for game["score"] in 0, 2:
            hud.step()
    bare = Hud()
    assert [bare.display_list[0].text for _ in replay(tmp_path / "bug.rec", bare)] == ["A!", "C!"]
    game["score"] = 9
    with pytest.warns(HudWarning, match="the function rank raised IndexError"):
        hud.step()
    with pytest.raises(HudError, match="'min' already"):
        hud.offer("min", min)


@pytest.mark.parametrize(
    "path",
    ["bag.magic sword", "my bag.it's.0.if", "self.a b", "bag.a[0].7", "bag.x + 1", "bag.ﬁ.a b"],
)
def test_a_path_of_version_1_reads_what_it_did(tmp_path, path):
    root, *steps = path.split(".")
    source = "found"
    for step in reversed(steps):
        source = [source] * 8 if step.isdecimal() else {step: source}
    hud = Hud()
    hud.bind(root, source)
    assert shown(migrate_path(path), hud) == "found"
    hud.load_layout(layout(tmp_path, path, version=1))
    hud.step()
    assert hud["a"][Text].text == "found"


@pytest.mark.parametrize(
    ("binding", "version", "note"),
    [
        ("p.hp / 2", 1, "version = 2"),
        ("p.hp/2", 2, "put a space in it."),
        ("p.hp / 2", 2, None),
        ("bag.magic sword", 1, None),
    ],
)
def test_check_notes_a_path_that_looks_like_an_expression(tmp_path, binding, version, note):
    options = LayoutCheck(sizes=[(640, 480)], scales=[1])
    said = " ".join(check_layout(layout(tmp_path, binding, version), options).notes)
    assert ("looks like an expression" in said) == bool(note)
    assert (note or "") in said


def test_a_saved_call_of_a_function_that_has_gone_hides_until_it_is_offered():
    old, hud = Hud(), Hud()
    old.offer("rank", lambda: "fit")
    old.step()
    old.spawn("rank", Text(), Bind({"text.text": "rank()"}))
    old.spawn("rows", Repeat("rank()", "row"))
    for one in old, hud:
        one.add_template("row", {"letter": [Text(), Bind({"text.text": "item"})]})
    hud.restore(old.snapshot())
    with pytest.warns(HudWarning, match="calls 'rank', which is not offered"):
        hud.step()
    hud.step()
    assert not hud.display_list
    assert "'rank', which is not offered" in hud.explain("rank")
    hud.offer("rank", lambda: "ok")
    hud.step()
    assert [entry.text for entry in hud.display_list] == ["ok", "o", "k"]


Cell = dataclasses.make_dataclass("Cell", ["x", "y"], frozen=True)
Unit = dataclasses.make_dataclass("Unit", ["health"])


@pytest.mark.parametrize(
    ("make", "other", "written"),
    [
        (lambda: pygame.Vector2(3, 4), pygame.Vector2(4, 3), "[3, 4]"),
        (lambda: pygame.Color("red"), pygame.Color("blue"), "[255, 0, 0, 255]"),
        (lambda: np.array([[1, 2]]), np.array([[1, 3]]), "[[1, 2]]"),
        (lambda: {"a": [1]}, {"b": [1]}, "{'a': [1]}"),
        (lambda: {1, 2}, {1, 3}, "{2, 1}"),
        (lambda: Cell(1, 2), Cell(2, 1), "b"),
        (lambda: datetime.date(2000, 1, 1), datetime.date(2000, 1, 2), "b"),
    ],
)
def test_equal_values_are_equal_though_they_are_two_objects(hud, make, other, written):
    for name, value in {"a": make(), "b": make(), "c": other}.items():
        hud.bind(name, value)
    binding = f"join([a == b, a == {written}, a == c, a in [c, b], a == 1])"
    text = hud.spawn("it", Text(), Bind({"text.text": binding}))[Text]
    hud.step()
    assert text.text == "True, True, False, True, False"


def test_of_two_units_that_are_alike_only_one_is_the_selected(hud):
    hud.bind("units", units := [Unit(9), Unit(9)])
    hud.bind("selected", units[1])
    binding = "join([units[0] == selected, units[1] == selected])"
    text = hud.spawn("it", Text(), Bind({"text.text": binding}))[Text]
    hud.step()
    assert text.text == "False, True"
