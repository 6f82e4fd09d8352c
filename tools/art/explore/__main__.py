"""Writes the pictures beside the bundled rooms, whose TOML is edited in place instead."""

from collections.abc import Iterator

from ecs_hud.assets.image import Pixels
from ecs_hud.formats.images import write_png
from ecs_hud.kits.explore.hud import BUNDLED
from tools.art.explore import figures, tiles
from tools.art.explore.pixels import atlas


def pictures() -> Iterator[tuple[str, Pixels]]:
    yield "heroes.png", atlas(figures.heroes())
    yield "creatures.png", atlas(figures.creatures())
    yield "objects.png", atlas(figures.objects())
    for name, stone in tiles.STONES.items():
        yield f"{name}.png", atlas(tiles.tile_set(stone))


if __name__ == "__main__":
    for file, pixels in pictures():
        write_png(BUNDLED / file, pixels)
