"""Writes the demo's pictures: all of them, or those named on the command line."""

import argparse
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from ecs_hud.demos.redguard.scenario import FOLDER, load_scenario
from tools.art.redguard import items
from tools.art.redguard.canvas import Picture
from tools.art.redguard.materials import AMBER, GOLD
from tools.art.redguard_demo import buildings, land, nature, props
from tools.art.redguard_demo.paints import PLASTER, TILES


def _icon(id: int) -> Picture:
    picture = items.icon(next(item for item in items.ITEMS if item.id == id))
    image = Image.fromarray(picture)
    return np.asarray(image.crop(image.getbbox()))


def _ground(place: str, sea: str) -> Picture:
    scenario = load_scenario()
    return land.ground(scenario.places[place], scenario, sea)


PAINTERS: dict[str, Callable[[], Picture]] = {
    "palm": partial(nature.palm, -26, 1),
    "young_palm": partial(nature.palm, 24, 5),
    "bush": nature.bush,
    "rock": nature.rock,
    "crab": lambda: np.hstack([nature.crab(step) for step in range(2)]),
    "fire": lambda: np.hstack([nature.fire(step) for step in range(4)]),
    "white_wall": partial(buildings.wall, PLASTER.colours, 1, "c83c30"),
    "ochre_wall": partial(buildings.wall, "583838 a87048 dca45c f4c880 fce8b0", 2, "187890"),
    "rose_wall": partial(buildings.wall, "583048 a86060 dc9080 f4b8a0 fce0c8", 1, "187890"),
    "gold_dome": partial(buildings.dome, GOLD),
    "blue_dome": partial(buildings.dome, TILES),
    "lighthouse": buildings.lighthouse,
    "column": buildings.column,
    "gate": buildings.gate,
    "well": buildings.well,
    "ship": props.ship,
    "boat": props.boat,
    "barrel": props.barrel,
    "post": props.post,
    "sign": props.sign,
    "chest": partial(props.chest, is_open=False),
    "open_chest": partial(props.chest, is_open=True),
    "master": props.master,
    "fisher": partial(props.person, TILES, AMBER, bearded=False),
    "sword": props.sword_in_hand,
    "badges": props.badges,
    "compass": partial(_icon, 0),
    "potion": partial(_icon, 4),
    "amulet": partial(_icon, 12),
    "harbour_sky": partial(
        land.sky, "f4e4c8 a8d4e4 5ca4dc 2c68b8", "a8b8d8 f4e8e0 fffcf4", "a4bccc 84a8b8", False
    ),
    "shrine_sky": partial(
        land.sky, "fcb070 d8687c 60408c 1c1c50", "f8a078 a85880 583c78", "a05878 68406c", True
    ),
    "harbour_ground": partial(_ground, "harbour", "f4fcf4 78dcc4 30b4bc 1c88b0 1868a0"),
    "shrine_ground": partial(_ground, "shrine", "f4c8c0 a088a8 686098 484884 343470"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.redguard_demo", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    (FOLDER / "art").mkdir(exist_ok=True)
    for name in parser.parse_args().names or PAINTERS:
        image, path = Image.fromarray(PAINTERS[name]()), FOLDER / "art" / f"{name}.png"
        if image.mode == "RGB":
            image = image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        image.save(path, optimize=True)
        print(f"{path.stat().st_size:>9,}  {path.name}")


if __name__ == "__main__":
    main()
