"""The elements that every adventure has."""

from ecs_hud.components import Anchor, Button, Canvas, ClickThrough, Extent, Layer, Visibility
from ecs_hud.components.adventure.content import MAX_FIGURES, Figure
from ecs_hud.components.adventure.state import (
    ANSWER,
    BALLOON,
    CHOICE,
    CURSOR,
    LABEL,
    PANEL,
    SCREEN,
    SLIDE,
    STATE,
    Aux,
    Choice,
    Cutout,
    Dialogue,
    Hover,
    Inventory,
    Palette,
    Place,
    ZoneFlags,
)
from ecs_hud.components.adventure.style import Style
from ecs_hud.hud import Hud
from ecs_hud.systems.adventure.mouse import CLICK
from ecs_hud.systems.adventure.overlays import overlay_names
from ecs_hud.systems.adventure.pictures import CLEAR

STATE_KINDS = (Place, Aux, Palette, Hover, Inventory, Dialogue)

#: The host's own elements, at Layer 0, come between these.
_SCREEN_ORDER, _CURSOR_ORDER = -1000, 1_000_000


def spawn_elements(hud: Hud, style: Style) -> None:
    hud.register(Figure, ZoneFlags)
    hud.spawn(STATE, *(kind() for kind in STATE_KINDS))
    hud.spawn(SCREEN, Anchor(), Canvas(), Visibility(), Layer(_SCREEN_ORDER), saved=False)
    pointer = Anchor(pin="center"), Canvas(), Visibility(False), Layer(_CURSOR_ORDER)
    hud.spawn(CURSOR, *pointer, ClickThrough(), saved=False)
    spawn_choices(hud, style)
    for order, name in enumerate([LABEL, PANEL, *overlay_names(style)], 4 * MAX_FIGURES):
        cutout = Cutout("back" if name in (LABEL, PANEL) else "front", transparent=_clear_in(name))
        hud.spawn(name, cutout, Visibility(False), Layer(order), saved=False)


def spawn_choices(hud: Hud, style: Style) -> None:
    """Add the buttons that are not there."""
    cells = -(-style.slots // style.slots_per_row) * style.slots_per_row
    for number in range(1, max(cells, len(style.answers_x)) + 1):
        if (name := f"{CHOICE}_{number}") not in hud:
            button = Anchor(parent=SCREEN), Extent(), Button(CLICK, look=False), Choice()
            hud.spawn(name, *button, Visibility(False), saved=False)


def _clear_in(element: str) -> int | None:
    if element in (PANEL, SLIDE):
        return None
    return CLEAR if element in (LABEL, BALLOON) or element.startswith(ANSWER) else 0
