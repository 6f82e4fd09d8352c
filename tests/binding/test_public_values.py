import enum
import functools
import gzip
import os
import warnings
import weakref
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType, SimpleNamespace

import numpy as np
import pytest

from ecs_hud import MISSING, Hud, HudWarning
from ecs_hud.components import (
    Anchor,
    Bar,
    Bind,
    IconRow,
    Number,
    Panel,
    Text,
    Timer,
    Toasts,
    Tween,
    Visibility,
)
from ecs_hud.testing import replay

SECRET = "made-up-secret"


@dataclass
class Account:
    _password: str = SECRET


@dataclass
class Mine:
    value: object = None
    others: list = field(default_factory=list)


class Vault:
    key = SECRET


def script():
    yield


def run(hud, frames=2):
    for _ in range(frames):
        hud.update(1 / 60)
    return [entry.text for entry in hud.display_list if entry.text is not None]


def bound(source, *components):
    hud = Hud()
    hud.bind("game", source)
    hud.spawn("it", *components)
    return hud


ACCOUNT = Account()
GAME = SimpleNamespace(
    account=ACCOUNT,
    accounts=[ACCOUNT],
    array=np.array([ACCOUNT]),
    view=np.array([SECRET, ""])[1:],
    proxy=weakref.proxy(ACCOUNT),
    table=MappingProxyType({"_key": SECRET}),
    error=KeyError(ACCOUNT),
    cutscene=script(),
    callback=functools.partial(print, SECRET),
    vault=Vault,
    os=os,
)


@pytest.mark.parametrize("target", ["text.text", "text.color", "text.align", "anchor.x"])
@pytest.mark.parametrize(
    "binding",
    [
        *(f"game.{name}" for name in ("account", "accounts", "array", "proxy", "table", "error")),
        "game.cutscene.gi_frame.f_globals.SECRET",
        "game.callback.args.0",
        "game.view.base.0",
        "game.vault.key",
        "game.os.environ.MADE_UP",
        "f'{game.account}'",
        "f'{game.accounts:>9}'",
        "join(game.accounts)",
        "join(values(game.table))",
        "game.account['_' + 'password']",
        "game.table['_' + 'key']",
        "tr('{a}', a=game.account)",
    ],
)
def test_nothing_private_is_shown_saved_recorded_or_warned_of(
    tmp_path, monkeypatch, binding, target
):
    monkeypatch.setenv("MADE_UP", SECRET)
    hud = bound(GAME, Anchor(), Text(), Bind({target: binding}))
    with warnings.catch_warnings(record=True, action="always") as caught:
        texts = run(hud)
        with hud.record(tmp_path / "bug.rec"):
            run(hud)
    recording = gzip.decompress((tmp_path / "bug.rec").read_bytes())
    said = [str(one.message) for one in caught]
    assert SECRET not in repr((texts, hud.snapshot(), recording, hud.explain("it"), said))


def test_a_flag_records_only_its_truth(tmp_path):
    hud = bound(GAME, Text("online"), Visibility(), Bind({"visibility.shown": "game.account"}))
    with hud.record(tmp_path / "bug.rec"):
        assert run(hud) == ["online"]
    assert SECRET.encode() not in gzip.decompress((tmp_path / "bug.rec").read_bytes())


def test_a_class_or_module_that_the_program_binds_is_a_source():
    assert run(bound(Vault, Text(), Bind({"text.text": "game.key"}))) == [SECRET]
    hud = bound(os, Text(), Bind({"text.text": "game.curdir"}))
    assert run(hud) == ["."]
    assert hud.frame.sources.read("game.path.curdir") is MISSING


def test_reading_adds_no_key_and_uses_nothing_up():
    bag, lines = defaultdict(int, rope=1), iter("ab")
    game = {"bag": bag, "seen": MappingProxyType(bag), "kills": Counter(), "lines": lines}
    hud = bound(game)
    for binding in "game.bag.sword", "game.seen.sword", "game.kills.orc", "'b' in game.lines":
        hud.spawn(binding, Text(), Bind({"text.text": binding}))
    with pytest.warns(HudWarning, match="needs a collection"):
        assert run(hud) == ["0", "0"]
    assert (dict(bag), list(lines)) == ({"rope": 1}, ["a", "b"])


Rank = enum.Enum("Rank", "LOW HIGH")


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (np.int16(500), 500),
        (np.float32(0.5), 0.5),
        (np.longdouble(2), 2.0),
        (np.array(3), 3),
        (np.True_, 1),
        (Decimal("1.5"), 1.5),
        (Fraction(1, 4), 0.25),
        (Rank.HIGH, 2),
    ],
)
def test_a_value_is_plain_in_a_stock_field_and_as_it_is_in_ones_own(value, plain):
    paths = {"number.value": "game.it", "mine.value": "game.it", "visibility.shown": "game.it"}
    hud = bound({"it": value}, Number(), Mine(), Visibility(False), Bind(paths))
    run(hud)
    assert (hud["it"][Number].value, type(hud["it"][Number].value)) == (plain, type(plain))
    assert hud["it"][Mine].value is value
    assert hud["it"][Visibility].shown is True


@pytest.mark.parametrize(
    ("component", "target", "value", "message"),
    [
        (Bar(), "bar.value", "full", "needs a number"),
        (Bar(), "bar.direction", "sideways", "needs 'right' or"),
        (Panel((1, 1)), "panel.color", "reddish", "not a colour"),
        (Panel((1, 1)), "panel.size", (1, 2, 3), "a list of 2"),
        (Tween({}), "tween.to", {"no.field": 1}, "a tween cannot take"),
        (IconRow("none", maximum=0), "icon_row.maximum", 10**9, "out of range"),
    ],
)
def test_a_value_that_its_field_cannot_take_hides_and_warns(component, target, value, message):
    hud = bound({"it": value}, Anchor(), component, Bind({target: "game.it"}))
    hud.assets.add_sheet("none", [np.zeros((1, 1, 4), np.uint8)])
    with pytest.warns(HudWarning, match=message):
        run(hud)
    assert hud.explain("it").startswith("hidden: its binding 'game.it'")


def test_a_binding_holds_in_each_frame():
    hud = bound({"health": 50}, Bar(), Bind({"bar.value": "game.health"}))
    run(hud)
    hud["it"][Bar].value = 80
    run(hud, 1)
    assert hud["it"][Bar].value == 50


def test_a_timed_element_shows_only_while_its_binding_and_its_timer_both_allow():
    game = {"on": False}
    hud = bound(game, Text("hint"), Timer(0.5), Visibility(), Bind({"visibility.shown": "game.on"}))
    assert run(hud, 60) == []
    game["on"] = True
    assert run(hud, 20) == ["hint"]
    assert run(hud, 20) == []
    assert hud.explain("it") == "hidden: its timer has run out"
    hud["it"][Timer].left = 1
    assert run(hud, 1) == ["hint"]


@pytest.mark.parametrize("error", [AttributeError, KeyError, ZeroDivisionError])
def test_a_property_that_raises_is_reported_as_that(error):
    class Player:
        @property
        def share(self):
            raise error("oops")

    hud = bound(Player(), Bar(), Bind({"bar.value": "game.share"}))
    with pytest.warns(HudWarning, match=f"property Player.share raised {error.__name__}: .?oops"):
        run(hud)
    assert hud.explain("it").endswith(f"Player.share raised {error.__name__}")


class Level:
    gems = 3

    @property
    def news(self):
        return f"Got {self.gems} gems"


def news(level):
    return bound(level, Anchor(), Toasts(seconds=0.2), Bind({"toasts.post": "game.news"}))


def test_a_message_is_posted_once_whatever_is_spawned_loaded_or_recorded(tmp_path):
    hud = news(level := Level())
    before = hud.snapshot()
    assert run(hud, 5) == ["Got 3 gems"]
    assert run(hud, 60) == []
    hud.spawn("other", Bar(), Bind({"bar.value": "game.gems"}))
    assert run(hud) == []
    (restarted := news(level)).restore(hud.snapshot())
    assert run(restarted) == []
    hud.restore(before)
    assert run(hud) == []
    with hud.record(tmp_path / "bug.rec"):
        frames = [run(hud, 1), run(hud, 1)]
        level.gems = 4
        frames += [run(hud, 1), run(hud, 1)]
    assert frames == [[], [], ["Got 4 gems"], ["Got 4 gems"]]
    bare = Hud()
    assert [run(bare, 0) for _ in replay(tmp_path / "bug.rec", bare)] == frames


def test_a_bound_log_posts_what_joins_it_and_keeps_its_lines():
    log = deque("ab", maxlen=2)
    hud = bound({"log": log}, Anchor(), Toasts(), Bind({"toasts.waiting": "game.log"}))
    assert run(hud, 3) == ["a", "b"]
    log.append("c")
    assert (run(hud, 3), list(log)) == (["a", "b", "c"], ["b", "c"])
