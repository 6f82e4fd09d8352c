"""What every rule asks about the scene: its content, and what covers it."""

from collections.abc import Sequence

from ecs_hud.assets.image import frame_of
from ecs_hud.components.adventure.content import Game, Indices, Location
from ecs_hud.components.adventure.state import Cutout, Dialogue, Inventory, Page, Palette, Place
from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import require_known, unknown
from ecs_hud.systems.showing import show_unless

UNDER_SLIDE = "a slide covers the scene"


def current_location(world: World) -> Location:
    return find_location(world.assets[Game], world.single(Place).location)


def find_location(game: Game, name: str) -> Location:
    return game.locations[require_known("location", name, game.locations)]


def try_sheet(game: Game, location: Location, name: str) -> Sequence[Indices] | None:
    return location.sheets.get(name) or game.sheets.get(name)


def find_picture(game: Game, location: Location, sheet: str, frame: float = 0) -> Indices:
    """One frame of a sheet, or a HudError that names it."""
    frames = try_sheet(game, location, sheet) if isinstance(sheet, str) else None
    if frames is None:
        raise unknown("sheet", sheet, [*location.sheets, *game.sheets])
    return frame_of(frames, sheet, frame)


def depth_layer(location: Location, y: int) -> int:
    """The layer of something that stands at this height of the screen."""
    first, second, third = location.layers
    return 0 if y < first else 1 if y < second else 2 if y < third else 3


def shown_page(world: World) -> Page | None:
    """The page that is up. Pages wait behind a slide."""
    pages = world.single(Dialogue).pages
    return pages[0] if pages and world.single(Place).slide is None else None


def interruption(world: World) -> str:
    """What stops the scene and takes the mouse; empty if nothing does."""
    if world.single(Place).slide is not None:
        return UNDER_SLIDE
    if world.single(Dialogue).pages:
        return "a balloon is up"
    if world.single(Palette).fade_seconds is not None:
        return "the colours are fading in"
    return "" if world.single(Inventory).panel_at is None else "the inventory is open"


def show(element: Entity, picture: Indices, x: int, y: int) -> None:
    cutout = element[Cutout]
    cutout.picture, cutout.x, cutout.y = picture, x, y
    show_unless(element[Visibility], "")
