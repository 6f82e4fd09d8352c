"""Finds the faults in a game's content, before any of it is played."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from ecs_hud.base.codec import Decoder
from ecs_hud.base.errors import HudError, brief, unknown
from ecs_hud.base.fields import fields_of
from ecs_hud.base.geometry import Size
from ecs_hud.components.adventure.content import (
    ICONS,
    MAX_BALLOON_LENGTH,
    MAX_COLORS,
    MAX_FIGURES,
    MAX_LABEL_LENGTH,
    MAX_ZONES,
    NEAREST_LAYER,
    ColorCycle,
    Coordinate,
    Game,
    Location,
    Sheets,
    Slide,
    Zone,
)
from ecs_hud.components.adventure.state import CURSOR, LABEL, PANEL, SCREEN, STATE
from ecs_hud.components.adventure.style import Style
from ecs_hud.systems.adventure.figures import check_figure, check_text
from ecs_hud.systems.adventure.inventory import check_item
from ecs_hud.systems.adventure.overlays import overlay_names
from ecs_hud.systems.adventure.scene import find_picture

MAX_CYCLES = 6
MAX_ANSWERS = 16
_BRIGHTEST = 63
_NOWHERE = Location(background=np.zeros((0, 0), np.uint8), palette=np.zeros((0, 3), np.uint8))

Check = Callable[[], object]


def game_faults(game: Game) -> Iterator[str]:
    """Every fault, each with its file and remedy."""
    yield from shared_faults(game, game.locations)
    for name, location in game.locations.items():
        yield from location_faults(game, name, location)


def shared_faults(game: Game, locations: Collection[str]) -> Iterator[str]:
    """The faults in what the locations of these names share."""
    basics = [partial(_check_style, game.style), partial(_check_sheets, game.sheets)]
    faults = list(_faults(game.source, basics))
    yield from faults or _faults(game.source, _shared_checks(game, locations))


def location_faults(game: Game, name: str, location: Location) -> Iterator[str]:
    if not isinstance(name, str) or not name or not isinstance(location, Location):
        yield f"Give a name and a Location, not {brief(name)} and {brief(location)}."
        return
    where = location.source or f"Location {brief(name)}"
    faults = list(_faults(where, [partial(_check_art, game.style, location)]))
    yield from faults or _faults(where, _location_checks(game, location))


def check_types(record: Any, kind: type, where: str) -> None:
    """Hold a dataclass that a host has made to its annotations, as a file would be."""
    if not isinstance(record, kind):
        raise HudError(f"{where} must be a {kind.__name__}, not {brief(record)}.")
    values = {name: getattr(record, name) for name in fields_of(kind) if name != "extra"}
    Decoder().fields(kind, values, where)


def check_array(array: object, what: str, size: Size | None = None, top: int = 255) -> None:
    if not isinstance(array, np.ndarray) or array.ndim != 2 or array.dtype != np.uint8:
        raise HudError(f"{what} must be a two-dimensional array of uint8.")
    if size is not None and array.shape[::-1] != size:
        raise HudError(f"{what} is {array.shape[1]}x{array.shape[0]}. Make it {size[0]}x{size[1]}.")
    if array.size and array.max() > top:
        raise HudError(f"{what} holds the value {array.max()}. Use 0 to {top}.")


def _faults(where: str, checks: Iterable[Check]) -> Iterator[str]:
    for check in checks:
        try:
            check()
        except HudError as error:
            yield f"{where}: {error}"


def _shared_checks(game: Game, locations: Collection[str]) -> Iterator[Check]:
    yield partial(_check_start, game.start, locations)
    for name, frame in (game.style.verbs | game.items).items():
        yield partial(_check_icon, game, name, frame)
    for name, slide in game.slides.items():
        yield partial(_check_slide, game.style, name, slide)
    yield partial(_check_names, game, {}, game.figures)
    for name, figure in game.figures.items():
        yield partial(check_figure, game, _NOWHERE, name, figure)


def _location_checks(game: Game, location: Location) -> Iterator[Check]:
    yield partial(check_text, location.comment, "The comment", MAX_BALLOON_LENGTH)
    yield partial(
        Decoder().value, location.layers, tuple[Coordinate, Coordinate, Coordinate], "layers"
    )
    yield partial(_check_cycles, location)
    yield partial(_check_names, game, {**game.figures, **location.figures}, location.zones)
    yield partial(_check_names, game, game.figures, location.figures)
    for name, zone in location.zones.items():
        yield partial(_check_zone, game, location, name, zone)
    for name, figure in location.figures.items():
        yield partial(check_figure, game, location, name, figure)


def _check_style(style: Style) -> None:
    check_types(style, Style, "style")
    if len(style.answers_x) > MAX_ANSWERS or len(style.verbs) > style.slots:
        raise HudError(f"style: give at most {MAX_ANSWERS} answers_x, and a slot for each verb.")


def _check_start(start: str | None, locations: Collection[str]) -> None:
    if not locations:
        raise HudError("It has no location. Add one, in a file named as hall.location.toml is.")
    if start is not None and start not in list(locations):
        raise unknown("location", start, locations, "start")


def _check_icon(game: Game, name: str, frame: int) -> None:
    if name in game.items and name in game.style.verbs:
        raise HudError(f"{brief(name)} is both an item and a verb. Rename the item.")
    try:
        if ICONS in game.sheets:
            find_picture(game, _NOWHERE, ICONS, Decoder().value(frame, int, "its frame"))
    except HudError as error:
        raise HudError(f"The icon of {brief(name)}: {error}") from error


def _check_sheets(sheets: Sheets) -> None:
    for name, frames in sheets.items():
        if not isinstance(frames, list | tuple) or not frames:
            raise HudError(f"The sheet {brief(name)} must be a list of at least one frame.")
        for number, frame in enumerate(frames):
            check_array(frame, f"Frame {number} of the sheet {brief(name)}")


def _check_palette(palette: Any, most: int) -> None:
    check_array(palette, "The palette", top=_BRIGHTEST)
    if palette.shape[1] != 3 or not 1 <= len(palette) <= most:
        raise HudError(f"The palette must have 1 to {most} colours, each of three channels.")


def _check_slide(style: Style, name: str, slide: Slide) -> None:
    if not isinstance(slide, Slide):
        raise HudError(f"The slide {brief(name)} must be a Slide, not {brief(slide)}.")
    _check_palette(slide.palette, MAX_COLORS)
    check_array(slide.pixels, f"The slide {brief(name)}", style.size, len(slide.palette) - 1)


def _check_art(style: Style, location: Location) -> None:
    _check_palette(location.palette, style.most_colors)
    check_array(location.background, "The background", style.size, len(location.palette) - 1)
    if location.depth is not None:
        check_array(location.depth, "The depth mask", style.size, NEAREST_LAYER)
    _check_sheets(location.sheets)


def _check_cycles(location: Location) -> None:
    if len(location.cycles) > MAX_CYCLES:
        raise HudError(f"It has {len(location.cycles)} cycles. Give at most {MAX_CYCLES}.")
    for index, cycle in enumerate(location.cycles):
        check_types(cycle, ColorCycle, f"cycles[{index}]")
        if cycle.active and not cycle.first <= cycle.last < len(location.palette):
            raise HudError(
                f"cycles[{index}] runs from {cycle.first} to {cycle.last}. "
                f"Give the lower first, and stay below {len(location.palette)}."
            )


def _check_names(game: Game, taken: Mapping[str, object], named: Mapping[str, object]) -> None:
    if len(named) > min(MAX_ZONES, MAX_FIGURES):
        raise HudError(f"The limits are {MAX_ZONES} zones and {MAX_FIGURES} figures. Use fewer.")
    reserved = {"hud_clock", STATE, SCREEN, CURSOR, LABEL, PANEL, *overlay_names(game.style)}
    for name in named:
        if not isinstance(name, str) or not name or name in reserved or name in taken:
            raise HudError(
                f"The name {brief(name)} is empty, or belongs to a figure or to one of the kit's "
                "own elements. Choose another."
            )


def _check_zone(game: Game, location: Location, name: str, zone: Zone) -> None:
    check_types(zone, Zone, f"Zone {brief(name)}")
    try:
        check_text(zone.label, "A label", MAX_LABEL_LENGTH)
        check_text(zone.text, "What a balloon says", MAX_BALLOON_LENGTH)
        left, top, right, bottom = zone.limits
        if min(zone.limits) >= 0 and (right < left or bottom < top):
            raise HudError("Its limits are inside out. Give left, top, right and bottom.")
        if zone.sheet is not None:
            find_picture(game, location, zone.sheet, 1 if zone.kind == "door" else 0)
        if zone.detail is not None:
            find_picture(game, location, zone.detail)
        if zone.kind == "get":
            check_item(game, zone.item or name)
    except HudError as error:
        raise HudError(f"Zone {brief(name)}: {error}") from error
