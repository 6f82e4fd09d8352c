import pygame
import pytest

from ecs_hud import Hud, Inspector, Rect
from ecs_hud.components import Anchor, Panel, Text, Timer, Visibility


@pytest.fixture
def inspector():
    hud = Hud((320, 240))
    hud.spawn("box", Anchor(10, 20), Panel((30, 10), color="#000"), Timer(2))
    hud.spawn("menu", Anchor(), Visibility(False, "it is closed"))
    hud.spawn("row", Anchor(parent="menu"), Text("a"))
    for number in range(3):
        hud.spawn(f"slot_{number}", Text("a\0"), Visibility(False, "it is empty"))
    return Inspector(hud)


def key(kind, code=pygame.K_F3):
    return pygame.event.Event(kind, key=code)


def test_its_key_toggles_it_and_the_timing_and_repeats_do_not(inspector):
    assert not inspector.handle_event(key(pygame.KEYDOWN, pygame.K_F4))
    for wanted in (True, False):
        for kind in (pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP):
            assert inspector.handle_event(key(kind))
        assert inspector.visible == inspector.hud.systems.timed == wanted


def test_it_lists_systems_timers_and_why_things_are_hidden(inspector):
    inspector.visible = True
    inspector.hud.update(0.5)
    lines = inspector.lines()

    assert {line.split()[0] for line in lines[1:-5]} == set(inspector.hud.systems)
    assert lines[-5:] == [
        "Timers",
        "box  1.5 seconds",
        "Hidden",
        "menu  it is closed",
        "slot_0 +2  it is empty",
    ]


def test_it_outlines_elements_where_the_hud_was_drawn(inspector):
    surface, area = pygame.Surface((900, 700)), Rect(100, 50, 640, 480)
    inspector.hud.draw(surface.subsurface(area))
    inspector.draw(surface, {"main": area})
    assert not pygame.surfarray.array3d(surface).any()

    inspector.visible = True
    inspector.draw(surface, {"main": area})
    lit = pygame.surfarray.array3d(surface).any(axis=2)
    assert lit[110:190, 100].nonzero()[0].tolist() == [120 - 110, 179 - 110]


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (640, 0)])
def test_a_tiny_surface_does_no_harm(inspector, size):
    surface, before = pygame.Surface(size), inspector.hud.snapshot()
    inspector.visible = True
    inspector.hud.draw(surface)
    inspector.draw(surface)
    assert inspector.hud.snapshot() == before
