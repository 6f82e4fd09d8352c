"""Every public call of every kit, with one argument at a time made absurd."""

import contextlib
import inspect
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.components import Anchor
from ecs_hud.kits.adventure import Figure
from ecs_hud.kits.cockpit.hud import BUNDLED_CONFIG
from ecs_hud.testing import picture

pytestmark = pytest.mark.filterwarnings("ignore::ecs_hud.HudWarning")

NAN = float("nan")
NUMBERS = [NAN, -1, 1e300, 10**400, (NAN, 1), (10**30, -1), np.float32(1), np.int64(1)]
WRONG_TYPES = [None, "x\0", b"x", object(), [[]], {}, np.array([1, 2]), [np.array([1, 2])], 1j]
#: For kits to override, not for hosts to call.
HOOKS = {"check_save", "owns_input", "replaying"}


@dataclass
class Own:
    value: int = 0


# The arguments that stand while another is spoiled.
# A name that ends in "=" is assigned to, and a last dict holds keywords.
CALLS = {
    "hud": {
        "load_layout": ("layout.toml",),
        "unload_layout": ("layout.toml",),
        "spawn": ("own", Anchor(), {"saved": False, "whole": False}),
        "remove": ("nobody",),
        "add_language": ("de", "de.toml"),
        "language=": (None,),
        "bind": ("game", None),
        "offer": ("rank", len),
        "add_template": ("row", MappingProxyType({"label": [Anchor()]})),
        "spawn_copy": ("row",),
        "register": (Own,),
        "update": (0.1,),
        "step": (1,),
        "handle_event": (pygame.Event(pygame.KEYDOWN, key=pygame.K_e),),
        "press": ("use",),
        "release": ("use",),
        "hover": ((9, 9),),
        "type_text": ("a",),
        "focus=": (None,),
        "subscribe": (repr,),
        "unsubscribe": (repr,),
        "explain": ("hud_clock",),
        "resize": ((64, 48),),
        "draw": (pygame.Surface((64, 48)),),
        "preload": (pygame.Surface((64, 48)),),
        "overlay": ({"premultiplied": False, "bottom_up": False, "byte_order": "RGBA"},),
        "to_virtual": ((9, 9),),
        "hit_test": ((9, 9),),
        "rect_of": ("hud_clock",),
        "output": ("main",),
        "add_output": ("other", (9, 9), "fit"),
        "restore": ({},),
        "save": ("save.toml",),
        "load": ("save.toml",),
        "record": ("a.rec",),
    },
    "redguard": {
        "import_save": ("SAVEGAME.001",),
        "item_count": (4,),
        "add_item": (4, 1),
        "drop_item": (4, 1),
        "select_item": (4,),
        "use_item": (4,),
        "examine": (4, {"caption": True}),
        "end_examine": ({"close_inventory": False},),
        "start_loading": (1, {"fade": False}),
        "show_progress": (0.5,),
        "activate": ("door", 1, {"special": False, "torch": False, "on_rope_or_ledge": False}),
        "deactivate": (1,),
        "show_bitmap": (0, 1),
        "unshow_bitmap": (0,),
        "show_extra": (1, "compass", 0, (9, 9)),
        "hide_extra": (1,),
        "add_log": ("log1",),
        "say": ("xwel", {"by_player": False, "distance": 0}),
        "is_saying": (0,),
        "stop_saying": (0,),
        "speech": ("xwel",),
        "open_topics": ([],),
        "screen=": (None,),
        "handle_event": (pygame.Event(pygame.MOUSEBUTTONUP, button=1),),
    },
    "blupi": {
        "load_world": (None, {"resume": False}),
        "corner=": ((98, 98),),
        "center_on": ((98, 98),),
        "position_of": ((98, 98),),
        "cell_at": ((300, 300),),
        "tile_at": ((300, 300),),
        "hover": ((300, 300),),
        "add_character": ((100, 100), {"energy": 1}),
        "move_character": (0, (100, 100), {"energy": 1}),
        "remove_character": (0,),
        "select": ([0],),
        "tile": ((100, 100),),
        "set_tile": ((100, 100), {"floor": 1}),
        "is_blocked": ((100, 100),),
        "animate": ((100, 100),),
        "stop_animation": ((100, 100),),
        "open_menu": ([], (300, 300), []),
        "write": ("note", "text", (9, 9), "white", False),
        **{
            f"{name}=": (None,)
            for name in (
                *("cursor", "fog", "tick", "hard", "outlines", "edge_scrolling", "hover_icon"),
                *("tooltip", "highlights", "mission_number", "disabled_buttons"),
            )
        },
    },
    "cockpit": {
        "vehicle=": (None,),
        "mode=": (1,),
        "add_threat": (1, 1),
        "inks": ("heat",),
        "load_config": (BUNDLED_CONFIG, None),
        "explain": ("reticle",),
    },
    "adventure": {
        "area_of": ("player",),
        "enter": ("parlour",),
        "add_location": ("attic", None),
        "zone": ("key",),
        "set_zone": ("key", {"removed": False, "fixed": False, "locked": False, "open": False}),
        "target_at": ((9, 9),),
        "take": ("key",),
        "use_door": ("door",),
        "hover": ((9, 9),),
        "put": ("player", (9, 9), {"masked": False}),
        "figure": ("player",),
        "add_figure": ("twin", Figure("player")),
        "remove_figure": ("player",),
        "move_figure": ("player", (9, 9), 1),
        "add_item": ("key",),
        "drop_item": ("key",),
        "held=": (None,),
        "busy=": (False,),
        "pointer_drawn=": (False,),
        "say": ("text", "face", 0),
        "ask": (["a"], [0]),
        "choose": (0,),
        "describe": ("text", None),
        "examine": ("key",),
        "comment": ("text", {"ending": False}),
        "show_slide": ("title", {"until_click": True}),
        "explain": ("player",),
    },
    "explore": {
        "faced_tile": ("hero/0",),
        "character_at": ((7, 7),),
        "describe": ((7, 7),),
        "walk": ((1, 0), "hero/0"),
        "operate": ((7, 7), "hero/0"),
        "take": ((7, 7),),
        "use": (5, (7, 7), "hero/0"),
        "hit": (1, (7, 7), "hero/0"),
        "hit_entropy": (1, (7, 7), "hero/0"),
        "hurt": ("hero/1", 1),
        "kill": ("hero/1",),
        "choose_party": ([0],),
        "travel": (1, (9, 10)),
    },
}


def make(kit):
    return Hud() if kit == "hud" else commands_of(kit).make_hud(None)


def call(hud, name, arguments, keywords):
    if name.endswith("="):
        setattr(hud, name[:-1], *arguments)
    else:
        result = getattr(hud, name)(*arguments, **keywords)
        if name == "record":
            result.stop()


def spoiled(valid):
    """Each way of making one argument absurd. Flags go by their truth, which arrays lack."""
    has_keywords = isinstance(valid[-1], dict) and valid[-1]
    arguments, keywords = (valid[:-1], valid[-1]) if has_keywords else (valid, {})
    for value in NUMBERS + WRONG_TYPES:
        for index, was in enumerate(arguments):
            if not (isinstance(was, bool) and isinstance(value, np.ndarray)):
                yield (*arguments[:index], value, *arguments[index + 1 :]), keywords
        for key, was in keywords.items():
            if not (isinstance(was, bool) and isinstance(value, np.ndarray)):
                yield arguments, keywords | {key: value}


@pytest.mark.parametrize(("kit", "name"), [(kit, name) for kit in CALLS for name in CALLS[kit]])
def test_an_absurd_argument_is_refused_or_played_on_with(kit, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hud = make(kit)
    assert hasattr(hud, name.rstrip("="))
    hud.step()
    for arguments, keywords in spoiled(CALLS[kit][name]):
        with contextlib.suppress(HudError):
            call(hud, name, arguments, keywords)
        hud.step()
    picture(hud, (64, 48))
    hud.restore(hud.snapshot())


@pytest.mark.parametrize("kit", ["hud", *KITS])
def test_the_table_has_every_call_that_takes_an_argument(kit):
    members = {name: one for name, one in vars(type(make(kit))).items() if name[0] != "_"}
    methods = {
        name
        for name, member in members.items()
        if inspect.isfunction(member) and len(inspect.signature(member).parameters) > 1
    }
    setters = {
        f"{name}="
        for name, member in members.items()
        if getattr(member, "fset", hasattr(member, "__set__"))
    }
    assert (methods | setters) - HOOKS <= CALLS[kit].keys()


@pytest.mark.parametrize("kit", ["hud", *KITS])
def test_an_event_that_lacks_its_attributes_is_ignored_or_refused(kit):
    hud = make(kit)
    for kind in range(pygame.NUMEVENTS):
        if pygame.event.event_name(kind) not in ("Unknown", "UserEvent"):
            with contextlib.suppress(HudError):
                hud.handle_event(pygame.Event(kind))
    with pytest.raises(HudError, match="usual attributes"):
        hud.handle_event(pygame.Event(pygame.MOUSEBUTTONUP, pos=(1, 1)))
    hud.step()


def test_a_spawn_that_is_refused_leaves_no_element():
    hud = Hud()
    with pytest.raises(HudError, match="saved is True, False or some component types"):
        hud.spawn("own", Anchor(), saved="Anchor")
    assert "own" not in hud


@pytest.mark.parametrize("kit", KITS)
def test_an_absurd_folder_is_refused(kit):
    from_install = make(kit).from_install
    for value in NUMBERS + WRONG_TYPES:
        if value is not None:
            with pytest.raises(HudError):
                from_install(value)
