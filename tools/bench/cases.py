"""The list of cases. Each is a function from the command's options to rows."""

import importlib

from tools.bench.harness import Options, Row

SCENES = ("idle", "busy", "crowd", "plates", "markers", "damage", "log", "fade", "minimap")

#: What docs/performance.md shows: a module here, its function, and any first argument.
PUBLISHED: dict[str, tuple[str, ...]] = {
    **{scene: ("loops", "against_the_loop", scene) for scene in SCENES},
    "overlay": ("loops", "overlay"),
    "rpg": ("rpg", "run"),
    "gl": ("gl", "run"),
    "spawn": ("scaling", "spawn_and_delete"),
    "row": ("scaling", "one_row"),
    **{work: ("release", "frame_cost", work) for work in ("typewriter", "gauge")},
    "build": ("release", "build_cost"),
    "import": ("release", "import_cost"),
    "kits": ("release", "kits"),
}
#: These run only by name: each kit against its own rivals, what must not grow, and a GPU.
OTHERS: dict[str, tuple[str, ...]] = {
    name: (name, "run")
    for name in ("redguard", "blupi", "cockpit", "adventure", "explore", "footprint", "gl_frames")
}
CASES = PUBLISHED | OTHERS


def run_case(name: str, options: Options) -> list[Row]:
    module, function, *arguments = CASES[name]
    case = getattr(importlib.import_module(f"tools.bench.{module}"), function)
    return list(case(*arguments, options))
