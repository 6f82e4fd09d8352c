"""One island for each of our regions, as world files of version 1.5."""

import random

import numpy as np

from ecs_hud.components.blupi.tables import FOG_QUARTERS, SIGHT
from ecs_hud.formats.blupi.records import file_layout, header_sizes
from ecs_hud.systems.isometric import read_sight
from tools.art.blupi import folk, ground, things
from tools.art.blupi.brush import noise

# By tile.
_VILLAGE = {
    (49, 48): things.HUT, (51, 48): things.TOWER, (49, 50): things.PLANKS, (53, 50): things.STONES,
    (51, 52): things.FRUIT, (52, 53): things.FRUIT, (49, 47): things.FLAG, (48, 49): things.FLOWERS,
    (47, 49): things.TREES[4], (47, 50): things.TREES[1], (47, 51): things.TREES[3],
    (48, 47): things.TREES[5], (49, 46): things.TREES[2], (48, 48): things.BUSHES[1],
    (54, 51): things.ROCKS[1], (53, 54): things.FLOWERS, (54, 53): things.TREES[0],
}  # fmt: skip
_PAVED = (49, 48), (50, 48), (51, 48), (50, 49)
_FIELDS = (51, 52), (52, 53), (52, 52), (51, 53)
_CAMPFIRE = 51, 50
# Cell, eighths of a turn, and energy.
_ISLANDERS = ((101, 99), 1, 4000), ((100, 103), 0, 3100), ((105, 102), 3, 800), ((100, 96), 2, 3600)
_EXPLORED = (96, 112), (88, 118), (104, 118), (84, 104), (78, 94), (112, 114)
_CRABS = (101, 107), (86, 88), (118, 106), (108, 84)


def island(region: int) -> bytes:
    file = np.zeros(1, file_layout(5))
    header, tiles = file["header"][0], file["tiles"][0]
    header["version"], header["sizes"] = (1, 5), header_sizes(5)
    header["corner"], header["number"], header["region"] = (89, 96), region, region
    tiles["floor_channel"], tiles["animation"], tiles["worker"] = 1, -1, -1
    tiles["floor"] = _floors(region)
    tiles["object"] = _objects(tiles["floor"], region)
    tiles["object_channel"] = np.where(tiles["object"] < 0, -1, 2)
    tiles["fog"] = _fog()
    _add_characters(file["characters"][0], tiles)
    fire = file["animations"][0][0]
    fire["used"], fire["cell"], fire["channel"] = 1, np.multiply(_CAMPFIRE, 2), 2
    fire["icon"], fire["cycle"], fire["steps"], fire["delay"] = -1, 1, 9999, 2
    tiles["animation"][_CAMPFIRE], tiles["fire"][_CAMPFIRE] = 0, 2
    return file.tobytes()


def _floors(region):
    """Land is chosen at the tiles' corners, and each tile takes the icon that joins its four."""
    x, y = np.indices((101, 101))
    is_land = np.hypot(x - 52, y - 47) < 11 + 12 * noise((101, 101), (5, 5), 20 + region)
    is_land &= np.hypot((x - 48) / 1.2, y - 55) > 3.4
    is_land[47:56, 46:52] = is_land[51:56, 52:56] = True
    icons = {land: icon for icon, land in ground.SHORES.items()}
    icons |= {"1111": ground.GRASS, "0000": ground.WATER}
    floors = np.zeros((100, 100), np.int16)
    while not floors.all():
        for tile in np.ndindex(floors.shape):
            corners = is_land[tile[0] : tile[0] + 2, tile[1] : tile[1] + 2]
            floors[tile] = icons.get("".join(str(int(one)) for one in corners.T.flat), 0)
            if not floors[tile]:  # No icon joins two opposite corners.
                corners[:] = True
                floors[:] = 0
                break
    floors[(floors == ground.GRASS) & (noise((100, 100), (2, 2), 9) > 0.6)] = ground.FLOWERY
    floors[tuple(zip(*_PAVED, strict=True))] = ground.PAVING
    floors[tuple(zip(*_FIELDS, strict=True))] = ground.EARTH
    return floors


def _objects(floors, region):
    dice, woods = random.Random(region), noise((100, 100), (3, 3), 30 + region)
    scattered = (*things.BUSHES, *things.ROCKS, things.FLOWERS, things.FRUIT, things.TREES[0])
    objects = np.full((100, 100), -1, np.int16)
    for x, y in np.argwhere(np.isin(floors, (ground.GRASS, ground.FLOWERY))):
        if woods[x, y] > 0.62:
            objects[x, y] = dice.choice(things.TREES)
        elif dice.random() < 0.12:
            objects[x, y] = dice.choice(scattered)
    objects[47:55, 47:55] = -1
    for tile, icon in _VILLAGE.items():
        objects[tile] = icon
    return objects


def _fog():
    quarters, sight = np.full((100, 100), 15, np.uint8), read_sight(SIGHT)
    for cell in (*(cell for cell, _, _ in _ISLANDERS), *_EXPLORED):
        x, y = (2 * ((part + 1) // 4) - len(sight) // 2 for part in cell)
        quarters[x : x + len(sight), y : y + len(sight)] &= sight
    return np.array([-1, *map(FOG_QUARTERS.index, range(1, 16))])[quarters]


def _add_characters(records, tiles):
    people = [(0, cell, folk.STANDING + way, way, energy) for cell, way, energy in _ISLANDERS]
    dry = [(x, y) for x, y in _CRABS if tiles["floor"][x // 2, y // 2] != ground.WATER]
    crabs = [(1, cell, folk.CRAB, 0, 4000) for cell in dry]
    for record, (kind, cell, icon, way, energy) in zip(records, people + crabs, strict=False):
        record["used"], record["kind"], record["energy"] = 1, kind, energy
        record["cell"] = record["destination"] = cell
        record["channel"], record["icon"], record["facing"] = 4, icon, 16 * way
        record["carried_channel"] = record["work_total"] = record["repeat_level"] = -1
