"""Colours, as tuples, as "#rrggbb" text, or by pygame's names."""

import functools
import re
from collections.abc import Sequence
from typing import Annotated

from ecs_hud.errors import HudError, brief, unknown

Rgba = tuple[int, int, int, int]

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")


def to_rgba(color: "str | tuple[int, ...]") -> Rgba:
    """Spell out a colour as red, green, blue and alpha, or raise a HudError."""
    try:
        return _spelt_out(color if isinstance(color, str) else tuple(map(int, color)))
    except (TypeError, ValueError, OverflowError):
        raise HudError(
            f'{brief(color)} is not a colour. Write "#rrggbb", "#rrggbbaa", a name such as "gold", '
            "or three or four numbers from 0 to 255."
        ) from None


@functools.lru_cache(maxsize=256)
def _spelt_out(color: str | tuple[int, ...]) -> Rgba:
    channels: Sequence[int] = ()
    if not isinstance(color, str):
        channels = color
    elif _HEX.fullmatch(color):
        digits = color[1:] if len(color) > 5 else "".join(digit * 2 for digit in color[1:])
        channels = bytes.fromhex(digits)
    elif color[:1].isalpha():
        return _named(color)
    if len(channels) not in (3, 4) or not all(0 <= channel <= 255 for channel in channels):
        raise ValueError
    red, green, blue, alpha = (*channels, 255)[:4]
    return red, green, blue, alpha


def _named(name: str) -> Rgba:
    from pygame.colordict import THECOLORS  # Imported late, so that components need no pygame.

    key = name.replace(" ", "").lower()
    if key not in THECOLORS:
        if _HEX.fullmatch(f"#{name}"):
            raise HudError(f'{brief(name)} is not a colour. Write "#{name}".')
        raise HudError(f"{brief(name)} is not a colour: {unknown('name', name, THECOLORS)}")
    return THECOLORS[key]


Color = Annotated[str | tuple[int, ...], to_rgba]

WHITE: Rgba = (255, 255, 255, 255)
