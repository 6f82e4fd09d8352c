from dataclasses import dataclass

import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Bar, Bind, Circle, Line, Shape, Text, Timer, Visibility
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import picture, shown
from tests.persist.layouts.writing import GREEN, RED, write


def test_a_layout_alone_makes_a_working_hud(hud):
    entries, pixels = shown(hud), picture(hud)

    assert pixels.shape == (200, 320, 3)
    assert list(entries) == ["health", "heart", "title"]
    assert entries["heart"].rect == (110, 9, 4, 4)
    assert (entries["title"].text, entries["title"].x) == ("QUEST", 160 - 15)
    assert [tuple(pixels[10, x]) for x in (8, 47, 48, 110)] == [RED, RED, (0, 0, 0), GREEN]


def test_a_mod_changes_single_fields_and_adds_elements(hud, mod):
    bar = hud["health"][Bar]
    mod("""
        [elements.health]
        anchor.y = 30
        bar.track = false
        bind.bar.maximum = "player.armor"
        [elements.note]
        text.text = "hi"
    """)
    hud.step()

    assert hud["health"][Anchor] == Anchor(8, 30)
    assert bar == Bar(40, 70, size=(100, 6), color="#ff0000", track=None)
    assert list(shown(hud)) == ["health", "heart", "title", "note"]


def test_false_takes_away_a_component_or_a_binding(hud, mod):
    mod('[elements]\ntitle.timer = false\nhealth.bind = {"bar.value" = false}')
    hud.update(60)
    hud.update(60)

    assert Timer not in hud["title"]
    assert hud.explain("title") == "shown"
    assert (hud["health"][Bind].paths, hud["health"][Bar].value) == ({}, 0)


def test_hidden_outlasts_a_system_that_shows_the_element_every_frame(tmp_path):
    hud = RedguardHud()
    hud.load_layout(write(tmp_path, "[elements.candle]\nhidden = true"))
    hud.step()
    hud.player.health = 20
    hud.step()

    assert hud["candle"][Visibility].shown
    assert hud.explain("candle") == "hidden: a layout hides it"
    assert not {"candle", "health"} & shown(hud).keys()

    hud.load_layout(write(tmp_path, "[elements.candle]\nhidden = false", "undo.toml"))
    assert {"candle", "health"} <= shown(hud).keys()


def test_a_mod_moves_and_translates_redguard(tmp_path):
    hud = RedguardHud()
    text = '[strings]\nDOOR = "PORTE"\n[elements.prompt]\nanchor.x = 200'
    hud.load_layout(write(tmp_path, text))
    hud.activate("door")
    hud.step()

    assert (shown(hud)["prompt"].text, shown(hud)["prompt"].x) == ("PORTE", 200)


def test_figures_are_chosen_by_kind(hud, mod):
    mod("""
        [elements.sight.shape]
        figures = [
            {kind = "line", start = [0, 0], end = [4, 0]},
            {kind = "circle", center = [0, 0], radius = 3},
        ]
    """)
    assert hud["sight"][Shape].figures == (Line((0, 0), (4, 0)), Circle((0, 0), 3))


def test_a_tween_takes_dotted_keys(hud, mod):
    mod("[elements.health.tween]\nto.anchor.x = 50\nseconds = 1")
    hud.update(1)
    assert hud["health"][Anchor].x == 50


@dataclass
class Stamina:
    recovery: float
    value: float = 100


def test_a_registered_component_is_declared_and_bound_like_any_other(tmp_path):
    path = write(tmp_path, '[elements.wind]\nstamina.recovery = 2.5\nbind.stamina.value = "wind"')
    with pytest.raises(HudError, match=r"unknown component 'stamina'.*hud\.register.*--component"):
        Hud.from_layout(path)

    hud = Hud.from_layout(path, register=[Stamina])
    hud.bind("wind", 12)
    hud.step()
    assert hud["wind"][Stamina] == Stamina(2.5, 12)


def test_a_mod_joins_its_bindings_to_the_programs_own(tmp_path):
    hud = Hud()
    hud.spawn("line", Text(), Bind({"text.text": "name"}))
    hud.load_layout(write(tmp_path, '[elements.line]\nbind = {"text.color" = "ink"}'))
    assert hud["line"][Bind].paths == {"text.text": "name", "text.color": "ink"}


def test_a_kit_keeps_its_screen_and_its_components(tmp_path):
    with pytest.raises(HudError, match=r"screen\.size: this kit's screen is 640x480"):
        RedguardHud().load_layout(write(tmp_path, "screen.size = [320, 200]"))
    with pytest.raises(HudError, match=r"elements\.candle\.sprite: .* hidden = true"):
        RedguardHud().load_layout(write(tmp_path, "elements.candle.sprite = false"))
    with pytest.raises(HudError, match=r"elements\.candle\.player: .* cannot add another"):
        RedguardHud().load_layout(write(tmp_path, "elements.candle.player = {}"))
    with pytest.raises(HudError, match=r"hud\.toml: .*9999"):
        RedguardHud().load_layout(write(tmp_path, "elements.player.inventory.selected = 9999"))
