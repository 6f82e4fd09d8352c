import numpy as np
import pytest

from ecs_hud import HudWarning
from ecs_hud.systems.redguard.text import split_by_count
from ecs_hud.testing import picture, shown

GREY = (200, 200, 200)


def prompt_picture(hud, label="door"):
    hud.activate(label)
    hud.step()
    return picture(hud, background=GREY).astype(int)


@pytest.mark.parametrize(
    ("pair", "ink", "shadow"),
    [
        ((255, 255), (240, 236, 44), 44),
        ((125, 254), (118, 116, 22), 45),
        ((125, 128), (159, 158, 111), 122),
    ],
)
def test_colour_alpha_and_shadow(install, build, pair, ink, shadow):
    install.system["3dfx"]["font_sel"] = pair
    install.palettes["redsel"][7] = 60, 59, 11
    drawn = prompt_picture(build())

    assert drawn[438, 12] == pytest.approx(ink, abs=1)
    assert drawn[458, 21] == pytest.approx([shadow] * 3, abs=1)
    assert tuple(drawn[437, 12]) == tuple(drawn[458, 12]) == GREY


def test_advances_of_spaces_disabled_glyphs_and_codes_outside_the_font(install, build):
    glyphs = install.fonts["redsel"][1]
    glyphs[ord("X") - 32] = glyphs[1]._replace(enabled=False)
    glyphs[ord("B") - 32] = glyphs[1]._replace(left=4)
    install.texts["door"] = b"A X\x01\xfaB"
    hud = build()
    inked = np.flatnonzero((prompt_picture(hud)[438] != GREY).any(axis=1))

    assert shown(hud)["prompt"].width == 10 + 12 + 10
    assert list(inked) == [*range(12, 21), *range(38, 47)]


@pytest.mark.parametrize(("x", "on_second_line"), [(611, 0), (612, 1), (622, 2)])
def test_a_glyph_that_would_cross_640_starts_a_new_line(install, build, x, on_second_line):
    install.system["system"] |= {"pickup_xco": x, "pickup_text_yco": 200}
    install.texts["door"] = b"AAA"
    drawn = prompt_picture(build())

    ink = drawn[202, x]
    assert sum((drawn[y, x:] == ink).all(axis=1).sum() for y in (228, 254)) == 9 * on_second_line


def test_a_hosts_own_string_gets_a_visible_fallback_glyph(hud):
    hud.strings["mine"] = "剣"
    with pytest.warns(HudWarning, match="no glyph"):
        drawn = prompt_picture(hud, "mine")

    assert (drawn[436:462, 12:30] != GREY).any()


def test_a_missing_style_copies_font_sel(install, build):
    install.system["3dfx"] = {"font_sel": (90, 255)}
    hud = build()
    hud.say("bell", by_player=True)
    drawn = prompt_picture(hud)

    assert tuple(drawn[420, shown(hud)["subtitle"].x]) == tuple(drawn[438, 12])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("AB CD EF GH IJ", ["AB CD", "EF GH", "IJ"]),
        ("ABCD EFGHIJK L", ["ABCD", "EFGHIJK", "L"]),
        ("ABC DEFG", ["ABC DEFG"]),
        ("ABCDE ", ["ABCDE "]),
        ("", [""]),
    ],
)
def test_split_by_count(text, lines):
    assert split_by_count(text, 4) == lines
