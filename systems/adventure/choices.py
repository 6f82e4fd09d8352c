"""The buttons that lie over the balloons or the inventory's cells. They draw nothing."""

from itertools import zip_longest

from ecs_hud.components.adventure.content import Game
from ecs_hud.components.adventure.state import CHOICE, Choice, Inventory
from ecs_hud.components.boxes import Extent
from ecs_hud.components.controls import Button
from ecs_hud.components.placement import Anchor, Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.adventure.balloons import spoken
from ecs_hud.systems.adventure.dialogue import balloons_of
from ecs_hud.systems.adventure.inventory import cells_of, entries_of
from ecs_hud.systems.adventure.scene import shown_page
from ecs_hud.systems.controls.pointing import element_among
from ecs_hud.systems.showing import numbered, show_if

#: Its number, its box and its label.
_Offer = tuple[int, Rect, str]


def choice_at(world: World, frame: Frame, position: Point | None) -> int | None:
    """The number of the text or the slot at a position."""
    place_choices(world, frame)
    element = element_among(world, Choice, position)
    return None if element is None else element[Choice].number


def place_choices(world: World, frame: Frame) -> None:
    """Give each balloon or cell a button, and hide the others."""
    offers = _offers(world)
    if not offers and not world[f"{CHOICE}_1"][Visibility].shown:
        return
    for element, offer in zip_longest(numbered(world, CHOICE), offers):
        if element and show_if(element, offer, "there are fewer things to choose from"):
            element[Choice].number, box, element[Button].label = offer
            element[Anchor].move_to(box.x, box.y)
            element[Extent].width, element[Extent].height = box.width, box.height


def _offers(world: World) -> list[_Offer]:
    if (page := shown_page(world)) is not None:
        balloons = balloons_of(world, page).items()
        return [(index, one.inside, spoken(page.texts[index])) for index, one in balloons]
    inventory, style = world.single(Inventory), world.assets[Game].style
    if inventory.panel_at is None:
        return []
    labels = dict(enumerate(entries_of(inventory, style)))
    cells = enumerate(cells_of(inventory, style))
    return [(slot, cell, labels.get(slot, "Empty")) for slot, cell in cells]
