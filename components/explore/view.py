"""The room as it is seen: each tile's light, and the sorted sprite list."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray


class ListedSprite(NamedTuple):
    """A piece as it is drawn: (x, y) is its picture's top left."""

    #: Its element's.
    name: str
    #: A sheet's name.
    sheet: str
    #: Counts from 0.
    frame: int
    #: Its left edge.
    x: int
    #: Its top edge.
    y: int
    #: Its brightness, from 0 to 255.
    light: int


@dataclass(slots=True, eq=False)
class View:
    """Worked out from the other components in each frame."""

    saved: ClassVar[bool] = False

    #: Each tile's light, indexed [y, x]. It is replaced when it changes, never written to.
    light: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    #: Back to front.
    sprites: tuple[ListedSprite, ...] = ()
