"""Finds the faults in a game's content, before any of it is played."""

import contextlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

import numpy as np

from ecs_hud.arguments import checked_text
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
from ecs_hud.ecs.fields import fields_of
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.geometry import Size
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.systems.adventure.figures import check_figure
from ecs_hud.systems.adventure.inventory import check_item
from ecs_hud.systems.adventure.overlays import overlay_names
from ecs_hud.systems.adventure.scene import find_picture

MAX_CYCLES = 6
MAX_ANSWERS = 16

_BRIGHTEST = 63
_NOWHERE = Location(background=np.zeros((0, 0), np.uint8), palette=np.zeros((0, 3), np.uint8))


class _Faults(list[str]):
    """Collects refusals, so that one fault does not hide the next."""

    def __init__(self, source: str) -> None:
        self._source = source

    @contextlib.contextmanager
    def noting(self, subject: str = "") -> Iterator[None]:
        try:
            yield
        except HudError as error:
            self.append(": ".join(filter(None, (str(self._source), subject, str(error)))))


def shared_faults(game: Game, locations: Collection[str]) -> list[str]:
    """The faults in what the locations of these names share, each with its file and remedy."""
    faults = _Faults(game.source)
    with faults.noting():
        _check_kinds(game, dict, "locations", "sheets", "items", "figures", "slides")
        _check_style(game.style)
        _check_sheets(game.sheets)
    if faults:
        return faults
    with faults.noting():
        _check_start(game.start, locations)
    for name, frame in (game.style.verbs | game.items).items():
        with faults.noting(f"The icon of {brief(name)}"):
            _check_icon(game, name, frame)
    for name, slide in game.slides.items():
        with faults.noting(f"Slide {brief(name)}"):
            _check_slide(game.style, slide)
    _check_figures(faults, game, _NOWHERE, game.figures, {})
    return faults


def location_faults(game: Game, name: str, location: Location) -> list[str]:
    """The faults of one location, in a game that has no `shared_faults`."""
    if not isinstance(name, str) or not name or not isinstance(location, Location):
        return [f"Give a name and a Location, not {brief(name)} and {brief(location)}."]
    faults = _Faults(location.source or f"Location {brief(name)}")
    with faults.noting():
        _check_kinds(location, dict, "zones", "figures", "sheets")
        _check_art(game.style, location)
    if faults:
        return faults
    with faults.noting():
        checked_text(location.comment, "The comment", MAX_BALLOON_LENGTH)
        Decoder().value(location.layers, tuple[Coordinate, Coordinate, Coordinate], "layers")
        _check_cycles(location)
    with faults.noting():
        _check_names(game, location.zones, game.figures | location.figures, MAX_ZONES)
    for zone_name, zone in location.zones.items():
        with faults.noting(f"Zone {brief(zone_name)}"):
            _check_zone(game, location, zone_name, zone)
    _check_figures(faults, game, location, location.figures, game.figures)
    return faults


def check_types(record: Any, kind: type, where: str) -> None:
    """Hold a dataclass from a host or a save to its annotations, as a file would be."""
    if not isinstance(record, kind):
        raise HudError(f"{where} must be a {kind.__name__}, not {brief(record)}.")
    Decoder().fields(kind, _plain(record), where)


def check_array(array: object, what: str, size: Size | None = None, top: int = 255) -> None:
    if not isinstance(array, np.ndarray) or array.ndim != 2 or array.dtype != np.uint8:
        raise HudError(f"{what} must be a two-dimensional array of uint8.")
    if size is not None and array.shape[::-1] != size:
        raise HudError(f"{what} is {array.shape[1]}x{array.shape[0]}. Make it {size[0]}x{size[1]}.")
    if array.size and array.max() > top:
        raise HudError(f"{what} holds the value {array.max()}. Use 0 to {top}.")


def _plain(value: Any) -> Any:
    """As a file would hold it, without the host's `extra`, or the arrays, which go by shape."""
    if is_dataclass(value):
        fields = {name: getattr(value, name) for name in fields_of(type(value)) if name != "extra"}
        return {
            name: _plain(one) for name, one in fields.items() if not isinstance(one, np.ndarray)
        }
    if isinstance(value, dict):
        return {key: _plain(one) for key, one in value.items()}
    if isinstance(value, list | tuple | set):
        return list(map(_plain, value))
    return value.item() if isinstance(value, np.generic) else value


def _check_kinds(record: object, kind: type, *names: str) -> None:
    for name in names:
        if not isinstance(value := getattr(record, name), kind):
            raise HudError(f"{name} must be a {kind.__name__}, not {brief(value)}.")


def _check_style(style: Style) -> None:
    check_types(style, Style, "style")
    _check_kinds(style, tuple, "size")
    if len(style.answers_x) > MAX_ANSWERS or len(style.verbs) > style.slots:
        raise HudError(f"style: give at most {MAX_ANSWERS} answers_x, and a slot for each verb.")


def _check_start(start: str | None, locations: Collection[str]) -> None:
    if not locations:
        raise HudError("It has no location. Add a file such as hall.location.toml.")
    if start is not None:
        require_known("location", start, locations, "start")


def _check_icon(game: Game, name: str, frame: int) -> None:
    if name in game.items and name in game.style.verbs:
        raise HudError("It is both an item and a verb. Rename the item.")
    if ICONS in game.sheets:
        find_picture(game, _NOWHERE, ICONS, Decoder().value(_plain(frame), int, "its frame"))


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


def _check_slide(style: Style, slide: Slide) -> None:
    if not isinstance(slide, Slide):
        raise HudError(f"Give a Slide, not {brief(slide)}.")
    _check_palette(slide.palette, MAX_COLORS)
    check_array(slide.pixels, "Its picture", style.size, len(slide.palette) - 1)


def _check_art(style: Style, location: Location) -> None:
    _check_palette(location.palette, style.most_colors)
    check_array(location.background, "The background", style.size, len(location.palette) - 1)
    if location.depth is not None:
        check_array(location.depth, "The depth mask", style.size, NEAREST_LAYER)
    _check_sheets(location.sheets)


def _check_cycles(location: Location) -> None:
    if not isinstance(location.cycles, list | tuple) or len(location.cycles) > MAX_CYCLES:
        raise HudError(f"cycles must be a list of at most {MAX_CYCLES}.")
    for index, cycle in enumerate(location.cycles):
        check_types(cycle, ColorCycle, f"cycles[{index}]")
        if cycle.active and not cycle.first <= cycle.last < len(location.palette):
            raise HudError(
                f"cycles[{index}] runs from {cycle.first} to {cycle.last}. "
                f"Give the lower first, and stay below {len(location.palette)}."
            )


def _check_names(game: Game, names: Collection[str], taken: Collection[str], most: int) -> None:
    if len(names) > most:
        raise HudError(f"It has {len(names):,} zones or figures. Give at most {most} of each.")
    reserved = {"hud_clock", STATE, SCREEN, CURSOR, LABEL, PANEL, *overlay_names(game.style)}
    for name in names:
        if not isinstance(name, str) or not name or name in reserved or name in taken:
            raise HudError(
                f"The name {brief(name)} is empty, or belongs to a figure or to one of the kit's "
                "own elements. Choose another."
            )


def _check_figures(
    faults: _Faults,
    game: Game,
    location: Location,
    figures: Mapping[str, Any],
    taken: Collection[str],
) -> None:
    with faults.noting():
        _check_names(game, figures, taken, MAX_FIGURES)
    for name, figure in figures.items():
        with faults.noting():
            check_figure(game, location, name, figure)


def _check_zone(game: Game, location: Location, name: str, zone: Zone) -> None:
    check_types(zone, Zone, "zone")
    checked_text(zone.label, "A label", MAX_LABEL_LENGTH)
    checked_text(zone.text, "What a balloon says", MAX_BALLOON_LENGTH)
    left, top, right, bottom = zone.limits
    if min(zone.limits) >= 0 and (right < left or bottom < top):
        raise HudError("Its limits are inside out. Give left, top, right and bottom.")
    if zone.sheet is not None:
        find_picture(game, location, zone.sheet, 1 if zone.kind == "door" else 0)
    if zone.detail is not None:
        find_picture(game, location, zone.detail)
    if zone.kind == "get":
        check_item(game, zone.item or name)
