import itertools
import random

import numpy as np
import pytest

from ecs_hud import BitmapFont, Hud, HudWarning, bitmap_glyph
from ecs_hud.assets.outlines import OutlineFont
from ecs_hud.components import Anchor, Text
from tests.text.support import (
    block_font,
    ink,
    looks_like,
    pixel_hud,
    seen,
    showing,
    size_of,
    texts,
    white,
)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("ab  cd   ef", {"wrap_width": 36}, "ab  cd\nef"),
        ("well-made", {"wrap_width": 36}, "well-\nmade"),
        ("ab cdefghi j", {"wrap_width": 24}, "ab\ncdef\nghi\nj"),
        ("abc", {"wrap_width": 1}, "a\nb\nc"),
        ("north\u200bsouth", {"wrap_width": 40}, "north\nsouth"),
        ("a b\xa0cd", {"wrap_width": 24}, "a\nb cd"),
        ("Zau\xadber\xadei", {"wrap_width": 42}, "Zauber-\nei"),
        ("Zau\xadber\xadei", {"wrap_width": 36}, "Zau-\nberei"),
        ("a\u2028b\rc\r\nd", {}, "a\nb\nc\nd"),
        ("ab cde", {"wrap_width": 30, "align": "right"}, "   ab\n  cde"),
        ("ab", {"wrap_width": 36, "align": "center"}, "  ab"),
        ("abcdefgh\nij", {"wrap_width": 35, "overflow": "cut"}, "abcde\nij"),
        ("abcdefgh", {"wrap_width": 36, "overflow": "ellipsis"}, "abc..."),
        ("ab defgh", {"wrap_width": 36, "overflow": "ellipsis"}, "ab..."),
        ("abcdef", {"wrap_width": 36, "overflow": "ellipsis"}, "abcdef"),
        ("abcdef", {"wrap_width": 12, "overflow": "ellipsis"}, "ab"),
        ("ab cd ef gh ij", {"wrap_width": 30, "max_lines": 2}, "ab cd\nef gh"),
        (
            "ab cd ef gh ij",
            {"wrap_width": 30, "max_lines": 2, "overflow": "ellipsis"},
            "ab cd\nef...",
        ),
        ("ab cdef", {"wrap_width": 30, "reveal": 4}, "ab\nc"),
    ],
)
def test_lines_break_align_and_end(text, options, expected):
    assert looks_like(pixel_hud(text, **options), expected)


def test_japanese_wraps_but_starts_no_line_with_a_full_stop():
    hud = pixel_hud("北へ進め。橋だ", wrap_width=48)
    hud.assets.add_font("pixel", block_font("北へ進め。橋だ"))
    assert (ink(hud)[5:24:12, 5:60:12] > 0).sum(axis=1).tolist() == [3, 4]
    assert hud.assets.font("pixel").wrap("北へ進め。橋だ", 48) == ["北へ進", "め。橋だ"]


def test_right_to_left_lines_start_at_the_right():
    hud = pixel_hud("אאא א", wrap_width=48)
    hud.assets.add_font("pixel", block_font("א "))
    assert (ink(hud)[5:24:12, 5:48:12] > 0).tolist() == [[0, 1, 1, 1], [0, 0, 0, 1]]


@pytest.mark.parametrize("size", [(250, 100), (500, 200), (1066, 427), (1500, 600)])
@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_wrapped_outline_text_stays_within_its_width_at_any_size(size, align):
    text = "the orc goblin hits you for damage with a rusty sword and flees north " * 4
    hud = showing(text, None, size=11, screen=(500, 200), wrap_width=300, align=align)
    columns = np.flatnonzero(ink(hud, size).any(axis=0)) * 500 / size[0]
    assert 9 <= columns[0] < columns[-1] <= 311


@pytest.mark.parametrize("word", ["word ", "x", "剣"])
def test_ten_times_the_text_is_measured_at_most_twelve_times_as_much(monkeypatch, word):
    measured, advance = [], OutlineFont.advance
    monkeypatch.setattr(
        OutlineFont, "advance", lambda *args: measured.append(len(args[1])) or advance(*args)
    )
    costs = []
    for length in 900, 9000:
        measured.clear()
        size_of(showing((word * length)[:length], "ipagothic", size=12, wrap_width=200))
        costs.append(sum(measured))
    assert costs[0] < costs[1] <= 12 * costs[0]


@pytest.mark.parametrize("markup", [False, True])
def test_text_past_the_limit_is_a_warning(markup):
    hud = pixel_hud("a\n" * 5001, markup=markup)
    with pytest.warns(HudWarning, match="limit of 10,000 characters"):
        assert texts(hud) == ["a\n" * 5000]


@pytest.mark.parametrize("seed", range(12))
def test_a_bitmap_line_is_its_glyphs_each_on_its_own_shadow(seed):
    rng, shades = random.Random(seed), np.random.default_rng(seed)
    overhang, glyphs = seed % 2, {}
    for char in "abcd":
        pixels = shades.integers(0, 256, (5, 4, 4), np.uint8)
        pixels[..., 3] = 255 * (pixels[..., 3] > 100)
        left, top = rng.randint(-2 * overhang, 1), rng.randint(-overhang, 2)
        glyphs[char] = bitmap_glyph(pixels, 5 - overhang, left, top)
    text, offset = "".join(rng.choices("abcd", k=9)), (rng.randint(-2, 2), rng.randint(-2, 2))
    kerning = {"ab": -1} if seed % 3 == 0 else {}
    hud = Hud((70, 20))
    hud.assets.add_font("f", BitmapFont(glyphs, 7, kerning))
    hud.spawn("line", Anchor(6, 6), Text(text, "f", shadow=(9, 9, 9), shadow_offset=offset))

    expected, x = np.zeros((20, 70, 3), np.uint8), 6
    for last, char in zip(f" {text}", text, strict=False):
        (art, advance, box), x = glyphs[char], x + kerning.get(last + char, 0)
        solid = art.pixels[..., 3] > 0
        expected[box.moved(x + offset[0], 6 + offset[1]).slices][solid] = 9
        expected[box.moved(x, 6).slices][solid] = art.pixels[solid][:, :3]
        x += advance
    assert np.array_equal(seen(hud), expected)


@pytest.mark.parametrize("seed", range(5))
def test_a_cut_keeps_the_most_glyphs_that_fit(hud, seed):
    rng, advances = random.Random(seed), {"i": 1, "m": 40, ".": 0}
    glyphs = {char: bitmap_glyph(white(1, 1), advance) for char, advance in advances.items()}
    hud.assets.add_font("f", BitmapFont(glyphs, 4))
    text = hud.spawn("words", Text(font="f", overflow="cut"))[Text]
    for _ in range(40):
        text.text = "".join(rng.choice("im.") * rng.randint(1, 30) for _ in range(5))
        text.wrap_width = rng.randrange(900)
        edges = itertools.accumulate(map(advances.get, text.text), initial=0)
        assert size_of(hud)[0] == max(edge for edge in edges if edge <= text.wrap_width)
