"""RGBA bytes from what a game already has: an array, a pygame Surface or a Pillow image."""

import contextlib
import os
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.errors import HudError, brief

Pixels = NDArray[np.uint8]

#: Pillow brings these kinds of PNG to 8 bits, but not their transparent colour.
_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}


def rgba_of(art: Any) -> Pixels:
    """A copy of a picture as (height, width, 4) bytes with straight alpha, or a HudError."""
    if _is_a(art, "pygame", "Surface"):
        return _surface_rgba(art)
    if _is_a(art, "PIL.Image", "Image"):
        return pillow_rgba(art, "The Pillow image")
    if isinstance(art, str | os.PathLike):
        raise HudError(
            f"{brief(art)} is a path, not a Surface or an array of uint8. "
            "Read the file with ecs_hud.read_sheet."
        )
    array: NDArray[Any] = np.empty(0, object)
    with contextlib.suppress(ValueError, TypeError):
        array = np.asarray(art)
    if array.ndim != 3 or array.shape[2] not in (3, 4) or array.dtype != np.uint8:
        found = f"{array.shape} of {array.dtype}" if array.ndim > 1 else brief(art)
        raise HudError(
            "An image is a pygame Surface, a Pillow image, or a (height, width, 3 or 4) array "
            f"of uint8, not {found}. Convert it to one of those."
        )
    rgba = np.full((*array.shape[:2], 4), 255, np.uint8)
    rgba[..., : array.shape[2]] = array
    return rgba


def is_picture(art: object) -> bool:
    """Whether this is one picture, as against a collection of them."""
    is_array = isinstance(art, np.ndarray) and art.ndim == 3
    return is_array or _is_a(art, "pygame", "Surface") or _is_a(art, "PIL.Image", "Image")


def _is_a(art: object, module: str, kind: str) -> bool:
    # Whoever holds one has imported its library, so we need not.
    return isinstance(art, getattr(sys.modules.get(module), kind, ()))


def _surface_rgba(surface: Any) -> Pixels:
    """With its colour key, its palette's or pixels' alpha, and its own alpha, as a blit has it."""
    pygame = sys.modules["pygame"]
    width, height = surface.get_size()
    if not width or not height:
        return np.zeros((height, width, 4), np.uint8)
    if surface.get_bitsize() == 8:
        palette = np.array([surface.unmap_rgb(index) for index in range(256)], np.uint8)
        rgba = palette[pygame.surfarray.array2d(surface)]
    else:
        colors, alpha = pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)
        rgba = np.dstack([colors, alpha])
    if (opacity := surface.get_alpha()) is None:  # Blending is off.
        rgba[..., 3] = 255
    else:
        rgba[..., 3] = rgba[..., 3].astype(np.uint16) * opacity // 255
    rgba[..., 3] &= pygame.surfarray.array_colorkey(surface)
    return np.ascontiguousarray(rgba.swapaxes(0, 1))


def load_pillow(image: Any) -> None:
    """Decode a Pillow image, keeping the transparent colour of a PNG that is not of 8 bits."""
    key = image.info.get("transparency")
    if key is not None and image.format == "PNG" and image.tile:
        stored = image.tile[0][3]
        if stored in _GREY_STEPS:
            image.info["transparency"] = min(255, key * _GREY_STEPS[stored])
        elif stored == "RGB;16B":
            image.info["transparency"] = tuple(channel >> 8 for channel in key)
    image.load()


def pillow_rgba(image: Any, source: str) -> Pixels:
    """The pixels of a Pillow image of any mode, or a HudError that names `source`."""
    try:
        load_pillow(image)
        if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
            levels = np.asarray(image)
            alpha = np.where(levels == image.info.get("transparency", -1), 0, 255)
            return np.dstack([levels >> 8] * 3 + [alpha]).astype(np.uint8)
        return np.array(image.convert("RGBA"))
    except (ValueError, TypeError, IndexError, OSError) as error:
        raise HudError(
            f"{source} has damaged pixels, palette or transparency. Save it again."
        ) from error
