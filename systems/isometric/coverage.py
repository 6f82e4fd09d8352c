"""Which floor frames fit together without a gap, so that nothing behind them can show."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ecs_hud.assets.image import Image
from ecs_hud.geometry import Size


def seamless_frames(sheet: Sequence[Image], tile: Size) -> frozenset[int]:
    """The frames that are opaque over the sheet's usual diamond, if that tiles the plane."""
    masks = {
        frame: image.pixels[..., 3] == 255
        for frame, image in enumerate(sheet)
        if image.size == tile and not image.high_resolution
    }
    shapes = Counter(mask.tobytes() for mask in masks.values() if _tiles_the_plane(mask))
    if not shapes:
        return frozenset()
    diamond = np.frombuffer(shapes.most_common(1)[0][0], bool).reshape(tile[::-1])
    return frozenset(frame for frame, mask in masks.items() if mask[diamond].all())


def _tiles_the_plane(mask: np.ndarray) -> bool:
    """A tile's four neighbours lie half a box away, and must fill what it leaves."""
    height, width = mask.shape
    return bool((mask | np.roll(mask, (height // 2, width // 2), (0, 1))).all())
