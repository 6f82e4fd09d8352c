"""The careful hand-written loop's tools: pictures made at output size, once each."""

import functools

import pygame

from tools.bench.harness import Size

VIRTUAL, EM = (640, 360), 9
GREEN, GREY = (64, 208, 64), (32, 32, 32)

Blits = list[tuple[pygame.Surface, tuple[int, int]]]


def pygame_font(size: int) -> pygame.font.Font:
    font = pygame.font.Font(None, size)
    font.point_size = size  # pygame shrinks its own font.
    return font


@functools.cache
def bitmap_glyphs() -> dict[str, pygame.Surface]:
    """ASCII as hard-edged white surfaces, for both contenders."""
    font, glyphs = pygame_font(EM), {}
    for char in map(chr, range(32, 127)):
        art = font.render(char, False, "white")
        glyphs[char] = pygame.Surface((art.get_width(), font.get_linesize()), pygame.SRCALPHA)
        glyphs[char].blit(art, (0, 0))
    return glyphs


class Pen:
    """Makes and keeps the pictures for one size and one kind of font."""

    def __init__(self, size: Size, font: str, premultiplied: bool = False) -> None:
        self.sx, self.sy = size[0] / VIRTUAL[0], size[1] / VIRTUAL[1]
        self.font = pygame_font(round(EM * self.sy)) if font == "TrueType" else None
        self.premultiplied = premultiplied
        self.plain, self.bar = functools.cache(self.render), functools.cache(self._bar)
        self.text = functools.cache(self.lasting)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return int(x * self.sx), int(y * self.sy)

    def render(self, string: str) -> pygame.Surface:
        if self.font:
            art = self.font.render(string, True, "white")
            return art.convert_alpha().premul_alpha() if self.premultiplied else art
        glyphs = [bitmap_glyphs()[char] for char in string]
        width, height = sum(glyph.get_width() for glyph in glyphs), glyphs[0].get_height()
        art, x = pygame.Surface((width, height), pygame.SRCALPHA), 0
        for glyph in glyphs:
            x += art.blit(glyph, (x, 0)).width
        return pygame.transform.scale(art, self.at(width, height))

    def lasting(self, string: str) -> pygame.Surface:
        """Text that will be blitted many times, and so is worth run-length encoding."""
        art = self.render(string)
        if not self.premultiplied:
            art.set_alpha(255, pygame.RLEACCEL)
        return art

    def _bar(self, lit: int, width: int, height: int) -> pygame.Surface:
        art = pygame.Surface(self.at(width, height), pygame.SRCALPHA)
        art.fill(GREY)
        art.fill(GREEN, ((0, 0), self.at(lit, height)))
        if not self.premultiplied:
            art.set_alpha(255, pygame.RLEACCEL)  # Nearly three times as fast as an opaque surface.
        return art


class Layer:
    """The hand-written overlay: redraw what differs on a clear surface, which GL can read."""

    def __init__(self, size: Size) -> None:
        self.surface = pygame.Surface(size, pygame.SRCALPHA)
        self.last: Blits = []

    def update(self, blits: Blits) -> object:
        if blits != self.last:
            for art, at in self.last:
                self.surface.fill(0, (at, art.get_size()))
            self.surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)
            self.last = list(blits)
        return self.surface.get_view()
