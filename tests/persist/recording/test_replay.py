import enum
import functools
import gzip
import json
import logging
import shutil
from collections import OrderedDict
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import esper
import numpy as np
import pygame
import pytest

from ecs_hud import Announcement, Hud, HudError, SystemFailedError
from ecs_hud.components import (
    TRANSIENT,
    Anchor,
    Bar,
    Bind,
    Canvas,
    Layer,
    Number,
    Panel,
    Text,
    Timer,
    Toasts,
    Visibility,
)
from ecs_hud.systems import run_timers
from ecs_hud.testing import picture, replay, shown
from tests.persist.layouts.writing import BASE, BLUE, strip, write, write_base
from tests.persist.recording.playing import record, replayed

MORE = """
[fonts]
sans = {file = "a.ttf", size = 12}
blocks = {file = "icons.png", grid = [4, 4], characters = "123", fallback = ["sans", "pixel"]}
[elements]
news = {anchor.y = 60, toasts = {font = "blocks", seconds = 0.3}}
name = {anchor.y = 30, text = {}, bind.text = {text = "player.weapon", color = "player.ink"}}
"""


class Weapon(enum.Enum):
    SABRE = 1
    AXE = 2


def busy_host(hud, folder):
    """Changes something in every way that a host can, with a frame after each."""
    player = SimpleNamespace(health=40, weapon=Weapon.SABRE, ink=pygame.Color("gold"))
    hud.bind("player", player)
    canvas = Canvas(np.zeros((20, 20, 3), np.uint8))
    for change in (
        lambda: None,
        lambda: setattr(player, "health", Fraction(151, 2)),
        lambda: setattr(player, "weapon", Weapon.AXE),
        lambda: player.ink.update(0, 90, 255),
        lambda: hud["news"][Toasts].waiting.append("123 Go"),
        lambda: setattr(hud, "paused", True),
        lambda: hud.strings.update(title="PAUSED"),
        lambda: setattr(hud, "paused", False),
        lambda: setattr(hud["health"][Bar], "value", 5),
        lambda: hud.world.spawn("map", Anchor(100, 100), canvas),
        lambda: canvas.pixels[3:9].fill(200),
        lambda: hud.world.create_entity(Anchor(95, 95), Panel((40, 40), color="#00f")),
        lambda: hud.world.reorder(reversed(hud.world.get_entities())),
        lambda: hud.world.remove_component(hud["map"], Anchor),
        lambda: hud.world.delete_entity(hud["map"]),
        lambda: setattr(hud.viewport, "scale", 1.5),
        lambda: delattr(player, "weapon") or hud.bind("player", vars(player)),
        lambda: strip(folder / "icons.png", [BLUE] * 3) or hud.reload_layouts(),
        lambda: write(folder, BASE.replace("320", "200") + MORE) and hud.reload_layouts(),
    ):
        change()
        hud.update(0.1)
        yield (320, 200)


@pytest.fixture
def layout_hud(tmp_path):
    shutil.copy(Path(pygame.__file__).with_name(pygame.font.get_default_font()), tmp_path / "a.ttf")
    write_base(tmp_path)
    return Hud.from_layout(write(tmp_path, BASE + MORE), watch=True)


def test_a_layout_hud_replays_on_a_bare_one_pixel_for_pixel(layout_hud, tmp_path):
    drawn = record(layout_hud, tmp_path / "a.rec", busy_host(layout_hud, tmp_path))
    for file in ("a.ttf", "icons.png", "hud.toml"):
        (tmp_path / file).unlink()

    assert len(set(drawn)) >= 15
    assert replayed(tmp_path / "a.rec", Hud()) == drawn


def test_what_the_host_does_between_a_frame_and_its_picture_is_in_that_frame(tmp_path):
    def script():
        for number in range(1, 4):
            hud.step(2)
            hud["count"][Text].text = str(number)
            yield (100 * number, 80)

    hud = Hud((100, 80))
    hud.spawn("count", Text())
    drawn = record(hud, tmp_path / "a.rec", script())

    assert replayed(tmp_path / "a.rec", Hud()) == drawn
    frames = [(frame.number, frame.seconds) for frame in replay(tmp_path / "a.rec", Hud())]
    assert frames == [(1, 2 / 60), (2, 2 / 60), (3, 2 / 60)]


def test_a_load_in_mid_recording_replays(tmp_path):
    def script():
        save = hud.snapshot()
        for _ in range(2):
            hud.update(1)
            yield
            hud.restore(save)

    hud = Hud((160, 100))
    hud.bind("health", 70)
    hud.spawn("bar", Bar(), Bind({"bar.value": "health"}), Timer(1))
    drawn = record(hud, tmp_path / "a.rec", script())
    assert replayed(tmp_path / "a.rec", Hud()) == drawn


@dataclass
class Stamina:
    value: float = 100
    icon: object = field(default=None, metadata=TRANSIENT)


def tire(world, frame):
    for _, (stamina, bar) in world.get_components(Stamina, Bar):
        stamina.value -= 10 * frame.input.down("run") + len(frame.input.typed)
        bar.value = stamina.value


@pytest.fixture
def sprint(tmp_path):
    """A recording with a system of the host's own, and what it drew."""

    def script():
        for act in (hud.press, hud.release, hud.type_text):
            act("run")
            hud.step()
            yield

    hud = Hud((160, 100))
    hud.spawn("wind", Bar(), Stamina(icon=pygame.Surface((1, 1))))
    hud.systems.add(tire)
    return tmp_path / "a.rec", record(hud, tmp_path / "a.rec", script())


def test_a_hosts_system_is_stood_in_for_by_its_outcome(sprint):
    path, drawn = sprint
    assert replayed(path, Hud()) == drawn
    assert not any(frame.simulated for frame in replay(path, Hud()))


def test_a_hud_with_that_system_runs_it_so_that_a_fix_shows(sprint):
    def values(system):
        hud = Hud()
        hud.register(Stamina)
        hud.systems.add(system, name="tire")
        return [shown(hud)["wind"].value for _ in replay(sprint[0], hud)]

    assert values(tire) == [90, 90, 87]
    assert values(lambda world, frame: None) == [0, 0, 0]


def test_the_system_without_its_component_asks_for_it(sprint):
    hud = Hud()
    hud.systems.add(tire)
    with pytest.raises(HudError, match=r"a\.rec, frame 1: .*'stamina'.*hud\.register"):
        list(replay(sprint[0], hud))


def test_a_removed_stock_system_stays_out_of_the_replay(tmp_path):
    hud = Hud((160, 100))
    hud.spawn("hint", Text("x"), Timer(0))
    hud.systems.remove(run_timers)
    drawn = record(hud, tmp_path / "a.rec", (hud.step() for _ in range(2)))
    assert replayed(tmp_path / "a.rec", Hud()) == drawn


def test_a_frame_that_failed_in_the_game_fails_in_the_test(tmp_path):
    def divide(world, frame):
        return 1 / frame.ticks

    game, test = Hud(), Hud()
    for hud in (game, test):
        hud.systems.add(divide)
    with pytest.raises(SystemFailedError):
        record(game, tmp_path / "a.rec", map(game.step, [2, 1, 0]))
    with pytest.raises(SystemFailedError, match=r"a\.rec, frame 3: The system 'divide'"):
        list(replay(tmp_path / "a.rec", test))


def test_events_and_further_outputs_replay(tmp_path):
    game, test = Hud(), Hud()
    game.add_output("side", (40, 20))
    with game.record(tmp_path / "a.rec"):
        game.spawn("hint", Text("hi"), Layer(output="side"))
        game.step()
    list(replay(tmp_path / "a.rec", test))

    assert test.take_events() == [Announcement("hint", "hi")]
    assert picture(test, output="side").any()
    assert np.array_equal(picture(test, output="side"), picture(game, output="side"))


def test_after_a_replay_bindings_read_the_host_again(tmp_path):
    game, test = Hud(), Hud()
    game.bind("health", 1)
    test.bind("health", 2)
    game.spawn("bar", Bar(), Bind({"bar.value": "health"}))
    record(game, tmp_path / "a.rec", map(game.step, [1]))

    assert [shown(test)["bar"].value for _ in replay(tmp_path / "a.rec", test)] == [1]
    test.step()
    assert shown(test)["bar"].value == 2


SECRET = "made-up-secret"


@dataclass
class Account:
    name: str = "Ann"
    _password: str = SECRET


@dataclass
class Holder:
    thing: object = None
    _token: str = ""


def peek(world, frame):
    frame.sources.read("game.account")


@pytest.mark.parametrize(
    "account",
    [
        Account(),
        [Account()],
        {"_password": SECRET},
        OrderedDict(_password=SECRET),
        SimpleNamespace(_password=SECRET),
        ValueError(Account()),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_recording_holds_nothing_private(tmp_path, account):
    hud = Hud()
    hud.bind("game", {"account": account})
    binding = Bind({"visibility.shown": "game.account", "holder.thing": "game.account"})
    hud.spawn("it", Text("online"), Visibility(), Holder(_token=SECRET), binding)
    hud.spawn("assigned", Text("too"), Visibility(account))
    hud.systems.add(peek)
    drawn = record(hud, tmp_path / "a.rec", map(hud.step, [1, 1]))

    assert list(shown(hud)) == ["it", "assigned"]
    assert SECRET.encode() not in gzip.decompress((tmp_path / "a.rec").read_bytes())
    assert replayed(tmp_path / "a.rec", Hud()) == drawn


class Enemy:
    health = 3


@dataclass
class PlainEnemy:
    health: int = 3


@pytest.mark.parametrize("enemy", [Enemy, PlainEnemy])
@pytest.mark.parametrize("way", ["read", "bound", "held"])
def test_a_system_that_walks_the_hosts_objects_replays(tmp_path, enemy, way):
    def add_up(world, frame):
        held = world["it"][Holder].thing
        enemies = frame.sources.read("game.enemies") if way == "read" else held
        world["it"][Number].value += sum(one.health for one in enemies)

    def program(enemies):
        hud = Hud()
        hud.bind("game", {"enemies": enemies})
        binding = Bind({"holder.thing": "game.enemies"} if way == "bound" else {})
        hud.spawn("it", Number(), Holder(enemies if way == "held" else None), binding)
        hud.systems.add(add_up, after="apply_bindings")
        return hud

    hud, fresh = program([enemy(), enemy()]), program([])
    record(hud, tmp_path / "a.rec", map(hud.step, [1, 1]))
    frames = [(shown(fresh)["it"].text, one.simulated) for one in replay(tmp_path / "a.rec", fresh)]
    assert frames == [("6", False), ("12", False)]


SPEED, game_state = 0, None


def by_global(world, frame):
    world["it"][Number].value = sum(one.health for one in game_state.enemies)


def show_health(game, world, frame):
    world["it"][Number].value = sum(one.health for one in game.enemies)


class ShowHealth(esper.Processor):
    def __init__(self, game):
        self._game = game

    def process(self, frame):
        show_health(self._game, self.world, frame)


@pytest.mark.parametrize("crowd", [0, 3000])
@pytest.mark.parametrize(
    "system_for",
    [
        lambda game: lambda world, frame: show_health(game, world, frame),
        lambda game: lambda world, frame, game=game: show_health(game, world, frame),
        lambda game: lambda world, frame: by_global(world, frame),
        lambda game: functools.partial(show_health, game),
        ShowHealth,
    ],
    ids=["closure", "default", "global", "partial", "self"],
)
def test_a_system_that_reaches_the_host_by_itself_replays(tmp_path, monkeypatch, system_for, crowd):
    def program():
        game = SimpleNamespace(enemies=[PlainEnemy(3)], crowd=[0] * crowd)
        monkeypatch.setitem(globals(), "game_state", game)
        hud = Hud()
        hud.spawn("it", Number())
        hud.systems.add(system_for(game))
        return hud, game

    hud, game = program()
    with hud.record(tmp_path / "a.rec"):
        for game.enemies[0].health in (3, 2, 3):
            hud.step()
    fresh, _ = program()
    frames = [(shown(fresh)["it"].text, one.simulated) for one in replay(tmp_path / "a.rec", fresh)]
    assert frames == [("3", not crowd), ("2", False), ("3", False)]


def test_a_mended_constant_shows_in_a_replay(tmp_path, monkeypatch):
    def program(speed):
        monkeypatch.setitem(globals(), "SPEED", speed)
        hud = Hud()
        hud.spawn("it", Number())
        log = logging.getLogger(f"release {speed}")

        def move(world, frame):
            log.debug("moving")
            hud["it"][Number].value = SPEED

        hud.systems.add(move)
        return hud

    hud = program(1)
    record(hud, tmp_path / "a.rec", map(hud.step, [1]))
    fresh = program(2)
    assert [shown(fresh)["it"].text for _ in replay(tmp_path / "a.rec", fresh)] == ["2"]


def test_private_state_that_only_systems_write_is_simulated(tmp_path):
    def count(world, frame):
        world["it"][Holder]._token += "x"
        world["it"][Number].value = len(world["it"][Holder]._token)

    hud, fresh = Hud(), Hud()
    for one in (hud, fresh):
        one.spawn("it", Number(), Holder())
        one.systems.add(count)
    record(hud, tmp_path / "a.rec", map(hud.step, [1, 1]))
    frames = [(shown(fresh)["it"].text, one.simulated) for one in replay(tmp_path / "a.rec", fresh)]
    assert frames == [("1", True), ("2", True)]


def test_a_recording_of_version_1_binds_by_path_and_runs_the_hosts_system(tmp_path):
    names = "scale_ticks apply_bindings run_toasts run_timers run_animations run_tweens run_fades"
    systems = [[name, name == "peek"] for name in (*names.split(), "peek", "sort_layers")]
    parts = {"number": {}, "bind": {"paths": {"number.value": "bag.magic sword"}}}
    timing = {"seconds": 0.0, "ticks": 1, "paused": False, "input": {}, "types": []}
    entries = [
        {"format": "ecs-hud recording", "version": 1, "kit": "hud"},
        {"start": {"elements": {"hud_clock": {"clock": {}}, "it": parts}}},
        {"frame": {}, "systems": systems, "bound": {"bag.magic sword": 3}, "outcome": {}} | timing,
    ]
    text = "".join(json.dumps(entry) + "\n" for entry in entries)
    (tmp_path / "a.rec").write_bytes(gzip.compress(text.encode()))
    hud = Hud()
    hud.systems.add(peek, before="sort_layers")
    frames = [(shown(hud)["it"].text, one.simulated) for one in replay(tmp_path / "a.rec", hud)]
    assert frames == [("3", True)]
