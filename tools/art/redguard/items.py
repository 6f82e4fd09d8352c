"""The bundled items: their numbers, words and pictures."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.redguard import icons_gear as gear
from tools.art.redguard import icons_goods as goods
from tools.art.redguard.canvas import Canvas, Picture, edged

ICON_SIZE = (119, 83)
GENERAL, WEAPON, HAND_OBJECT, TORCH = range(4)


@dataclass(frozen=True)
class Item:
    """One entry of ITEM.INI. Its frame in both icon sets is its place in `ITEMS`."""

    id: int
    draw: Callable[[Canvas], None]
    name: str
    description: str
    type: int = GENERAL
    most: int = 99
    in_world: int = 10000
    at_start: int = 0

    @property
    def name_label(self) -> str:
        """The RTX label of its name."""
        return f"?n{self.id:02}"

    @property
    def description_label(self) -> str:
        """The RTX label of its description."""
        return f"?d{self.id:02}"


ITEMS = (
    Item(0, gear.compass, "COMPASS", "IT HAS NEVER ONCE POINTED AT TREASURE.", most=1, in_world=1),
    Item(1, gear.sabre, "SABRE", "CURVED, KEEN AND PAID FOR.", WEAPON, most=1, in_world=1),
    Item(2, goods.gold, "GOLD", "WELCOME IN EVERY PORT.", most=500, in_world=1000000, at_start=52),
    Item(3, gear.key, "BRASS KEY", "SOMEWHERE A LOCK IS MISSING IT."),
    Item(4, goods.health_potion, "HEALTH POTION", "IT CLOSES WOUNDS.", most=10000, at_start=5),
    Item(5, goods.strength_potion, "STRENGTH POTION", "ONE SIP, AND ANCHORS FEEL LIGHT."),
    Item(6, goods.ironskin_potion, "IRONSKIN POTION", "IT TASTES OF NAILS."),
    Item(7, gear.rope, "ROPE", "TEN FATHOMS OF GOOD HEMP."),
    Item(8, goods.gem, "EMERALD", "AS GREEN AS SHOAL WATER."),
    Item(9, gear.shovel, "SHOVEL", "THE OTHER HALF OF ANY MAP.", HAND_OBJECT),
    Item(10, gear.spyglass, "SPYGLASS", "IT BRINGS TROUBLE CLOSER."),
    Item(11, goods.book, "BOOK OF TIDES", "THE LAST PAGE IS TORN OUT."),
    Item(12, goods.amulet, "SUN AMULET", "WARM, EVEN AT NIGHT."),
    Item(13, goods.bread, "BREAD", "BAKED THIS WEEK, OR NEARLY."),
    Item(14, gear.bell, "SHIP'S BELL", "ALL THAT CAME ASHORE."),
    Item(18, goods.letter, "LETTER", "THE SEAL IS NOT ONE YOU KNOW."),
    Item(45, gear.torch, "TORCH", "PITCH AND RAG ON A STICK.", TORCH),
    Item(83, goods.island_map, "ISLAND MAP", "SOMEBODY HAS MARKED A CROSS."),
)


def icon(item: Item) -> Picture:
    """The item as the HUD and the inventory show it."""
    canvas = Canvas(*ICON_SIZE)
    canvas.place(*gear.CENTRE)
    item.draw(canvas)
    return canvas.picture()


def highlighted(picture: Picture) -> Picture:
    """An icon brightened and haloed, for the inventory's cursor."""
    lit = picture.copy()
    lit[..., :3] = 255 * (picture[..., :3] / 255) ** 0.8
    return edged(edged(edged(lit, "fff0a0", corners=True), "e09c28"), "74380c")
