"""The other ways to draw a list of pictures, each set up as its own experts would."""

from collections.abc import Callable, Sequence

import numpy as np
import pygame
import pygame_gui

from tools.bench.harness import BACKGROUND, Contender, Size

Blit = tuple[pygame.Surface, tuple[int, int]]
#: The pictures of the frame of this number. Every frame has as many.
Script = Callable[[int], Sequence[Blit]]

VIRTUAL = 640, 480


def scaled(art: pygame.Surface, position: tuple[int, int], size: Size) -> Blit:
    """A picture's share of the whole virtual screen scaled to `size`."""
    maps = [(2 * np.arange(m) + 1) * n // (2 * m) for n, m in zip(VIRTUAL, size, strict=True)]
    spans = [
        axis.searchsorted((start, start + length))
        for axis, start, length in zip(maps, position, art.get_size(), strict=True)
    ]
    columns, rows = (axis[a:b] - at for axis, (a, b), at in zip(maps, spans, position, strict=True))
    pixels = pygame.surfarray.array2d(art).take(columns, 0).take(rows, 1)
    big = pygame.Surface(pixels.shape, pygame.SRCALPHA, 32)
    pygame.surfarray.blit_array(big, pixels)
    return big, (int(spans[0][0]), int(spans[1][0]))


def run_length(art: pygame.Surface) -> pygame.Surface:
    copy = art.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    return copy


def floor(screen: pygame.Surface, script: Script) -> Contender:
    """Pre-scaled RLE pictures in one call, with no logic."""
    return lambda number: screen.fblits(script(number))


def layered_dirty(screen: pygame.Surface, script: Script) -> Contender:
    """One DirtySprite for each picture. The scene behind changes, so each is always dirty."""
    sprites = [pygame.sprite.DirtySprite() for _ in script(0)]
    for sprite in sprites:
        sprite.dirty, sprite.rect = 2, pygame.Rect(0, 0, 0, 0)
    group = pygame.sprite.LayeredDirty(sprites, _use_update=False, _time_threshold=-1)

    def frame(number: int) -> None:
        _follow(sprites, script(number))
        group.draw(screen)

    return frame


def gui_images(screen: pygame.Surface, script: Script) -> Contender:
    """A UIImage for each premultiplied picture. Assigning `.image` beats `set_image`."""
    manager = pygame_gui.UIManager(screen.get_size())
    images = [
        pygame_gui.elements.UIImage(art.get_rect(topleft=at), art, manager) for art, at in script(0)
    ]

    def frame(number: int) -> None:
        _follow(images, script(number))
        manager.update(1 / 60)
        manager.draw_ui(screen)

    return frame


def _follow(sprites: Sequence[pygame.sprite.Sprite], blits: Sequence[Blit]) -> None:
    for sprite, (art, position) in zip(sprites, blits, strict=True):
        if sprite.image is not art or sprite.rect.topleft != position:
            sprite.image = art
            sprite.rect.update(position, art.get_size())


def require_same_picture(
    screen: pygame.Surface, contenders: dict[str, Contender], number: int
) -> None:
    """Stop the benchmark if the contenders do not draw the same scene."""
    pictures = {}
    for name, contender in contenders.items():
        screen.fill(BACKGROUND)
        contender(number)
        pictures[name] = pygame.surfarray.array3d(screen).astype(np.int16)
    first = next(iter(pictures.values()))
    drawn = (first != BACKGROUND).any(axis=2).sum()
    for name, picture in pictures.items():
        wrong = (np.abs(picture - first) > 3).any(axis=2).sum()
        if not drawn or wrong:
            raise SystemExit(f"{name} draws another picture: {wrong} of {drawn} pixels differ.")
