import numpy as np
import pytest

from ecs_hud import Hud
from ecs_hud.assets.fonts import FontChain
from ecs_hud.assets.glyphs import BitmapFont, Glyph, bitmap_glyph
from ecs_hud.assets.image import Image
from ecs_hud.geometry import Rect
from ecs_hud.systems.painting import fill_mask, stamp, text_mask


def rows(mask):
    return ["".join("#" if on else "." for on in row) for row in mask]


def test_stamp_skips_the_transparent_index_and_what_is_nearer():
    target = np.full((1, 4), 9, np.uint8)
    stamp(target, np.uint8([[5, 5, 0, 5]]), 0, 0, depth=np.uint8([[0, 1, 0, 2]]), layer=1)
    assert target.tolist() == [[5, 5, 9, 9]]


@pytest.mark.parametrize(("transparent", "expected"), [(None, [0, 5]), (5, [0, 9]), (0, [9, 5])])
def test_any_index_or_none_can_be_transparent(transparent, expected):
    target = np.full((1, 2), 9, np.uint8)
    stamp(target, np.uint8([[0, 5]]), 0, 0, transparent=transparent)
    assert target.tolist() == [expected]


def test_stamp_clips_and_says_where_it_lay():
    target = np.zeros((2, 3), np.uint8)
    assert stamp(target, np.uint8([[1, 2], [3, 4]]), -1, 1) == Rect(0, 1, 1, 1)
    assert stamp(target, np.uint8([[1, 2], [3, 4]]), 10**30, 0).empty
    assert target.tolist() == [[0, 0, 0], [2, 0, 0]]


def test_fill_mask_can_write_ink_0():
    target = np.full((1, 3), 9, np.uint8)
    assert fill_mask(target, np.array([[True, False, True]]), 1, 0, 0) == Rect(1, 0, 2, 1)
    assert target.tolist() == [[9, 0, 9]]


def test_text_mask_places_each_glyph_from_the_pen():
    dot = np.full((1, 1, 4), 255, np.uint8)
    sharp = Image(np.full((4, 8, 4), 255, np.uint8), size=(2, 1))
    glyphs = {".": bitmap_glyph(dot, 3, left=1, top=1), "-": Glyph(sharp, 2, Rect(0, 0, 2, 1))}
    font = FontChain("dots", [BitmapFont(glyphs, 2)])
    assert rows(text_mask(font, ".-.")) == ["...##...", ".#....#."]
    assert text_mask(font, "").shape == (2, 0)


def test_text_mask_takes_an_outline_font_too():
    mask = text_mask(Hud().assets.font("default"), "H H")
    assert mask[:, : mask.shape[1] // 3].any()
    assert not mask[:, mask.shape[1] // 2].any()
