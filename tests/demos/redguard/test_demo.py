import math
import re
import subprocess
import sys
from dataclasses import dataclass, field

import numpy as np
import pygame
import pytest

from ecs_hud.cli.redguard import make_demo, make_hud
from ecs_hud.demos.demo import TOUR_RATE
from ecs_hud.demos.redguard.scenario import FOLDER, direction, load_scenario, turn_towards
from ecs_hud.formats.redguard.ini import read_ini

ELEMENTS = {
    "compass", "candle", "health", "logbook", "walk_notice", "defend_notice", "powerup_1",
    "powerup_2", "prompt", "item", "item_count", "extra_1", "extra_2", "subtitle", "topic_1",
    "inventory_item_1", "logbook_line_1", "loading_label", "fade",
}  # fmt: skip
LAST_CANDLE_FRAME = 80


@dataclass
class Seen:
    frames: int = 0
    names: set = field(default_factory=set)
    candle: set = field(default_factory=set)
    states: set = field(default_factory=set)
    stills: list = field(default_factory=list)


def watch_tour(demo):
    seen, player = Seen(), demo.hud.player
    for is_still in demo.tour():
        demo.update(1 / TOUR_RATE)
        entries = shown(demo)
        seen.frames += 1
        seen.names |= set(entries)
        seen.candle |= {entries["candle"].frame} if "candle" in entries else set()
        seen.states |= {
            (name, getattr(player, name))
            for name in ("world", "lockout", "sword_drawn", "in_deep_water")
        }
        seen.stills += [set(entries)] * is_still
    return seen


def shown(demo):
    return {entry.name: entry for entry in demo.hud.display_list}


def run(demo, seconds, rate=60):
    for _ in range(round(seconds * rate)):
        demo.update(1 / rate)


def key(demo, code, seconds=0.05, rate=60):
    demo.handle_event(pygame.event.Event(pygame.KEYDOWN, key=code))
    run(demo, seconds, rate)
    demo.handle_event(pygame.event.Event(pygame.KEYUP, key=code))
    run(demo, 0.1, rate)


def stand_before(demo, name, metres=2.0):
    x, z = demo.game.place.things[name].at
    demo.game.state.at, demo.hud.player.heading = (x, z - metres), 0


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def demo():
    return make_demo(None)


@pytest.fixture(scope="module")
def tour():
    return watch_tour(make_demo(None))


def test_tour_shows_every_element(tour):
    assert (
        ELEMENTS | {"inventory_up", "inventory_down", "examine_line_1", "map_cross"} <= tour.names
    )
    assert LAST_CANDLE_FRAME in tour.candle
    assert tour.states >= {
        ("world", 1), ("world", 20), ("lockout", 1), ("sword_drawn", True), ("in_deep_water", True)
    }  # fmt: skip
    assert 25 <= tour.frames / TOUR_RATE <= 35


def test_still_is_a_full_uncluttered_hud(tour):
    assert tour.stills == [
        {"compass", "candle", "health", "powerup_1", "powerup_2", "item", "item_count"}
    ]


def test_tour_is_only_input(demo, monkeypatch):
    """Its presses alone, given to a second demo, reach the same end."""
    other = make_demo(None)
    for name in ("press", "release"):
        both = getattr(demo.hud, name), getattr(other.hud, name)
        monkeypatch.setattr(demo.hud, name, lambda action, both=both: [f(action) for f in both])
    for _ in demo.tour():
        demo.update(1 / TOUR_RATE)
        other.update(1 / TOUR_RATE)
        assert (other.game.state, other.hud.player) == (demo.game.state, demo.hud.player)
    assert other.hud.snapshot() == demo.hud.snapshot()


def test_tour_of_another_install_shows_everything_and_writes_nothing(reference_install):
    before = contents(reference_install)
    seen = watch_tour(make_demo(reference_install))
    assert ELEMENTS | {"item_name"} <= seen.names
    assert LAST_CANDLE_FRAME in seen.candle
    assert contents(reference_install) == before


def test_tour_ends_on_an_install_with_one_item(reference_install):
    (reference_install / "ITEM.INI").write_text("[items]\nbitmap[77] = 0\n")
    seen = watch_tour(make_demo(reference_install))
    assert {"subtitle", "prompt"} <= seen.names
    assert "compass" not in seen.names
    assert ("world", 20) in seen.states


def test_playing_keeps_a_setting_in_the_install(reference_install):
    key(make_demo(reference_install), pygame.K_F8)
    assert read_ini(reference_install / "SYSTEM.INI").integer("screen", "candle_mode", None) == 0


def test_bare_hud_writes_nothing(reference_install):
    before, hud = contents(reference_install), make_hud(reference_install)
    hud.press("candle_mode")
    hud.step()
    assert hud.settings.candle_mode == 0
    assert contents(reference_install) == before


def test_legend_shows_the_installs_keys_and_fallbacks_that_do_not_clash(reference_install):
    ctrl, q = 29, 16
    (reference_install / "KEYS.INI").write_text(f"[input]\nkey_d[0]={ctrl}\ninventory_key={q}\n")
    demo = make_demo(reference_install)
    legend = {meaning: keys for keys, meaning in demo.keys}
    assert (legend["use"], legend["inventory"], legend["logbook"]) == ("Ctrl", "Q", "L")
    assert legend["move"] == "Up Left Down Right"
    assert len(set(legend.values())) == len(legend)
    key(demo, ord(legend["sword"].lower()))
    assert demo.hud.player.sword_drawn


def test_heading_0_is_north_and_turning_right_lowers_it(demo):
    x, z = demo.game.state.at
    key(demo, pygame.K_w, 0.5)
    assert demo.game.state.at[0] == pytest.approx(x)
    assert demo.game.state.at[1] > z + 1
    key(demo, pygame.K_d, 0.2)
    assert 1536 < demo.hud.player.heading < 2048
    assert direction(1536) == pytest.approx((1, 0))
    assert turn_towards((5, 0), (0, 0), 0) == pytest.approx(-512)


def test_door_turns_the_compass_by_the_worlds_offset(demo):
    demo.hud.add_item(0)
    demo.hud.use_item(0)
    stand_before(demo, "lighthouse", 3)
    run(demo, 0.1)
    assert shown(demo)["compass"].frame == 0
    key(demo, pygame.K_e)
    assert demo.hud.loading
    run(demo, 4.5)
    assert demo.hud.player.heading == 0
    assert shown(demo)["compass"].frame == (2048 - 512) // 64


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_each_press_acts_once_at_any_rate(demo, rate):
    stand_before(demo, "chest")
    key(demo, pygame.K_e, 0.5, rate)
    assert demo.hud.item_count(5) == 2
    key(demo, pygame.K_q, 0.1, rate)
    assert demo.hud.player.sword_drawn


@pytest.mark.parametrize("rule", ["flags[4] = 4", "drop_use_item_list[4] = 4"])
def test_potion_heals_and_is_spent_once_whatever_the_install_says(reference_install, rule):
    with (reference_install / "ITEM.INI").open("a") as file:
        file.write(f"\n{rule}\n")
    demo = make_demo(reference_install)
    demo.hud.player.health = 20
    demo.hud.select_item(4)
    key(demo, pygame.K_e)
    assert (demo.hud.player.health, demo.hud.item_count(4)) == (55, 5)
    key(demo, pygame.K_h)
    assert (demo.hud.player.health, demo.hud.item_count(4)) == (70, 4)


def test_the_cross_on_the_map_follows_the_player(demo):
    demo.hud.add_item(83)
    places = []
    for demo.game.state.at in (0, -10), (-10, 10):
        key(demo, pygame.K_m, 1)
        places.append((shown(demo)["map_cross"].x, shown(demo)["map_cross"].y))
        key(demo, pygame.K_z)
    assert np.sign(np.subtract(*places)).tolist() == [1, 1]


def test_powerup_wears_off(demo):
    demo.hud.add_item(6)
    demo.hud.use_item(6)
    run(demo, 44, rate=10)
    assert shown(demo)["powerup_1"].frame == 1
    run(demo, 2, rate=10)
    assert "powerup_1" not in shown(demo)


def test_crab_is_parried_and_driven_off(demo):
    key(demo, pygame.K_q)
    stand_before(demo, "crab", 1)
    run(demo, 0.5)
    assert demo.hud.player.health == 100
    key(demo, pygame.K_F7)
    assert demo.hud.player.health < 100
    key(demo, pygame.K_e)
    assert "crab" not in dict(demo.game.things())


def test_dead_player_revives_at_the_start(demo):
    start = demo.game.state.at
    stand_before(demo, "crab", 1)
    run(demo, 2)
    assert shown(demo)["candle"].frame == LAST_CANDLE_FRAME
    key(demo, pygame.K_h)
    assert (demo.hud.player.health, demo.hud.item_count(4)) == (0, 6)
    run(demo, 2)
    assert (demo.hud.player.health, demo.game.state.at) == (100, start)


def test_dying_with_the_use_key_held_leaves_other_prompts_free(demo):
    stand_before(demo, "chest")
    demo.hud.press("use")
    run(demo, 0.1)
    stand_before(demo, "crab", 1)
    run(demo, 2)
    demo.hud.release("use")
    run(demo, 2)
    stand_before(demo, "compass")
    run(demo, 0.1)
    assert shown(demo)["prompt"].text == "TAKE THE COMPASS"


def test_quick_load_brings_back_both_the_world_and_the_hud(demo):
    stand_before(demo, "compass")
    key(demo, pygame.K_F5)
    for _ in range(2):
        key(demo, pygame.K_e)
        assert demo.hud.item_count(0) == 1
        key(demo, pygame.K_F9)
        assert demo.hud.item_count(0) == 0
        assert shown(demo)["prompt"].text == "TAKE THE COMPASS"


def test_nobody_walks_through_a_house_or_under_a_screen(demo):
    demo.game.state.at, demo.hud.player.heading = (-4, -10), 512
    key(demo, pygame.K_w, 2)
    assert -5.5 < demo.game.state.at[0] < -4.5
    at = demo.game.state.at
    key(demo, pygame.K_i)
    key(demo, pygame.K_s, 0.5)
    assert demo.game.state.at == at


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (1900, 2), (500, 900), (1280, 540)])
def test_every_pixel_is_painted_at_any_shape(demo, size):
    key(demo, pygame.K_q)
    pictures = []
    for color in ("magenta", "black"):
        surface = pygame.Surface(size)
        surface.fill(color)
        demo.draw(surface)
        pictures.append(pygame.surfarray.array3d(surface))
    assert np.array_equal(*pictures)


@pytest.mark.parametrize("place", ["harbour", "shrine"])
def test_view_is_sky_over_ground_from_anywhere(demo, place):
    random, surface = np.random.default_rng(1), pygame.Surface((160, 120))
    demo.game.state.place = place
    for x, z, heading in random.uniform((-25, -30, 0), (25, 30, 2048), (150, 3)).tolist():
        demo.game.state.at, demo.hud.player.heading = (x, z), heading
        demo.draw(surface)
        pixels = pygame.surfarray.array3d(surface)
        assert not np.array_equal(pixels[:, 0], pixels[:, -1])


def test_scenario_names_only_what_exists():
    scenario = load_scenario()
    places = scenario.places.values()
    things = [thing for place in places for thing in place.things.values()]
    labels = {label for t in things for label in (t.prompt, t.says, t.remark, t.log)}
    labels |= {label for t in things for a in t.answers for label in (a.topic, a.says, a.log)}
    assert labels - {None} <= set(scenario.texts)
    assert all(len(label) > 4 for label in scenario.texts)
    looks = {look for thing in things for look in (thing.look, thing.emptied)}
    looks |= {look for place in places for look in place.scenery}
    looks |= {house.dome for place in places for house in place.houses}
    assert looks - {None} == set(scenario.looks)
    assert set(scenario.looks) <= {path.stem for path in (FOLDER / "art").iterdir()}
    assert {thing.leads_to for thing in things} - {None} == set(scenario.places)
    for place in places:
        assert all(math.dist(place.start, t.at) > t.harm_radius for t in place.things.values())


def test_package_is_light_to_import():
    code = "import sys, ecs_hud.cli.redguard; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert re.findall(r"\S*redguard\S*", loaded.stdout) == ["ecs_hud.cli.redguard"]
