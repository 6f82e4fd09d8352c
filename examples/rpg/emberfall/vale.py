"""The level: its places, what stands in it, and where one can walk."""

import json
from collections import defaultdict

from pygame import Vector2

from emberfall import ART

MIDDLE, CAMP, RUIN = Vector2(640, 640), Vector2(600, 860), Vector2(680, 450)
POND, GRAVES = Vector2(410, 620), Vector2(900, 680)
PLACES = {"camp": CAMP, "ruin": RUIN, "pond": POND, "graves": GRAVES}
PROPS = [(kind, Vector2(x, y)) for kind, x, y in json.loads((ART / "props.json").read_bytes())]

_EDGE, _SHORE, _CELL = 430, 90, 32
_GIRTHS = dict.fromkeys(("oak", "elm", "maple", "pine", "fir", "rock", "pillar", "stump"), 13)
_GIRTHS |= {"tent": 30, "hearth": 16, "brazier": 9, "crystal": 10, "grave": 8}
_OBSTACLES = defaultdict(list)
for _kind, _at in PROPS:
    if _kind in _GIRTHS:
        for _x in -1, 0, 1:
            for _y in -1, 0, 1:
                _OBSTACLES[_at.x // _CELL + _x, _at.y // _CELL + _y].append((_at, _GIRTHS[_kind]))


def walkable(at: Vector2) -> Vector2:
    """The nearest place that is in the vale, and in no tree or water."""
    for middle, girth in (POND, _SHORE), *_OBSTACLES[at.x // _CELL, at.y // _CELL]:
        if 0 < at.distance_to(middle) < girth:
            at = middle + (at - middle).normalize() * girth
    return MIDDLE.move_towards(at, _EDGE)


def place_at(at: Vector2) -> str:
    return next((name for name, middle in PLACES.items() if at.distance_to(middle) < 160), "vale")
