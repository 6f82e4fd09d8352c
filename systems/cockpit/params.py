"""The types that a keyword's function gives its parameters, which make its signature.

Plain `int`, `float` and `str` serve too, for a whole number, a number and a string.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any

from ecs_hud.components.cockpit.panel import EACH, Binding, Port
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError
from ecs_hud.formats.cockpit.config import Form
from ecs_hud.systems.cockpit.stencils import MAX_LENGTH, MAX_RADIUS, CellFont, Stencil
from ecs_hud.systems.cockpit.vehicle import LARGEST_NUMBER, MAX_CHARACTERS

__all__ = ["Count", "Ink", "Length", "Live", "LiveData", "LiveText", "Picture", "Radius"]

MAX_COUNT = 128


@dataclass(slots=True)
class Site:
    """What is known of a gauge while its arguments are prepared."""

    port: Port
    font: CellFont
    picture: Callable[[str], Stencil]
    #: The arguments before this one, prepared.
    arguments: list[Any] = field(default_factory=list)
    #: The largest extent of those arguments.
    extent: float = 1


@dataclass(frozen=True, slots=True)
class Parameter:
    """How one argument is written, checked and read."""

    #: None for one that the config does not write.
    form: Form | None
    #: When building: returns the argument to keep, or raises a HudError.
    prepare: Callable[[Any, Site], Any] = lambda value, _site: value
    #: When drawing: returns a binding's value to draw, or raises a ValueError or a TypeError.
    clean: Callable[[Any], Any] = lambda value: value
    #: About how many pixels across a prepared argument makes the gauge.
    extent: Callable[[Any, Site], float] = lambda _value, _site: 0


def finite(value: Any) -> float:
    """A number that is safe to compute with, or a ValueError or a TypeError."""
    if -LARGEST_NUMBER < value < LARGEST_NUMBER:
        return value  # type: ignore[no-any-return]
    if not math.isfinite(value):
        raise ValueError(value)
    return math.copysign(LARGEST_NUMBER, value)


def _of_type(kind: type) -> Callable[[Any], Any]:
    def clean(value: object) -> object:
        if not isinstance(value, kind):
            raise TypeError(value)
        return value

    return clean


_text, _list = _of_type(str), _of_type(tuple)


def _record(*cleaners: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    return lambda items: tuple([f(item) for f, item in zip(cleaners, _list(items), strict=True)])


def _list_of(clean: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    return lambda items: [clean(item) for item in _list(items)]


def _present(value: object) -> object:
    if value is None:
        raise TypeError(value)
    return value


def _ranged(low: float, high: float, form: Form = "integer", pixels: int = 0) -> Parameter:
    def prepare(value: float, _site: Site) -> float:
        between(low, high)(value)
        return value

    return Parameter(form, prepare, extent=lambda value, _site: value * pixels)


def _ink(ink: int, site: Site) -> int:
    if not 0 <= ink <= site.port.top:
        raise HudError(
            f"the port {site.port.name!r} has no ink {ink}. "
            f"Use 0 to {site.port.top}, or give the port more bits."
        )
    return ink


def _string(text: str, _site: Site) -> str:
    if len(text) > MAX_CHARACTERS:
        raise HudError(f"it has {len(text):,} characters. Use at most {MAX_CHARACTERS}.")
    return text


def _outer_radius(radius: int, site: Site) -> int:
    between(max(1, site.arguments[-1]), MAX_RADIUS)(radius)
    return radius


def _frames(count: int, site: Site) -> int:
    width = site.arguments[-1].width
    if count < 1 or width % count:
        raise HudError(f"a picture {width} wide is not {count} equal frames. Correct one of them.")
    return count


def _number_or_none(value: object) -> float | None:
    return finite(value) if isinstance(value, int | float) and math.isfinite(value) else None


def of_subsystem(attribute: str) -> Parameter:
    """A number that is not written: an attribute of the subsystem that the gauge names first."""
    return Parameter(None, lambda _, site: Binding(site.arguments[0].subsystem, attribute), finite)


def of_each(attribute: str, clean: Callable[[Any], Any] = _number_or_none) -> Parameter:
    """A list that is not written: an attribute of every subsystem, None where there is none."""
    return Parameter(None, lambda _value, _site: Binding(EACH, attribute), _list_of(clean))


PLAIN_TYPES = {
    int: Parameter("integer"),
    float: Parameter("number"),
    str: Parameter("string", _string, extent=lambda text, site: len(text) * site.font.width),
}

#: A whole number that the gauge's port has an ink for.
Ink = Annotated[int, Parameter("integer", _ink)]
#: Whole pixels, at least 1.
Length = Annotated[int, _ranged(1, MAX_LENGTH, pixels=1)]
#: Whole pixels from a centre, at least 1.
Radius = Annotated[int, _ranged(1, MAX_RADIUS, pixels=2)]
#: A whole number from 1 to 128.
Count = Annotated[int, _ranged(1, MAX_COUNT, pixels=8)]
#: A picture file's name. The function is given a `Stencil`, for `pen.picture`.
Picture = Annotated[
    Stencil,
    Parameter(
        "string",
        lambda name, site: site.picture(name),
        extent=lambda picture, _site: math.sqrt(picture.pixels.size),
    ),
]
#: A binding to a number, or a number.
Live = Annotated[float, Parameter("live", clean=finite)]
#: A binding to text.
LiveText = Annotated[str, Parameter("binding", clean=_text)]
#: A number, a text, or tuples of those up to two deep.
LiveData = Annotated[Any, Parameter("binding", clean=_present)]

InnerRadius = Annotated[int, _ranged(0, MAX_RADIUS)]
OuterRadius = Annotated[int, Parameter("integer", _outer_radius, extent=lambda r, _site: 2 * r)]
Degrees = Annotated[float, _ranged(-720, 720, "number")]
Metres = Annotated[float, _ranged(1, 1_000_000_000, "number")]
Decimals = Annotated[int, _ranged(0, 12)]
Frames = Annotated[int, Parameter("integer", _frames)]
Screen = Annotated[int, _ranged(1, 12)]
SubsystemName = Annotated[str, Parameter("name", lambda name, _site: Binding(name, "Name"), _text)]
SubsystemNames = Annotated[list[str], of_each("Name", _text)]

_point = _record(finite, finite, finite)
Position = Annotated[tuple[float, ...], Parameter("binding", clean=_point)]
Positions = Annotated[list[tuple[float, ...]], Parameter("binding", clean=_list_of(_point))]
Quaternion = Annotated[tuple[float, ...], Parameter("binding", clean=_record(*[finite] * 4))]
Lines = Annotated[list[str], Parameter("binding", clean=_list_of(_text))]
Pilots = Annotated[
    list[tuple[str, float, float]],
    Parameter("binding", clean=_list_of(_record(_text, finite, finite))),
]
