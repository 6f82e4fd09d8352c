import itertools

import numpy as np
import pytest

from ecs_hud import Hud
from ecs_hud.components import (
    Anchor,
    Bind,
    Button,
    Control,
    Draggable,
    Extent,
    Panel,
    Slider,
    Stack,
    Text,
    TextField,
    Toggle,
)
from ecs_hud.testing import picture, point_at, shown
from tests.controls.support import DOWN, MOVE, UP, mouse


def states_of(hud):
    """The pictures at rest, hovered, pressed, focused and disabled."""
    pictures = [picture(hud)]
    for kind in MOVE, DOWN:
        mouse(hud, kind, (14, 14))
        pictures.append(picture(hud))
    mouse(hud, UP, (14, 14))
    mouse(hud, MOVE, (190, 90))
    hud.focus = "it"
    pictures.append(picture(hud))
    hud["it"].find(Control).enabled = False
    hud.step()
    return [*pictures, picture(hud)]


@pytest.mark.parametrize("control", [Button, Toggle, Slider, TextField, Draggable])
@pytest.mark.parametrize(
    "parts",
    [list, lambda: [Extent(60, 20)], lambda: [Text("Go")], lambda: [Panel((60, 20), color="#345")]],
)
def test_a_control_shows_each_of_its_states(control, parts):
    hud = Hud((200, 100))
    hud.spawn("it", Anchor(10, 10), *parts(), control())
    pictures = states_of(hud)
    assert pictures[0].any()
    assert not any(itertools.starmap(np.array_equal, itertools.combinations(pictures, 2)))


@pytest.mark.parametrize("control", [Button, Toggle, Slider, TextField, Draggable])
def test_the_look_keeps_within_an_elements_own_art(control):
    hud = Hud((200, 100))
    hud.spawn("it", Anchor(10, 10), Panel((60, 20), color="#345"), control())
    for pixels in map(np.array, states_of(hud)):
        pixels[10:30, 10:70] = 0
        assert not pixels.any()


def test_an_element_can_have_only_its_own_look():
    hud = Hud((200, 100))
    hud.spawn("it", Anchor(10, 10), Panel((60, 20), color="#345"), Button(look=False))
    first, *others = states_of(hud)
    assert all(np.array_equal(first, other) for other in others)


def test_art_that_is_bound_to_its_state_gets_no_highlight(hud):
    colour = Bind({"panel.color": "'#804000' if self.hovered else '#000080'"})
    hud.spawn("it", Panel((60, 20)), Button(), colour)
    point_at(hud, "it")
    assert tuple(picture(hud)[10, 10]) == (128, 64, 0)


def test_the_plate_lies_behind_a_text_and_goes_when_art_comes(hud):
    element = hud.spawn("it", Text("WWW", color="red"), Stack(padding=6), Button())
    assert (picture(hud) == (255, 0, 0)).all(axis=2).any()
    assert picture(hud)[2, 2].any()
    hud.world.add_component(element, Panel(color="#0000"))
    assert not picture(hud)[2, 2].any()


def test_a_label_sizes_its_button_and_a_change_shows_with_no_frame(hud):
    button = hud.spawn("it", Button(label="Go"))[Button]
    button.label = "Continue"
    entry = shown(hud)["it"]
    assert (entry.text, entry.width) == (
        "Continue",
        hud.assets.text_width("default", "Continue") + 16,
    )


def test_the_look_goes_with_its_control(hud):
    element = hud.spawn("it", Extent(60, 20), Button())
    assert picture(hud).any()
    hud.world.remove_component(element, Button)
    assert not picture(hud).any()
