"""Writes the manual's picture of Aux, Back and Front: python -m tools.art.adventure.manual"""

import numpy as np

from ecs_hud.components import Canvas
from ecs_hud.formats.images import write_png
from ecs_hud.kits.adventure import AdventureHud, Figure
from ecs_hud.systems.painting import fill_mask, text_mask
from tools.art.adventure import paint
from tools.art.folders import IMAGES

PICTURE = IMAGES / "adventure_buffers.png"
CAPTIONS = (
    "Aux: background, patches and PUTs",
    "Back: with figures",
    "Front: with faces and balloons",
)


def main() -> None:
    hud = AdventureHud()
    hud.dismiss()
    hud.step(10)
    hud.set_zone("door", open=True)
    hud.take("geranium")
    hud.put(Figure("geranium"), (96, 160))
    hud.move_figure("player", (104, 94), frame=1)
    hud.say("The key is on the table! Awk!", "parrot_face", 1)
    hud.step()
    panels = []
    for caption, buffer in zip(CAPTIONS, (hud.aux, hud.back, hud.front), strict=True):
        panel = np.pad(buffer, ((16, 3), (3, 3)), constant_values=paint.INK)
        fill_mask(panel, text_mask(hud.assets.font("balloon"), caption), 4, 2, paint.PAPER)
        panels.append(panel)
    palette = np.array(hud["front"][Canvas].palette)
    write_png(PICTURE, palette[np.hstack(panels)].repeat(2, 0).repeat(2, 1))


if __name__ == "__main__":
    main()
