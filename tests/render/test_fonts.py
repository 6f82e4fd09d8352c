from pathlib import Path

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError, HudWarning, TrueTypeFont
from ecs_hud.components import Anchor, Text
from ecs_hud.testing import picture, shown

FONT_FILE = Path(pygame.__file__).with_name("freesansbold.ttf")


def text_hud(text, font="default"):
    hud = Hud((200, 40))
    hud.spawn("text", Anchor(10, 10), Text(text, font))
    return hud


def ink(pixels):
    ys, xs = np.nonzero(pixels > 64)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


@pytest.mark.parametrize("scale", [1, 2, 4.5])
@pytest.mark.parametrize("char", "Hgj\u00c5_@")
def test_a_glyph_is_what_pygame_renders_at_the_outputs_size(char, scale):
    pygame.font.init()
    face = pygame.font.Font(FONT_FILE, round(16 * scale))
    expected = pygame.surfarray.array_alpha(face.render(char, True, "white")).T
    actual = picture(text_hud(char), (round(200 * scale), round(40 * scale)))[..., 0]

    def cropped(pixels):
        left, top, right, bottom = ink(pixels)
        return pixels[top:bottom, left:right]

    np.testing.assert_allclose(cropped(actual), cropped(expected), atol=1)
    left, _, bottom, _, _ = face.metrics(char)[0]
    assert ink(actual)[0] == pytest.approx(10 * scale + left, abs=1)
    assert ink(actual)[3] == pytest.approx(10 * scale + face.get_ascent() - bottom, abs=1)


@pytest.mark.parametrize("size", [(100, 20), (200, 40), (750, 150), (600, 40)])
def test_text_fills_its_measured_width_at_any_size(size):
    hud = text_hud("Hamburgefonstiv")
    hud.viewport.mode = "stretch"
    left, _, right, _ = np.array(ink(picture(hud, size)[..., 0])) * 200 / size[0]
    assert left == pytest.approx(10, abs=2.5)
    # Hinting changes a font's width from one size to the next.
    assert right - 10 == pytest.approx(shown(hud)["text"].width, rel=0.05)


def test_a_fallback_font_supplies_only_what_is_missing():
    hud = text_hud("a\u017d", "mixed")
    hud.assets.add_font("small", TrueTypeFont(FONT_FILE, 8))
    hud.assets.add_font("mixed", hud.assets.font("pixel").fonts[0], fallback=["small"])
    pixels = picture(hud)
    assert np.array_equal(pixels[:, :15], picture(text_hud("a", "pixel"))[:, :15])
    assert pixels[:, 16:].any()
    assert hud.assets.text_width("mixed", "a\u017d") == 6 + hud.assets.text_width("small", "\u017d")


@pytest.mark.parametrize("char", ["\u5263", "\U0001f5e1", "\0", "\ud800"])
def test_what_an_outline_font_lacks_is_a_box_and_a_warning(char):
    with pytest.warns(HudWarning, match=f"U\\+{ord(char):04X}"):
        assert picture(text_hud(char)).any()


def test_text_survives_the_host_quitting_pygame():
    hud = text_hud("a")
    picture(hud)
    pygame.quit()
    hud["text"][Text].text = "ab"
    assert np.array_equal(picture(hud), picture(text_hud("ab")))


@pytest.mark.parametrize("length", [0, 11, 2000])
def test_a_cut_font_file_is_named(tmp_path, length):
    (tmp_path / "cut.ttf").write_bytes(FONT_FILE.read_bytes()[:length])
    with pytest.raises(HudError, match=r"cut\.ttf is not a TrueType"):
        TrueTypeFont(tmp_path / "cut.ttf")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("space", ["\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"])
def test_a_space_that_the_font_lacks_is_a_plain_one_that_keeps_its_words_together(space):
    typeset, plain = text_hud(f"Oui{space}!", "pixel"), text_hud("Oui !", "pixel")
    assert np.array_equal(picture(typeset), picture(plain))
    assert typeset.assets.font("pixel").wrap(f"Oui{space}! Non", 6) == [f"Oui{space}!", "Non"]
