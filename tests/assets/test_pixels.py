"""A game's own pictures and colours."""

import numpy as np
import PIL.Image
import PIL.ImageFont
import pygame
import pytest

from ecs_hud import Hud, HudError, Image, split_grid
from ecs_hud.color import to_rgba
from ecs_hud.components import Canvas, Sprite, Text


def surface(depth, flags=0, key=None, alpha=None, second=(0, 0, 255)):
    art = pygame.Surface((2, 1), flags, depth)
    if depth == 8:
        art.set_palette([(255, 0, 0), (0, 0, 255)])
    art.set_at((0, 0), (255, 0, 0))
    art.set_at((1, 0), second)
    art.set_colorkey(key)
    if alpha is not None:
        art.set_alpha(alpha)
    return art


@pytest.mark.parametrize(
    ("art", "alphas"),
    [
        *((surface(depth), [255, 255]) for depth in (8, 16, 24, 32)),
        *((surface(depth, key=(0, 0, 255)), [255, 0]) for depth in (8, 16, 24, 32)),
        (surface(24, key=(0, 0, 255), alpha=100), [100, 0]),
        (surface(32, pygame.SRCALPHA, second=(0, 0, 255, 60)), [255, 60]),
        (surface(32, pygame.SRCALPHA, alpha=85, second=(0, 0, 255, 60)), [85, 20]),
        (surface(32, pygame.SRCALPHA, key=(0, 0, 255)), [255, 0]),
    ],
)
def test_a_surface_keeps_its_colours_and_its_transparency(art, alphas):
    assert Image(art).pixels.tolist() == [[[255, 0, 0, alphas[0]], [0, 0, 255, alphas[1]]]]


def test_a_png_with_a_translucent_palette_keeps_it_through_pygame(tmp_path):
    art = PIL.Image.frombytes("P", (2, 1), b"\0\1")
    art.putpalette([255, 0, 0, 0, 0, 255])
    art.save(tmp_path / "a.png", transparency=b"\xff\x40")
    for loaded in (pygame.image.load(tmp_path / "a.png"), PIL.Image.open(tmp_path / "a.png")):
        assert Image(loaded).pixels.tolist() == [[[255, 0, 0, 255], [0, 0, 255, 64]]]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "HSV"])
def test_a_pillow_image_of_any_mode_is_art(mode):
    art = PIL.Image.frombytes("L", (2, 1), b"\0\xff").convert("RGB").convert(mode)
    assert Image(art).pixels.tolist() == [[[0, 0, 0, 255], [255, 255, 255, 255]]]


def test_a_surface_can_be_cut_or_be_a_whole_sheet():
    assert [cell[0, 0, 0] for cell in split_grid(surface(24), (1, 1))] == [255, 0]
    hud = Hud()
    hud.assets.add_sheet("one", surface(24).subsurface(1, 0, 1, 1))
    assert hud.assets.image("one", 0).pixels.tolist() == [[[0, 0, 255, 255]]]


@pytest.mark.parametrize(
    ("art", "remedy"),
    [
        ("hero.png", "read_sheet"),
        (["hero.png"], "read_sheet"),
        ([object()], "pygame Surface, a Pillow image"),
        (None, "pygame Surface, a Pillow image"),
        ([np.zeros((2, 2, 3))], "of uint8, not .*float64"),
    ],
)
def test_anything_else_is_refused_with_the_remedy(art, remedy):
    with pytest.raises(HudError, match=remedy):
        Hud().assets.add_sheet("hero", art)


@pytest.mark.parametrize(
    ("kind", "field", "remedy"),
    [(Sprite, "sheet", "add_sheet"), (Text, "font", "add_font"), (Canvas, "pixels", "surfarray")],
)
def test_art_that_is_put_straight_into_a_component_gets_the_remedy(kind, field, remedy):
    hud = Hud()
    hud.spawn("hero", kind(**{field: surface(32)}))
    with pytest.raises(HudError, match=remedy):
        hud.draw(surface(32))


@pytest.mark.parametrize("font", ["arial", PIL.ImageFont.load_default()], ids=["name", "pillow"])
def test_another_kind_of_font_is_refused_with_the_remedy(font):
    with pytest.raises(HudError, match="Give a TrueTypeFont"):
        Hud().assets.add_font("mine", font)


@pytest.mark.parametrize("name", ["gold", "Light Blue", "gray50", "RED"])
def test_colours_have_pygames_names(name):
    assert to_rgba(name) == tuple(pygame.Color(name))


@pytest.mark.parametrize(("name", "hint"), [("golf", "mean 'gold'"), ("ff8800", '"#ff8800"')])
def test_a_wrong_colour_gets_a_hint(name, hint):
    with pytest.raises(HudError, match=hint):
        to_rgba(name)
