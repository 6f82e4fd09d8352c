import copy
import pickle

import numpy as np
import pygame
import pytest

from ecs_hud import Assets, HudError, Image, Rect, World, split_grid
from ecs_hud.color import to_rgba
from ecs_hud.components import Anchor, Bar
from ecs_hud.geometry import overlap


@pytest.mark.parametrize(
    ("color", "rgba"),
    [
        ("#f80", (255, 136, 0, 255)),
        ("#f808", (255, 136, 0, 136)),
        ("#10A0fF", (16, 160, 255, 255)),
        ("#10203040", (16, 32, 48, 64)),
        ((1, 2, 3), (1, 2, 3, 255)),
        (pygame.Color(1, 2, 3, 4), (1, 2, 3, 4)),
    ],
)
def test_colours(color, rgba):
    assert to_rgba(color) == rgba


@pytest.mark.parametrize("color", ["", "#12345", (1, 2), (0, 0, 256), 7, None, (np.nan,) * 3])
def test_a_bad_colour_says_how_to_write_one(color):
    with pytest.raises(HudError, match="#rrggbb"):
        to_rgba(color)


def test_rectangles():
    rect = Rect(2, 3, 10, 5)
    assert rect.clipped(Rect(8, 0, 10, 4)) == (8, 3, 4, 1)
    assert rect.clipped(Rect(12, 3, 1, 1)).empty
    assert rect.joined(Rect(0, 6, 1, 9)) == (0, 3, 12, 12)
    assert [rect.contains(at) for at in [(2, 3), (11, 7), (12, 7), (11, 8)]] == [1, 1, 0, 0]


@pytest.mark.parametrize("x", range(-4, 7))
@pytest.mark.parametrize("y", [-9, -1, 0, 3, 4])
def test_overlap_clips_like_a_padded_copy(x, y):
    art, target, padded = np.arange(1, 7).reshape(2, 3), np.zeros((4, 5)), np.zeros((24, 25))
    inside, source = overlap(target.shape, art.shape, x, y)
    target[inside] = art[source]
    padded[y + 10 : y + 12, x + 10 : x + 13] = art
    assert np.array_equal(target, padded[10:14, 10:15])


def test_an_atlas_is_cut_row_by_row():
    atlas = np.arange(5 * 7, dtype=np.uint8).reshape(5, 7, 1)
    assert [frame[0, 0, 0] for frame in split_grid(atlas, (3, 2))] == [0, 3, 14, 17]


def test_an_image_keeps_its_own_copy():
    pixels = np.zeros((2, 3, 3), np.uint8)
    image = Image(pixels)
    pixels[:] = 9
    assert (image.size, image.pixels[0, 0].tolist()) == ((3, 2), [0, 0, 0, 255])


@pytest.mark.parametrize("pixels", [np.zeros((2, 2)), np.zeros((2, 2, 4)), "art.png", None])
def test_an_image_must_be_bytes_in_three_dimensions(pixels):
    with pytest.raises(HudError, match="array of uint8"):
        Image(pixels)


def test_strings_ignore_case_and_fall_back_to_the_original():
    strings = Assets().strings
    strings.set_originals({"door": "Open"})
    strings["DOOR"] = "Ouvrir"
    assert (strings["Door"], len(strings)) == ("Ouvrir", 1)
    del strings["door"]
    assert strings["door"] == "Open"
    assert strings.get("window") is None


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_component_reports_changes_but_its_copy_does_not(clone):
    anchor, world = Anchor(1, 2), World()
    entity = world.spawn("it", anchor)
    heard = world.track(Anchor).changed
    twin = clone(anchor)
    assert twin == anchor
    twin.x = 5
    assert not heard
    anchor.x = 6
    assert list(heard) == [entity]


def test_a_misspelt_field_is_refused():
    with pytest.raises(AttributeError):
        Bar().valeu = 3
