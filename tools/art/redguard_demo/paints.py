"""The harbour's materials, and a canvas that stands on the ground."""

from tools.art.redguard.canvas import Canvas
from tools.art.redguard.materials import Material

PLASTER = Material("5c5070 a094a4 e0d0bc fcf0d8 fffcf0", grain=0.02)
STONE = Material("3c3040 7c6460 b89870 e0c494 f8e8c0", grain=0.04)
GRANITE = Material("282838 504c5c 84787c b4a494 dcd0b8", grain=0.05)
TERRACOTTA = Material("38142c 7c2c30 bc4c34 e47c48 f8b478", grain=0.02)
TILES = Material("0c2444 10507c 1888a4 48c4c4 c0f4e4", gloss=0.5)
TIMBER = Material("24140c 50301c 84542c b48048 dcb070", grain=0.05)
LEAF = Material("08241c 14482c 2c7834 68a83c c4d860")
BARK = Material("241814 54402c 8c6c48 b89868 dcc494", grain=0.06)
SAIL = Material("74647c b4a0a0 e8d4b4 fcf0d4 fffff4")
NAVY = Material("080c24 14244c 24447c 3c6ca8 80a8d4")
SKIN = Material("28120c 58301c 8c5430 b87c4c dca870")
SHADE = "281828"


def standing(width: int, height: int, scale: float = 1, samples: int = 2) -> Canvas:
    """A canvas with its origin in the middle of its lower edge, so that up is negative."""
    canvas = Canvas(round(width * scale), round(height * scale), samples)
    canvas.place(width * scale / 2, height * scale - 1, scale=scale)
    return canvas
