"""Busts, 64 units square, each in a round picture."""

import numpy as np
from PIL.Image import Image

from tools.art.rpg.easel import Easel, ramp
from tools.art.rpg.frames import medallion
from tools.art.rpg.paths import oval


def _backdrop(material: str) -> Easel:
    art = Easel(64, 64)
    art.flat(
        np.ones(art.shape), ramp(material, 0.62 - art.reach(40, 26) / 60 + 0.05 * art.clouds(9))
    )
    return art


def _framed(art: Easel) -> Image:
    art.shade((art.x - 36) / 110, "#ff9040")
    art.color *= art.ring(32, 32, -1, 32)[..., np.newaxis]
    frame, picture = medallion(), Easel(80, 80).finish()
    picture.paste(art.finish(), (16, 16))
    picture.alpha_composite(frame)
    return picture


def knight() -> Image:
    art = _backdrop("navy")
    art.relief("M30 15C26 0 46 -1 54 10C59 18 55 28 60 36C48 34 48 20 38 16Z", "red", 5, tone=0.1)
    art.flat("M35 9C48 5 50 20 55 30M36 12C45 12 46 20 50 27", "#500818", 0.6, width=0.7)
    art.relief("M22 48C10 44 2 52 0 66H24Z", "steel", 7, mirror=True, tone=-0.08)
    art.relief("M3 57Q10 48 20 53", "gold", 1, width=1.8, mirror=True)
    art.relief("M32 42H20C12 50 18 62 32 68Z", "red", 6, mirror=True)
    art.flat("M18 51Q30 62 46 51M22 58Q32 65 43 58", "#400614", 0.7, width=1)
    art.relief("M32 11C21 11 17 19 17 28L18 42L32 50Z", "steel", 13, mirror=True, tone=0.02)
    art.flat("M32 27L19 25V32L32 36Z", "#06050c", mirror=True)
    art.glow(oval(25.5, 30, 3, 1.4) + oval(38.5, 30, 3, 1.4), "#60d0ff", 1, 1.2)
    art.flat("M22.5 28.8L29 30.2L25.5 31.2Z", "#eaffff", mirror=True)
    art.relief("M32 35L17 31.5L19 44L32 53Z", "steel", 9, mirror=True, chisel=True, tone=0.02)
    art.flat("M28.5 39V45M25.5 38V43.5M22.5 37.5V41.5", "#0a0a14", width=1.1, mirror=True)
    art.relief("M32 24L16 21.5V25.5L30 28.5L32 37Z", "gold", 2, mirror=True, chisel=True, tone=0.1)
    art.relief("M32 9L30 12L30.5 25H32Z", "gold", 2, mirror=True, chisel=True, tone=0.1)
    art.gem(32, 24.5, 2, "red")
    return _framed(art)


def keeper() -> Image:
    art = _backdrop("autumn")
    art.relief("M32 42C14 42 4 50 0 66H32Z", "navy", 8, mirror=True, tone=0.05)
    art.relief("M32 22H20C14 32 16 42 12 50L32 52Z", "hair", 5, mirror=True, tone=-0.15)
    art.relief(oval(32, 32, 11, 13), "skin", 8, tone=0.1)
    beard = art.relief("M32 39Q24 39 21 33C17 46 24 58 32 66Z", "hair", 7, mirror=True, tone=0.08)
    strands = art.mask("M23 43Q24 52 29 59M27 47Q27 54 31 62M32 50V60", 0.6, mirror=True)
    art.shade(beard * strands * 0.5, "#50506c")
    art.flat(oval(32, 43.2, 3, 1.4), "#401820")
    art.relief("M32 38C26 36 24 42 19 44Q28 46 32 41Z", "hair", 2, mirror=True, tone=0.18, edge=0.2)
    art.flat("M24 31.5Q26.8 28.8 29.3 31.5Q26.8 33 24 31.5Z", "#f4ead8", mirror=True)
    art.flat(oval(27, 31.1, 1.35), "#14203c", mirror=True)
    art.flat("M23.8 31.3Q26.8 28.8 29.4 31.2M24.5 34Q27 35 28.8 33.8", "#5c2824", 0.7, 0.5, True)
    art.relief("M32 30H30.8L28.8 37Q30 39.5 32 39.5Z", "skin", 3, mirror=True, tone=0.15, edge=0)
    art.relief(
        "M30.5 29Q26 24.5 21 30Q26 28 30.5 29.6Z", "hair", 1, mirror=True, tone=0.3, edge=0.2
    )
    art.relief("M3 27C14 15 48 13 61 24C48 28 42 23 32 24C22 24 14 30 3 27Z", "navy", 3, shadow=2)
    art.relief("M19 20C23 12 26 2 36 1Q46 1 50 9Q44 6 41 8L45 19Q32 23 19 20Z", "navy", 7, tone=0.1)
    art.relief("M20 18.5Q32 21.5 44 17.5", "gold", 1.3, width=2.8)
    art.gem(32, 19.5, 2.2, "fire")
    return _framed(art)


def portraits() -> dict[str, Image]:
    return {"knight": knight(), "keeper": keeper()}
