"""Writes the manual's picture of the composite: python -m tools.art.cockpit.manual"""

from ecs_hud.cli.cockpit import make_demo
from ecs_hud.formats.images import write_png
from ecs_hud.testing import picture
from tools.art.folders import IMAGES

if __name__ == "__main__":
    demo = make_demo(None)
    for _ in range(17 * 60):
        demo.update(1 / 60)
    write_png(IMAGES / "cockpit-composite.png", picture(demo.hud, output="composite"))
