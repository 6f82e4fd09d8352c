"""A small atlas in each form, packed by hand: a plain, a trimmed and a rotated frame."""

import json

import numpy as np

from ecs_hud.formats.images import write_png

FORMS = ("hash", "array", "phaser")
#: The red of each pixel; 0 is clear.
PACKED = [[1, 2, 3, 7, 11, 8], [4, 5, 6, 0, 12, 9], [0, 0, 0, 0, 13, 10]]
UNPACKED = [[[1, 2, 3], [4, 5, 6]], [[0, 0, 0], [0, 0, 7]], [[8, 9, 10], [11, 12, 13]]]


def _frame(area, kept, duration, rotated=False):
    return {
        "frame": dict(zip("xywh", area, strict=True)),
        "rotated": rotated,
        "trimmed": kept != (0, 0, 3, 2),
        "spriteSourceSize": dict(zip("xywh", kept, strict=True)),
        "sourceSize": {"w": 3, "h": 2},
        "duration": duration,
    }


def atlas(form="hash", image="hero.png"):
    frames = {
        "plain.png": _frame((0, 0, 3, 2), (0, 0, 3, 2), 100),
        "trimmed.png": _frame((3, 0, 1, 1), (2, 1, 1, 1), 300),
        "tourné.png": _frame((4, 0, 3, 2), (0, 0, 3, 2), 50, rotated=True),
    }
    listed = [{"filename": name, **frame} for name, frame in frames.items()]
    directions = "forward", "reverse", "pingpong", "pingpong_reverse"
    tags = [{"name": one, "from": 0, "to": 2, "direction": one} for one in directions]
    if form == "phaser":
        return {"textures": [{"image": image, "frames": listed}], "meta": {"frameTags": tags}}
    meta = {"image": image, "frameTags": tags}
    return {"frames": frames if form == "hash" else listed, "meta": meta}


def write(folder, data=None):
    folder.mkdir(exist_ok=True)
    red = np.array(PACKED, np.uint8)
    write_png(folder / "hero.png", np.dstack([red, red * 0, red * 0, np.sign(red) * 255]))
    (folder / "hero.json").write_text(json.dumps(data or atlas(), ensure_ascii=False), "utf-8")
    return folder / "hero.json"
