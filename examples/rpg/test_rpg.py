"""Plays the game with no window, by the events that SDL sends."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pygame
import pytest
from emberfall import vale
from emberfall.rules import Game
from emberfall.scenery import draw_world
from play import Session
from pygame import Vector2

from ecs_hud import find_faults
from ecs_hud.components import Bar, Sprite, Sweep, Text
from ecs_hud.testing import shown

pytestmark = pytest.mark.filterwarnings("error::ecs_hud.HudWarning")

HERE = Path(__file__).parent
SIZE = 960, 540


class Player:
    def __init__(self, context=None):
        self.session = Session(Game(seed=1), context)
        self.game, self.hero, self.hud = self.session.game, self.session.game.hero, self.session.hud
        self.hud.resize(SIZE)
        self.wait(0.1)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.session.run_frame(0.05, [], SIZE)

    def send(self, kind, **fields):
        self.session.run_frame(0.01, [pygame.Event(kind, **fields)], SIZE)
        self.session.run_frame(0.01, [], SIZE)

    def key(self, name, seconds=0):
        code = getattr(pygame, f"KSCAN_{name.upper()}")
        self.send(pygame.KEYDOWN, scancode=code)
        self.wait(seconds)
        self.send(pygame.KEYUP, scancode=code)

    def pad(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
                self.send(kind, instance_id=0, button=button)

    def stick(self, axis, seconds):
        axis = getattr(pygame, f"CONTROLLER_AXIS_{axis.upper()}")
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=32767)
        self.wait(seconds)
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)

    def middle(self, name):
        return pygame.Rect(self.hud.rect_of(name)).center

    def point(self, name):
        self.send(pygame.MOUSEMOTION, pos=self.middle(name))

    def click(self, name, to=None):
        self.point(name)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.middle(name), button=1)
        self.point(to or name)
        self.send(pygame.MOUSEBUTTONUP, pos=self.middle(to or name), button=1)

    def texts(self, start):
        return [
            one.text for one in self.hud.display_list if one.name.startswith(start) and one.text
        ]

    def meet(self, kind):
        """Stand alone in the ruin, with a foe that is resting 20 to the east."""
        self.hero.at, self.game.foes = Vector2(vale.RUIN), []
        self.game.add_foe(kind, vale.RUIN + Vector2(20, 0))
        self.game.foes[0].rest = 99
        self.wait(0.1)
        return self.game.foes[0]

    def part(self, group, part):
        return next(name for name in shown(self.hud) if re.fullmatch(f"{group}/.*/{part}", name))


@pytest.fixture
def player():
    return Player()


def test_the_layout_and_the_code_keep_to_their_limits():
    layout = (HERE / "hud.toml").read_text("utf-8").splitlines()
    assert len(layout) <= 300
    assert max(map(len, layout)) <= 100
    own = (HERE / "hud.py").read_text("utf-8").splitlines()
    calls = re.findall(r"(?m)^ .*(?:hud\b|_layer).*", (HERE / "play.py").read_text("utf-8"))
    assert len([*filter(None, own), *calls]) <= 40
    assert not [file for file in HERE.glob("emberfall/*.py") if b"ecs_hud" in file.read_bytes()]


def test_check_finds_no_fault():
    command = sys.executable, "-m", "ecs_hud", "check", HERE / "hud.toml"
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert "With the samples" not in result.stdout


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_screen_is_clipped_or_overlaps_in_play(player, language):
    player.game.options.language = language
    player.game.answer("accept")
    for player.game.screen in None, "talk", "bag", "options":
        player.wait(0.2)
        assert find_faults(player.hud, sizes=[(1366, 768), (3440, 1440)], scales=[1]) == []


def test_an_orb_falls_at_once_and_its_trail_follows(player):
    player.meet("slime")
    player.hero.buffs, player.hero.health.now = {}, 60
    player.wait(0.1)
    orb = player.hud["orbs/health/glass"][Bar]
    assert (orb.value, orb.trail, player.texts("orbs/health")) == (0.25, 1, ["60 / 240"])
    player.wait(1.5)
    assert 0.25 < orb.trail < 1


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_the_hotbar_shows_a_cooldown_a_count_and_the_devices_glyphs(player, device):
    if device == "pad":
        player.stick("triggerleft", 0)
    else:
        player.click("hotbar/6/frame") if device == "mouse" else player.key("6")
    player.wait(1)
    assert player.hud["hotbar/6/icon"][Sweep].value == pytest.approx(0.8, abs=0.01)
    assert player.texts("hotbar/6/count") == ["4"]
    glyphs = [player.texts(f"hotbar/{slot}/glyph")[0] for slot in range(8)]
    assert " ".join(glyphs) == ("A X Y B LB RB LT RT" if device == "pad" else "Space 1 2 3 4 5 6 7")
    assert player.hero.waits["strike"] == 0  # The click was the HUD's alone.


def test_buffs_line_up_count_down_and_go(player):
    player.pad("leftshoulder")
    player.wait(2.5)
    assert player.texts("buffs/") == ["30", "8"]
    assert player.middle("buffs/ward/icon")[0] - player.middle("buffs/warmth/icon")[0] == 31
    player.wait(8)
    assert "buffs/ward/icon" not in player.hud


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_the_minimap_and_the_compass_turn_with_the_camera(player, device):
    player.meet("slime").at = vale.RUIN + Vector2(160, 0)
    player.wait(0.1)
    blip, middle = player.part("blips", "dot"), Vector2(player.middle("minimap"))
    assert player.middle(blip) - middle == (40, 0)
    assert player.middle("compass_points/0/letter")[0] == pytest.approx(480, abs=1)
    player.stick("rightx", 0.8) if device == "pad" else player.key("e", 0.8)
    assert player.game.view.heading == pytest.approx(90, abs=1)
    assert (player.middle(blip) - middle).distance_to((0, -40)) < 2
    assert player.middle("compass_points/2/letter")[0] == pytest.approx(480, abs=2)
    assert player.texts("compass_points") == ["NE", "E", "SE"]
    # The trail leads south, which is now to the right.
    player.session.draw(screen := pygame.Surface(SIZE, 0, 32))
    red, green, blue, _ = screen.get_at(middle + Vector2(42, 9))
    assert red > green > blue + 20


def test_a_blow_shows_on_the_nameplate_and_as_a_number_that_rises(player):
    foe = player.meet("skeleton")
    plate = player.part("plates", "health")
    x, y, width, height = player.hud.rect_of(plate)
    assert (x + width // 2, y + height) == (480 + 20 * 1.5, int(270 - 33 * 1.5))
    player.key("space")
    assert player.texts("plates/") == ["Restless Bones"]
    assert player.hud[plate][Bar].value == foe.health / 130 < 1
    assert player.texts("hit/") == [str(130 - foe.health)]
    start = player.middle(number := player.part("hit", "number"))
    player.wait(0.4)
    assert player.middle(number)[1] < start[1] - 10
    player.game.options.numbers = False
    player.wait(0.05)
    assert player.texts("hit/") == []
    player.wait(0.65)
    assert number not in player.hud


def test_a_kill_is_logged_and_counted_in_a_quest_box_that_has_grown(player):
    before = player.hud.rect_of("quest")
    player.game.answer("accept")
    player.meet("wraith").health = 1
    player.pad("a")
    assert "You find Ember Shard." in player.texts("log/")[-1]
    assert (
        "[icon=signs:shard]"
        in player.hud[[*filter(lambda name: "log/" in name, shown(player.hud))][-1]][Text].text
    )
    assert "Gather ember shards 1/3" in player.texts("goals/")[1]
    box = pygame.Rect(player.hud.rect_of("quest"))
    assert box.height > before.height + 20
    assert all(box.contains(player.hud.rect_of(f"goals/{n}/line")) for n in range(3))


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_the_keeper_types_his_lines_and_takes_answers(player, device):
    player.pad("a") if device == "pad" else player.key("f")
    player.wait(0.5)
    assert player.hud["line"][Text].reveal == pytest.approx(30, abs=4)
    player.pad("dpad_right", "a") if device == "pad" else player.click("answers/ask/face")
    assert "We raised him" in player.hud["line"][Text].text
    assert player.hud["line"][Text].reveal < 5
    player.pad("dpad_left", "a", "b") if device == "pad" else player.click("answers/accept/face")
    if device == "mouse":
        player.click("answers/leave/face")
    assert (player.game.screen, player.texts("quest_name")) == (None, ["The Broken Seal"])
    assert "dash" not in player.hero.buffs


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_an_item_has_a_tooltip_and_is_dragged_onto_the_hero(player, device):
    player.pad("back") if device == "pad" else player.key("i")
    player.wait(0.2)
    if device == "pad":
        player.pad("dpad_right", "dpad_right", "dpad_down")
        assert player.hud.focus == "bag/3/frame"
    else:
        player.point("bag/3/frame")
    player.wait(0.3)
    assert player.texts("hud_tooltip")[0].startswith("Barrow Axe\n+21 attack")
    if device == "pad":
        player.pad("x", "dpad_up", "dpad_left", "dpad_left", "dpad_left", "a")
    else:
        player.click("bag/3/frame", to="gear/1/frame")
        assert player.hero.gear[1] == "shield"
        player.click("bag/3/frame", to="gear/0/frame")
    assert [player.hud[f"{slot}/icon"][Sprite].frame for slot in ("gear/0", "bag/3")] == [
        "axe",
        "sword",
    ]
    assert player.texts("stats")[0].split()[0] == "27"


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_the_options_change_the_size_the_nameplates_and_the_language(player, device):
    player.meet("slime")
    width = player.hud.rect_of("plinth").width
    if device == "pad":
        player.pad("start")
        player.wait(0.2)
        player.pad("dpad_left", "dpad_down", "a", "dpad_down", "dpad_down", "a", "b")
    else:
        player.key("escape")
        player.wait(0.2)
        spot = Vector2(player.middle("size")) - (18, 0)
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            player.send(kind, pos=(int(spot.x), int(spot.y)), button=1)
        for name in "switches/plates/face", "menu/language/face", "menu/resume/face":
            player.click(name)
    assert player.game.screen is None
    assert player.hud.rect_of("plinth").width == pytest.approx(0.9 * width, abs=1)
    assert player.texts("plates/") == []
    assert player.texts("place") + player.texts("name") == [
        "Das Glutsiegel",
        "Ritter Aldric · Stufe 3",
    ]


def test_both_languages_have_the_same_labels_and_values():
    def values(language):
        strings = tomllib.loads((HERE / f"lang/{language}.toml").read_text("utf-8"))["strings"]
        return {label: set(re.findall(r"\{\w+\}", text)) for label, text in strings.items()}

    assert values("de") == values("en")


def test_the_quest_can_be_won():
    game = Game(seed=2)
    hero = game.hero
    game.answer("accept")
    while game.quest.stage != "peace" and game.time < 400:
        foes = [foe.at for foe in game.foes if foe.kind != "slime"]
        way = min(foes or [game.keeper.at], key=hero.at.distance_to) - hero.at
        for action in ("ward", "nova", "fury", "fireball", "strike") * (way.length() < 40):
            game.act(action)
        if hero.health.now < 100:
            game.act("potion")
        game.update(0.05, way.normalize() if way.length() > 24 else Vector2())
        if not foes and game.can_talk:
            game.act("talk")
            game.answer("claim")
    assert "brand" in hero.bag


def test_opengl_draws_what_pygame_does():
    try:
        import moderngl

        options = {"backend": "egl"} if sys.platform == "linux" else {}
        context = moderngl.create_context(standalone=True, **options)
    except Exception as error:
        (pytest.fail if "ECS_HUD_NEEDS_GL" in os.environ else pytest.skip)(f"no OpenGL: {error}")
    size = 1280, 720
    (framebuffer := context.simple_framebuffer(size)).use()
    player = Player(context)
    player.meet("warden")
    for name in "e", "2", "space", "i":
        player.key(name, 0.15)
    player.session.draw_with_opengl(size)
    theirs = np.frombuffer(framebuffer.read(), np.uint8).reshape(720, 1280, 3)[::-1]
    context.release()
    player.session.draw(screen := pygame.Surface(size, 0, 32))
    ours = pygame.surfarray.array3d(screen).swapaxes(0, 1).astype(int)
    world = pygame.surfarray.array3d(pygame.transform.scale(draw_world(player.game), size))
    assert (ours != world.swapaxes(0, 1)).any(axis=2).mean() > 0.25
    assert abs(ours - theirs).max() <= 4
