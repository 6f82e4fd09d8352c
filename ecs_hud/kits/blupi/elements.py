"""The screen's elements. They are spawned back to front within each layer."""

from collections.abc import Sequence

import numpy as np

from ecs_hud.assets.image import Pixels
from ecs_hud.components import (
    Anchor,
    Button,
    Canvas,
    ClickThrough,
    Clip,
    Extent,
    Layer,
    Scene,
    Sprite,
    Text,
    Visibility,
)
from ecs_hud.components.blupi import layout, tables
from ecs_hud.components.blupi.interface import ActionMenu, Display, Glide, Grab, Hover, Spot
from ecs_hud.components.blupi.layout import HALF_ICONS, MAP, VIEWPORT, WORLD_SHAPE, Channel
from ecs_hud.components.blupi.world import Level, TileStates
from ecs_hud.components.isometric import Fog, FogStyle, IsoCamera, IsoMap, IsoStyle, Minimap
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point, Rect
from ecs_hud.hud import Hud
from ecs_hud.systems.blupi.buttons import ARROW_DOWN
from ecs_hud.systems.blupi.floors import BLACK
from ecs_hud.systems.blupi.labels import spaced
from ecs_hud.systems.blupi.minimap import PALETTES, RED
from ecs_hud.systems.blupi.objects import OBJECT_SIDE

BACKDROP_LAYER, MAP_LAYER, PANEL_LAYER, MENU_LAYER, CAPTION_LAYER, CURSOR_LAYER = range(-50, 10, 10)

_SHEETS = layout.SHEETS[0]
# The map covers the rest of the backdrop, so drawing that would be a waste.
_AROUND_VIEWPORT = {
    "backdrop": Rect(0, 0, 144, 480),
    "backdrop_top": Rect(144, 0, 480, 15),
    "backdrop_bottom": Rect(144, 465, 480, 15),
    "backdrop_right": Rect(624, 0, 16, 480),
}
_HOVERED_SLOT = 112
_MINIMAP_FRAME = Rect(55, 56, 18, 17)
_COMPASS = (("north", 72, 17), ("south", 72, 126), ("west", 14, 70), ("east", 129, 70))


def spawn_elements(hud: Hud) -> None:
    """Set up the state of an empty world, and all that shows it."""
    hud.spawn("interface", Display(), Hover(), Grab(), Glide(), ActionMenu())
    for name, rect in _AROUND_VIEWPORT.items():
        _spawn_patch(hud, name, rect, BACKDROP_LAYER)
    _spawn_map(hud)
    _spawn_minimap(hud)
    _spawn_statistics(hud)
    _spawn_buttons_and_gauges(hud)
    _spawn(hud, "menu", MENU_LAYER, Anchor(), Scene((0, 0), background=None))
    _spawn(hud, "menu_label", MENU_LAYER, Anchor(), Text(font="white"))
    _spawn_captions(hud)
    spawn_spots(hud)
    cursor = Sprite(_SHEETS[Channel.BLUPI], None)
    _spawn(hud, "cursor", CURSOR_LAYER, Anchor(), cursor, ClickThrough())


def write_caption(world: World, name: str, text: str, at: Point, font: str, centered: bool) -> None:
    """Spawn a caption of the host's, or change the one of that name."""
    pitch = world.assets.font(font).line_height // 2
    caption = Text(spaced(text), font, align="center" if centered else "left", line_height=pitch)
    element = world[name] if name in world else world.spawn(name, Layer(CAPTION_LAYER))
    world.add_component(element, Anchor(*at, pivot="top" if centered else None, pin="center"))
    world.add_component(element, caption)


def _spawn(hud: Hud, name: str, layer: int, anchor: Anchor, *parts: object) -> None:
    """Spawn an element that systems derive, so that saves leave it out."""
    # One pin keeps the screen in one piece at any HUD scale.
    anchor.pin = "center"
    hud.spawn(name, anchor, Layer(layer), Visibility(), *parts, saved=False)


def _spawn_map(hud: Hud) -> None:
    floors, objects, fire, workers = (np.zeros(WORLD_SHAPE, np.int16) for _ in range(4))
    state = (
        Level(),
        IsoCamera(),
        IsoMap(floors, objects),
        TileStates(fire, workers),
        Fog(np.zeros(WORLD_SHAPE, np.uint8)),
    )
    style = IsoStyle(
        _SHEETS[Channel.FLOOR],
        _SHEETS[Channel.OBJECT],
        layout.CELL_SIZE,
        cells_per_tile=2,
        margin=1,
        outside_floor=BLACK,
        headroom=OBJECT_SIDE,
    )
    hud.spawn(
        MAP,
        Anchor(VIEWPORT.x, VIEWPORT.y, pin="center"),
        Layer(MAP_LAYER),
        Scene((VIEWPORT.width, VIEWPORT.height)),
        style,
        FogStyle(_SHEETS[Channel.FOG], tables.FOG_QUARTERS),
        *state,
        saved=[type(part) for part in state],
    )
    tooltip = Text(font="white", line_height=8)
    _spawn(hud, "tooltip", MAP_LAYER, Anchor(), tooltip, Clip(*VIEWPORT))


def _spawn_minimap(hud: Hud) -> None:
    x, y, width, height = layout.MINIMAP
    floors, objects = _inks(tables.FLOOR_STRIPS), _inks(tables.OBJECT_STRIPS)
    minimap = Minimap(MAP, floors, objects, _MINIMAP_FRAME, frame_color=RED, alert_color=RED)
    canvas = Canvas(np.zeros((height, width), np.uint8), PALETTES[0])
    _spawn(hud, "minimap", PANEL_LAYER, Anchor(x, y), canvas, minimap)


def _inks(strips: Sequence[str]) -> Pixels:
    return np.array([list(map(tables.MINIMAP_INKS.index, strip)) for strip in strips], np.uint8)


def _spawn_statistics(hud: Hud) -> None:
    for number, rect in enumerate(layout.STAT_SLOTS):
        name, (x, y, _, _) = f"slot_{number}", rect
        _spawn_patch(hud, name, rect)
        _spawn(hud, f"{name}_frame", PANEL_LAYER, Anchor(x, y), Sprite(HALF_ICONS, _HOVERED_SLOT))
        _spawn_icon(hud, f"{name}_icon", (x, y - 5), None)
        count = Text(font="white", announce=False)
        _spawn(hud, f"{name}_count", PANEL_LAYER, Anchor(x + 34, y + 7), count)
    _spawn_patch(hud, "label_strip", layout.STAT_LABEL)
    _spawn(hud, "slot_label", PANEL_LAYER, Anchor(0, layout.STAT_LABEL.y), Text(font="white"))


def _spawn_patch(hud: Hud, name: str, rect: Rect, layer: int = PANEL_LAYER) -> None:
    """A piece of the backdrop. In the panel, each trims the icon above it."""
    _spawn(hud, name, layer, Anchor(rect.x, rect.y), Sprite(_SHEETS[Channel.BACK], crop=rect))


def _spawn_icon(hud: Hud, name: str, at: Point, icon: int | None, layer: int = PANEL_LAYER) -> None:
    _spawn(hud, name, layer, Anchor(*at), Sprite(_SHEETS[Channel.BUTTON], icon))


def _spawn_buttons_and_gauges(hud: Hud) -> None:
    for name, rect, icon in layout.PANEL_BUTTONS:
        _spawn_icon(hud, f"{name}_plate", (rect.x, rect.y), 0)
        _spawn_icon(hud, f"{name}_button", (rect.x, rect.y), icon)
    sheet = _SHEETS[Channel.GAUGE]
    for name, (x, y, _, _) in zip(("energy", "work"), layout.GAUGES, strict=True):
        gauge = f"{name}_gauge"
        _spawn(hud, gauge, PANEL_LAYER, Anchor(x, y), Sprite(sheet))
        _spawn(hud, f"{name}_level", PANEL_LAYER, Anchor(parent=gauge), Sprite(sheet))
        _spawn(hud, f"{name}_label", PANEL_LAYER, Anchor(y=4, parent=gauge), Text(font="white"))


def spawn_spots(hud: Hud) -> None:
    """What the pointer can be on. These draw nothing, as the game's areas are not its pictures'."""

    def spawn(name: str, rect: Rect, spot: Spot, label: str | None = None) -> None:
        is_menu = spot.part == "menu"
        anchor = Anchor(rect.x, rect.y, parent="menu" if is_menu else None)
        button = () if label is None else (Button("point", label=label, look=False),)
        layer = MENU_LAYER if is_menu else PANEL_LAYER if button else BACKDROP_LAYER
        if name not in hud:
            _spawn(hud, name, layer, anchor, Extent(rect.width, rect.height), spot, *button)

    spawn("map/area", VIEWPORT, Spot("map"))
    spawn("minimap/area", layout.MINIMAP, Spot("minimap"))
    for number, rect in enumerate(layout.GAUGES):
        spawn(f"gauge_{number}/area", rect, Spot("gauge", number))
    for number, rect in enumerate(layout.STAT_SLOTS):
        spawn(f"slot_{number}/button", rect, Spot("slot", number), "")
    for number, (name, rect, _) in enumerate(layout.PANEL_BUTTONS):
        spawn(f"{name}/button", rect, Spot("button", number), layout.BUTTON_LABELS[number])
    spawn("briefing/button", layout.BRIEFING, Spot("briefing"), "Briefing")
    square = Rect(0, 0, layout.BUTTON_SIDE, layout.BUTTON_SIDE)
    for number in range(layout.MAX_MENU_ACTIONS):
        spawn(f"menu/button_{number + 1}", square, Spot("menu", number), "")


def _spawn_captions(hud: Hud) -> None:
    paused = Text("Game paused", "white", label="Game paused")
    _spawn(hud, "paused", CAPTION_LAYER, Anchor(72, 20, pivot="top"), paused)
    _spawn(hud, "compass", CAPTION_LAYER, Anchor())
    for name, x, y in _COMPASS:
        letter = Text(name[0].upper(), "white", label=name[0], announce=False)
        _spawn(hud, name, CAPTION_LAYER, Anchor(x, y, pivot="top", parent="compass"), letter)
    _spawn_icon(hud, "briefing_tab", (364, -12), ARROW_DOWN, CAPTION_LAYER)
    hud.world.add_component(hud["briefing_tab"], ClickThrough())
    number = Text(font="big_digits")
    _spawn(hud, "mission_number", CAPTION_LAYER, Anchor(205, 100, pivot="top"), number)
