"""Reduces pictures to one palette of six bits a channel, with index 0 left transparent."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tools.art.redguard.canvas import Picture
from tools.art.redguard.shapes import Field

Indexed = NDArray[np.uint8]

_FREE_COLOURS = 255
_REFINEMENTS = 8


def quantise(pictures: Sequence[Picture]) -> tuple[Indexed, list[Indexed]]:
    """A (256, 3) palette, and each picture as indices into it."""
    solid = [picture[..., 3] > 0 for picture in pictures]
    pixels = np.concatenate([p[mask][:, :3] >> 2 for p, mask in zip(pictures, solid, strict=True)])
    colours, uses, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    chosen = _choose(colours.astype(float), np.sqrt(counts))
    palette = np.zeros((256, 3), np.uint8)
    palette[1 : len(chosen) + 1] = chosen
    indices = nearest(colours.astype(float), chosen)[uses.ravel()] + 1
    ends = np.cumsum([mask.sum() for mask in solid])
    result = [np.zeros(mask.shape, np.uint8) for mask in solid]
    for indexed, mask, values in zip(result, solid, np.split(indices, ends[:-1]), strict=True):
        indexed[mask] = values
    return palette, result


def _choose(colours: Field, weights: Field) -> Field:
    """Weighted k-means, seeded by taking the worst-served colour again and again."""
    if len(colours) <= _FREE_COLOURS:
        return colours
    seeds, error = [], np.full(len(colours), 1e9)
    for _ in range(_FREE_COLOURS):
        seeds.append(colours[np.argmax(error * weights)])
        error = np.minimum(error, ((colours - seeds[-1]) ** 2).sum(1))
    chosen = np.array(seeds)
    for _ in range(_REFINEMENTS):
        owner = nearest(colours, chosen)
        for index in np.unique(owner):
            owned = owner == index
            chosen[index] = np.average(colours[owned], 0, weights[owned]).round()
    return chosen


def nearest(colours: Field, chosen: Field) -> NDArray[np.intp]:
    """For each colour, the index of the closest of those chosen."""
    return np.asarray(((chosen**2).sum(1) - 2 * colours @ chosen.T).argmin(1))
