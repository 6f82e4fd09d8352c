"""pygame's own rendering is the reference. The fonts are Debian's, listed in .ci/run."""

import numpy as np
import pygame
import pytest

from ecs_hud import BitmapFont, Hud, TrueTypeFont, bitmap_glyph
from ecs_hud.components import Anchor, Text
from ecs_hud.testing import picture


def font_file(family):
    pygame.font.init()
    return pygame.font.match_font(family) or pytest.skip(f"needs the font {family}")


def showing(text, *families, size=32, antialias=True, screen=(500, 100), **options):
    hud, names = Hud(screen), []
    for family in reversed(families or ["dejavusans"]):
        font = TrueTypeFont(family and font_file(family), size, antialias)
        hud.assets.add_font(family or "own", font, names[-1:])
        names.append(family or "own")
    hud.spawn("words", Anchor(10, 20), Text(text, names[-1], **options))
    return hud


def pixel_hud(text, screen=(120, 40), at=(0, 0), **options):
    hud = Hud(screen)
    hud.spawn("words", Anchor(*at), Text(text, "pixel", **options))
    return hud


def seen(hud, size=None):
    return picture(hud, size, background="#000")


def ink(hud, size=None):
    return seen(hud, size).max(axis=2)


def cropped(levels):
    rows, columns = np.flatnonzero(levels.any(1)), np.flatnonzero(levels.any(0))
    return levels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def rendered(family, size, text, script=None, rtl=False, antialias=True):
    font = pygame.font.Font(font_file(family), size)
    if script:
        font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if rtl else pygame.DIRECTION_LTR)
    art = font.render(text, antialias, "white")
    return (
        pygame.surfarray.array_alpha(art).T if antialias else pygame.surfarray.array_colorkey(art).T
    )


def assert_same_ink(actual, expected):
    np.testing.assert_allclose(cropped(actual > 0) * 1, cropped(expected > 0) * 1)
    np.testing.assert_allclose(cropped(actual), cropped(expected), atol=1)


def looks_like(hud, lines, **options):
    """Whether a HUD shows what plain lines of the pixel font do."""
    return np.array_equal(seen(hud), seen(pixel_hud(lines, hud.size, **options)))


def white(width, height):
    return np.full((height, width, 4), 255, np.uint8)


def block_font(characters, **options):
    return BitmapFont(dict.fromkeys(characters, bitmap_glyph(white(10, 10), 12)), 12, **options)


def texts(hud):
    return [entry.text for entry in hud.display_list if entry.text is not None]


def size_of(hud):
    return hud.display_list[0].rect[2:]


def layout(folder, body, name="hud.toml"):
    (folder / name).write_text(f"version = 2\n{body}", "utf-8")
    return folder / name
