"""Writing a demo's tour as a PNG or a GIF, with no window."""

import io
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image
from rich.console import Console
from rich.progress import track

from ecs_hud.demos.demo import TOUR_RATE, Demo
from ecs_hud.errors import HudError
from ecs_hud.formats.files import write_atomically
from ecs_hud.geometry import Size

_GIF_FRAME_MILLISECONDS = 50
_GIF_STRIDE = TOUR_RATE * _GIF_FRAME_MILLISECONDS // 1000
_MAX_GIF_PIXELS = 2_000_000_000


def film(demo: Demo, size: Size, path: Path) -> None:
    """Write the tour's best moment as a PNG, or all of it as a GIF, by the name's ending."""
    kind = path.suffix.lower()
    if kind not in (".png", ".gif"):
        raise HudError(f"{path} must end in .png or .gif.")
    surface = pygame.Surface(size, 0, 32)
    demo.draw(surface)  # Pointer positions in the tour depend on the output's size.
    file = io.BytesIO()
    if kind == ".png":
        any(_played(demo))
        _photograph(demo, surface).save(file, "PNG")
    else:
        first, *rest = _gif_frames(demo, surface)
        first.save(
            file, "GIF", save_all=True, append_images=rest, duration=_GIF_FRAME_MILLISECONDS, loop=0
        )
    write_atomically(path, file.getvalue())


def _played(demo: Demo) -> Iterator[bool]:
    for is_best in demo.tour():
        demo.update(1 / TOUR_RATE)
        yield is_best


def _photograph(demo: Demo, surface: pygame.Surface) -> Image.Image:
    demo.draw(surface)
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _gif_frames(demo: Demo, surface: pygame.Surface) -> Iterator[Image.Image]:
    width, height = surface.get_size()
    frames = track(_played(demo), "Filming", console=Console(stderr=True))
    count = 0
    for number, _ in enumerate(frames):
        if number % _GIF_STRIDE == 0:
            count += 1
            if count * width * height > _MAX_GIF_PIXELS:
                raise HudError("The GIF would not fit in memory. Give a smaller --size.")
            yield _photograph(demo, surface).quantize(method=Image.Quantize.FASTOCTREE)
    if not count:
        yield _photograph(demo, surface).quantize()
