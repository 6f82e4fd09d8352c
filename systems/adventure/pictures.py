"""Keeps the labels, balloons and panels that have been painted, and the font that they use."""

from collections.abc import Callable, Hashable

import numpy as np

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.glyphs import BitmapFont, bitmap_glyph
from ecs_hud.assets.image import inked_columns
from ecs_hud.components.adventure.content import FIRST_GLYPH, FONT, Game, Indices
from ecs_hud.ecs.world import World

#: The font of balloons and outlined labels, among the HUD's assets.
BALLOON_FONT = "balloon"
#: The index that stands for no pixel in a balloon or an outlined label, where 0 is a colour.
CLEAR = 255

_PICTURES_KEPT = 64


class Pictures:
    """Gives the same array for the same key, which is how the buffers know that nothing changed."""

    def __init__(self, world: World) -> None:
        self._assets = world.assets
        self._revision = world.assets.revision
        self._painted: dict[Hashable, Indices] = {}

    def get(self, key: Hashable, paint: Callable[[], Indices]) -> Indices:
        if self._revision != self._assets.revision or len(self._painted) > _PICTURES_KEPT:
            self._revision, self._painted = self._assets.revision, {}
        if key not in self._painted:
            self._painted[key] = paint()
        return self._painted[key]


def add_balloon_font(assets: Assets, game: Game) -> None:
    """Make the game's font sheet a font in which each glyph is as wide as its ink."""
    frames = game.sheets.get(FONT)
    if frames is None:
        assets.add_font(BALLOON_FONT, assets.font("pixel").fonts[0])
        return
    height, width = frames[0].shape
    glyphs = {" ": bitmap_glyph(np.zeros((0, 0, 4), np.uint8), max(1, width // 2))}
    for code, picture in enumerate(frames, FIRST_GLYPH):
        if inked := inked_columns(picture):
            ink = (picture[:, inked, None] != 0) * np.full(4, 255, np.uint8)
            glyphs[chr(code)] = bitmap_glyph(ink, ink.shape[1] + 1)
    assets.add_font(BALLOON_FONT, BitmapFont(glyphs, height), fallback=["pixel"])
