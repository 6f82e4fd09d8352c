"""Each kit's calls, with one argument at a time made absurd."""

import contextlib

import pytest

from ecs_hud import HudError
from ecs_hud.cli.kits import commands_of
from ecs_hud.testing import picture

pytestmark = pytest.mark.filterwarnings("ignore::ecs_hud.HudWarning")

NAN = float("nan")
ABSURD = [NAN, -1, 1e300, 10**400, None, "x\0", object(), (NAN, 1), (10**30, -1), [[]]]

# Valid calls. A name that ends in "=" is assigned to.
CALLS = {
    "redguard": {
        "add_item": (4, 1),
        "drop_item": (4, 1),
        "select_item": (4,),
        "use_item": (4,),
        "activate": ("door",),
        "show_bitmap": (0, 1),
        "add_log": ("log1",),
        "say": ("xwel",),
        "open_topics": ([],),
        "screen=": (None,),
    },
    "blupi": {
        "load_world": (None,),
        "corner=": ((98, 98),),
        "center_on": ((98, 98),),
        "hover": ((300, 300),),
        "move_character": (0, (100, 100)),
        "select": ([0],),
        "animate": ((100, 100),),
        "open_menu": ([], (300, 300)),
        "cursor=": (None,),
        "write": ("note", "text", (9, 9), "white"),
    },
    "cockpit": {"vehicle=": (None,), "mode=": (1,), "add_threat": (1, 1), "inks": ("heat",)},
    "adventure": {
        "enter": ("parlour",),
        "hover": ((9, 9),),
        "put": ("player", (9, 9)),
        "move_figure": ("player", (9, 9), 1),
        "add_item": ("key",),
        "held=": (None,),
        "say": ("text", "face", 0),
        "ask": (["a"], [0]),
        "choose": (0,),
        "describe": ("text", None),
        "show_slide": ("title",),
    },
    "explore": {
        "walk": ((1, 0), "hero/0"),
        "operate": ((7, 7), "hero/0"),
        "use": (5, (7, 7)),
        "hit": (1, (7, 7)),
        "hit_entropy": (1, (7, 7)),
        "hurt": ("hero/1", 1),
        "choose_party": ([0],),
        "travel": (1, (9, 10)),
    },
}


def call(hud, name, arguments):
    if name.endswith("="):
        setattr(hud, name[:-1], *arguments)
    else:
        getattr(hud, name)(*arguments)


@pytest.mark.parametrize(("kit", "name"), [(kit, name) for kit in CALLS for name in CALLS[kit]])
def test_an_absurd_argument_is_refused_or_played_on_with(kit, name):
    hud, valid = commands_of(kit).make_hud(None), CALLS[kit][name]
    assert hasattr(hud, name.rstrip("="))
    hud.step()
    for index in range(len(valid)):
        for value in ABSURD:
            with contextlib.suppress(HudError):
                call(hud, name, (*valid[:index], value, *valid[index + 1 :]))
            hud.step()
    picture(hud, (64, 48))
    hud.restore(hud.snapshot())
