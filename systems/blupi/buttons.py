"""The panel's buttons, the briefing tab and the action menu."""

from itertools import zip_longest

from ecs_hud.components.blupi.interface import ActionMenu, Display, Grab, Hover, Spot
from ecs_hud.components.blupi.layout import BUTTON_SIDE, PANEL_BUTTONS, VIEWPORT, Channel
from ecs_hud.components.blupi.tables import ACTION_ICONS
from ecs_hud.components.controls import Button
from ecs_hud.components.drawables import Scene, Sprite, Text, Tile
from ecs_hud.components.placement import Anchor
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Rect
from ecs_hud.systems.blupi.terrain import sheets_of
from ecs_hud.systems.showing import numbered, show_if

ARROW_UP, ARROW_DOWN = 72, 74

_NORMAL, _PRESSED, _HOVERED, _DISABLED = 0, 1, 2, 4
_MOST_IN_ONE_COLUMN = 4
_LABEL_GAP, _LABEL_DROP = 4, 12
_BUTTON_SPOTS = [(name, Spot("button", n)) for n, (name, _, _) in enumerate(PANEL_BUTTONS)]


def show_buttons(world: World, frame: Frame) -> None:
    """Give each button the plate for its state, and light the briefing tab while it is hovered."""
    disabled = world.single(Display).disabled_buttons
    for name, spot in _BUTTON_SPOTS:
        world[f"{name}_plate"][Sprite].frame = _plate(world, spot, name in disabled)
        world[f"{name}/button"][Button].enabled = name not in disabled
    world["briefing_tab"][Sprite].frame = ARROW_DOWN + (world.single(Hover).spot.part == "briefing")


def _plate(world: World, spot: Spot, is_disabled: bool) -> int:
    if is_disabled:
        return _DISABLED
    if world.single(Hover).spot != spot:
        return _NORMAL
    return _PRESSED if world.single(Grab).spot == spot else _HOVERED


def menu_rects(menu: ActionMenu) -> list[Rect]:
    """Where the menu's buttons are: the first on the click, unless they would leave the view."""
    count = len(menu.actions)
    if not count:
        return []
    columns = 1 if count <= _MOST_IN_ONE_COLUMN else 2
    rows, side = -(-count // columns), BUTTON_SIDE
    x = min(max(menu.position[0] - side // 2, VIEWPORT.x), VIEWPORT.right - columns * side)
    y = min(max(menu.position[1] - side // 2, VIEWPORT.y), VIEWPORT.bottom - rows * side)
    return [Rect(x + n // rows * side, y + n % rows * side, side, side) for n in range(count)]


def place_menu(world: World) -> list[Rect]:
    """Show the menu with a button for each action, or hide it. Returns where the buttons are."""
    menu, element = world.single(ActionMenu), world["menu"]
    rects = menu_rects(menu)
    if show_if(element, rects, "no menu is open"):
        element[Anchor].x, element[Anchor].y, _, _ = first = rects[0]
        for one, rect, action in zip_longest(numbered(world, "menu/button"), rects, menu.actions):
            if show_if(one, rect, "the menu has fewer actions"):
                one[Anchor].x, one[Anchor].y = rect.x - first.x, rect.y - first.y
                one[Button].label = _label_of(world, action)
                one[Button].enabled = action not in menu.disabled
    return rects


def _label_of(world: World, action: str) -> str:
    label = action.replace("_", " ").capitalize()
    return str(world.assets.strings.get(label, label))


def show_menu(world: World, frame: Frame) -> None:
    """Lay out the action menu while it is open."""
    if not (rects := place_menu(world)):
        return
    menu, scene = world.single(ActionMenu), world["menu"][Scene]
    (left, top, _, _), sheet = rects[0], sheets_of(world)[Channel.BUTTON]
    scene.size = rects[-1].right - left, max(rect.bottom for rect in rects) - top
    scene.tiles = tuple(
        (Tile(sheet, icon), (rect.x - left, rect.y - top))
        for number, (action, rect) in enumerate(zip(menu.actions, rects, strict=True))
        for icon in (
            _plate(world, Spot("menu", number), action in menu.disabled),
            ACTION_ICONS[action],
        )
    )


def show_menu_label(world: World, frame: Frame) -> None:
    """Name the hovered action to the right of the menu, or to its left if there is no room."""
    menu, spot, element = world.single(ActionMenu), world.single(Hover).spot, world["menu_label"]
    if not show_if(element, spot.part == "menu", "the pointer is on no action"):
        return
    text, rects = element[Text], menu_rects(menu)
    text.text = _label_of(world, menu.actions[spot.number])
    width, x = frame.assets.text_width(text.font, text.text), rects[-1].right + _LABEL_GAP
    element[Anchor].x = x if x + width <= VIEWPORT.right else rects[0].x - _LABEL_GAP - width
    element[Anchor].y = rects[spot.number].y + _LABEL_DROP
