import subprocess
import sys
import unicodedata

import numpy as np
import pygame
import pytest

from ecs_hud import BitmapFont, Hud, HudError, HudWarning, bitmap_glyph, find_faults
from ecs_hud.components import Anchor, Button, Text, Tooltip
from tests.text.support import (
    assert_same_ink,
    block_font,
    cropped,
    font_file,
    ink,
    looks_like,
    pixel_hud,
    rendered,
    seen,
    showing,
    size_of,
    white,
)

ARABIC, HEBREW = "السيف المفقود", "שלום"


@pytest.mark.parametrize("scale", [1, 2.25])
@pytest.mark.parametrize(
    ("family", "text", "script", "rtl"),
    [
        ("dejavusans", "AVATAR WAVE office", None, False),
        ("notosans", "Größe: 12 Äpfel, Ẩ", None, False),
        ("dejavusans", "Потерянный меч 7", None, False),
        ("dejavusans", "\uf400", None, False),
        ("ipagothic", "失われた剣、ソード。", None, False),
        ("notosansarabic", ARABIC, "Arab", True),
        ("notosansdevanagari", "खोई हुई क्षत्रिय किताब", "Deva", False),
    ],
)
def test_a_line_equals_pygames_at_the_outputs_size(family, text, script, rtl, scale):
    drawn = ink(showing(text, family), (round(500 * scale), round(100 * scale)))
    assert_same_ink(drawn, rendered(family, round(32 * scale), text, script, rtl))


@pytest.mark.parametrize("size", [9, 13, 18, 32])
def test_a_label_lies_where_a_game_would_blit_it(size):
    expected = rendered("dejavusans", size, "just Level 17")
    height, width = expected.shape
    drawn = ink(showing("just Level 17", size=size))[20 : 20 + height, 10 : 10 + width]
    np.testing.assert_allclose(drawn, expected, atol=1)


@pytest.mark.parametrize("scale", [1, 3])
def test_hard_edged_text_is_pygames_enlarged_as_pixel_art(scale):
    drawn = ink(showing("Level 17", size=18, antialias=False), (500 * scale, 100 * scale))
    expected = rendered("dejavusans", 18, "Level 17", antialias=False)
    assert np.array_equal(cropped(drawn), cropped(expected).repeat(scale, 0).repeat(scale, 1))


@pytest.mark.parametrize("tall", ["Ẩ", "a\u0301\u0302\u0303\u0304"])
def test_ink_above_the_line_does_not_push_the_line_down(tall):
    assert np.array_equal(ink(showing(f"E {tall}"))[:, :32], ink(showing("E"))[:, :32])


@pytest.mark.parametrize("scale", [1, 3])
def test_a_fallback_stands_on_the_same_baseline(scale):
    hud = showing("E \u1ebe", None, "notosans")
    middle = (8 + hud.assets.text_width("own", "E ")) * scale
    halves = np.hsplit(ink(hud, (500 * scale, 100 * scale)) > 128, [middle])
    own, borrowed = (np.flatnonzero(half.any(axis=1))[-1] for half in halves)
    assert own == borrowed


def test_a_bitmap_fallback_stands_on_the_baseline_too():
    hud = showing("E剣")
    font = BitmapFont({"剣": bitmap_glyph(white(4, 6), 6)}, 8, baseline=6)
    hud.assets.add_font("small", font)
    hud.assets.add_font("dejavusans", hud.assets.font("dejavusans").fonts[0], ["small"])
    halves = np.hsplit(ink(hud) > 128, [30])
    assert len({np.flatnonzero(half.any(axis=1))[-1] for half in halves}) == 1


@pytest.mark.parametrize(
    ("first", "word"), [(None, "السيف"), (None, "بحث"), ("dejavusans", "بنائیے")]
)
def test_a_word_joins_though_the_first_font_has_some_of_its_letters(first, word):
    hud = showing(word, first, "notosansarabic")
    assert any(map(hud.assets.font(first or "own").fonts[0].glyph, word))
    assert_same_ink(ink(hud), rendered("notosansarabic", 32, word, "Arab", rtl=True))


def test_the_first_font_that_can_join_a_word_draws_it():
    hud = showing("بحث", None, "dejavusans", "notosansarabic")
    assert_same_ink(ink(hud), rendered("dejavusans", 32, "بحث", "Arab", rtl=True))


def test_a_letter_and_its_mark_come_from_one_font():
    drawn = ink(showing("x\u1dc4", None, "notosans"))
    assert_same_ink(drawn, rendered("notosans", 32, "x\u1dc4"))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (f"Go {ARABIC} now", [("Go ", None), (ARABIC, "Arab"), (" now", None)]),
        (f"{HEBREW} 12 {ARABIC}", [(f" {ARABIC}", "Arab"), ("12", None), (f"{HEBREW} ", "Hebr")]),
        (f"{HEBREW} (ab)", [(")", "Hebr"), ("ab", None), (f"{HEBREW} (", "Hebr")]),
        (f"\u2068{HEBREW}\u2069 3", [(HEBREW, "Hebr"), (" 3", None)]),
    ],
)
def test_mixed_directions_are_in_reading_order(text, parts):
    arts = [rendered("dejavusans", 32, part, script, bool(script)) for part, script in parts]
    assert_same_ink(ink(showing(text)), np.hstack(arts))


def test_a_bitmap_font_shows_hebrew_from_the_right():
    hud = pixel_hud("אב (ג)")
    glyphs = hud.assets.font("pixel").fonts[0].glyphs
    hebrew = dict(zip("אבג", map(glyphs.get, "abc"), strict=True))
    hud.assets.add_font("pixel", BitmapFont(glyphs | hebrew, 8))
    assert looks_like(hud, "(c) ba")


@pytest.mark.parametrize("unseen", "\u200b\u200c\u200d\u200e\u2060\ufeff\ufe0f\xad\u034f\u3164")
def test_unseen_characters_have_no_width_or_ink(unseen):
    for make in pixel_hud, showing:
        hud, plain = make(f"a{unseen}b"), make("ab")
        assert np.array_equal(seen(hud), seen(plain))
        assert size_of(hud) == size_of(plain)
        assert not find_faults(hud)


@pytest.mark.parametrize("own", ["é", "e\u0301"])
def test_composed_and_decomposed_accents_look_alike(own):
    pictures = []
    for form in "NFC", "NFD":
        hud = pixel_hud(unicodedata.normalize(form, "é"))
        hud.assets.add_font("pixel", block_font(own))
        outline = showing(unicodedata.normalize(form, "Déjà vữ"))
        pictures.append(np.concatenate([seen(hud).ravel(), seen(outline).ravel()]))
    assert np.array_equal(*pictures)


def test_colour_emoji_take_the_fonts_size():
    hud = showing("😀", "notocoloremoji", size=20)
    pixels = seen(hud)
    assert 18 <= cropped(pixels.max(axis=2)).shape[0] <= 24
    assert (pixels[..., 0].astype(int) - pixels[..., 2] > 150).any()


def test_a_games_own_pygame_font_is_used_and_left_as_it_was():
    font = pygame.font.Font(font_file("dejavusans"), 20)
    font.bold = True
    expected = pygame.surfarray.array_alpha(font.render("AVA 12", True, "white")).T
    hud = showing("AVA 12")
    hud.assets.add_font("dejavusans", font)
    assert_same_ink(ink(hud), expected)
    assert cropped(ink(hud, (1500, 300))).shape[0] == pytest.approx(
        3 * len(cropped(expected)), abs=3
    )
    assert (font.point_size, font.bold) == (20, True)


@pytest.mark.parametrize("wrong", ["a.ttf", None, 12, {"a": 1}])
def test_what_is_not_a_font_is_refused_with_the_remedy(hud, wrong):
    with pytest.raises(HudError, match=r"not a font\. Give a TrueTypeFont"):
        hud.assets.add_font("mine", wrong)


def test_faults_name_each_character_that_will_be_drawn_wrongly():
    hud = Hud()
    hud.assets.add_font("blocks", block_font("سي"))
    hud.spawn("joined", Anchor(), Text("سي", "blocks"))
    hud.spawn("styled", Anchor(0, 50), Text("é[font=pixel]ü[/font]\t\u200b", markup=True))
    with pytest.warns(HudWarning, match="U\\+00FC"):
        joined, styled = find_faults(hud)
    assert "U+0633" in joined.problem
    assert "outline font" in joined.remedy
    assert "'pixel' has none for 'ü' (U+00FC)" in styled.problem
    assert "U+00E9" not in styled.problem


@pytest.mark.filterwarnings("ignore:.*has no glyph")
def test_faults_name_the_characters_of_captions_and_tooltips_too(hud):
    hud.spawn("button", Anchor(), Button(label="é", font="pixel"), Tooltip("ü", font="pixel"))
    hud.step()
    caption, tooltip = find_faults(hud)
    assert ("U+00E9" in caption.problem, "U+00FC" in tooltip.problem) == (True, True)


def test_a_caret_stands_between_graphemes_in_either_direction(hud):
    hud.assets.add_font("blocks", block_font("abéאב"))
    carets = hud.assets.font("blocks").carets
    assert carets("ae\u0301b") == {0: 0, 1: 12, 3: 24, 4: 36}
    assert carets("אב") == {0: 24, 1: 12, 2: 0}
    assert carets("") == {0: 0}


def test_ascii_loads_no_unicode_library():
    program = """
import sys, ecs_hud, ecs_hud.components as c, ecs_hud.testing as t
hud = ecs_hud.Hud()
hud.spawn("a", c.Text("[color=red]One[/color]\\ntwo", markup=True, wrap_width=600))
t.picture(hud)
print({"bidi", "regex", "fontTools", "polib", "unicode_segmentation_rs"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


@pytest.mark.parametrize("size", [(500, 100), (1065, 213)])  # Of one shape, so no pin matters.
def test_a_line_looks_the_same_however_far_it_goes_or_whatever_lies_beside_it(size):
    short = ink(showing("AVA WAVE ", screen=(500, 100)), size)
    part = slice(0, np.flatnonzero(short.any(axis=0))[-1] + 1)
    long = showing("AVA WAVE " * 1000)
    mixed = showing("[font=pixel] [/font]\nAVA WAVE ", markup=True)
    for hud in long, mixed:
        assert_same_ink(ink(hud, size)[:, part], short)


@pytest.mark.parametrize(("size", "scale"), [(15, 1), (12, 1.5), (14, 1.25)])
def test_a_ticker_is_pygames_line_with_no_seam(size, scale):
    line = "nnnn " * 150
    hud = showing(line, size=size, screen=(7000, 40))
    expected = rendered("dejavusans", round(size * scale), line)
    assert_same_ink(ink(hud, (int(7000 * scale), int(40 * scale))), expected)


@pytest.mark.parametrize("markup", [False, True])
@pytest.mark.parametrize(("size", "scale"), [(12, 1.5), (15, 3), (24, 1.25)])
@pytest.mark.parametrize(("side", "halves"), [("top_left", 0), ("top", 1), ("top_right", 2)])
def test_a_line_keeps_to_the_side_that_it_is_anchored_by(side, halves, size, scale, markup):
    line, width = "Find the lost sword of the seven kings", int(600 * scale)
    hud = showing(line, size=size, screen=(600, 60), markup=markup)
    ink(hud)
    hud["words"][Anchor].x, hud["words"][Anchor].to = 0, side
    expected = rendered("dejavusans", round(size * scale), line)
    left = (width - expected.shape[1]) * halves / 2 + expected.any(axis=0).argmax()
    assert ink(hud, (width, int(60 * scale))).any(axis=0).argmax() == pytest.approx(left, abs=2)
