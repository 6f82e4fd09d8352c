"""Looking for clipping, overlap and missing glyphs, without drawing anything."""

import dataclasses
import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

import pygame

from ecs_hud.arguments import whole_pair
from ecs_hud.components import Bar, Gauge, IconRow, Panel
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.errors import brief
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.hud import Hud
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.render.viewport import Mode, Projection, Viewport
from ecs_hud.systems.stage import Node, Stage

#: 4:3, 5:4, 16:9 twice, 21:9 and 32:9.
SIZES = ((640, 480), (1280, 1024), (1280, 720), (1920, 1080), (3440, 1440), (3840, 1080))

_MOST_PAIRS = 20_000
_GLYPHS_LISTED = 12
# A line's box is a little larger than its ink.
_TEXT_SLACK = 2
_FAR = 1 << 29

View = tuple[Size, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fault:
    """One thing that is wrong with what a HUD shows."""

    #: Something is cut off, two things collide, or a font lacks a character.
    kind: Literal["clipped", "overlap", "glyph"]
    #: The one or two elements, back to front.
    names: tuple[str, ...]
    #: What is wrong, in words.
    problem: str
    #: How to mend it.
    remedy: str
    #: Each output size and HUD scale at which it shows; empty if they make no difference.
    views: tuple[View, ...] = ()

    def __str__(self) -> str:
        return f"{self.problem}. {self.remedy}"


class _Shown(NamedTuple):
    node: Node
    name: str
    rect: Rect
    pin: Point
    is_text: bool
    #: The names of its parents, nearest first.
    parents: list[str]


def find_faults(
    hud: Hud,
    sizes: Iterable[Size] = SIZES,
    scales: Iterable[float] | None = None,
    output: str = MAIN_OUTPUT,
) -> list[Fault]:
    """Try what a HUD shows now at each size and HUD scale, by default its own. It changes nothing.

    What lies wholly on a backdrop is taken to be meant, and so is art that shares a parent.
    """
    viewport, screen = hud.output(output).viewport, hud.world.screens[output]
    stage = hud.world.resource(Stage)
    stage.refresh()
    nodes = [node for node in stage.order[output] if not node.hidden]
    shown = [one for node in nodes if node.picture and not (one := _shown(node)).rect.empty]
    tried = [viewport.scale] if scales is None else list(scales)
    views: dict[Fault, dict[View, None]] = {}
    for size in (whole_pair(size, "A size to try", 1, MAX_IMAGE_SIDE) for size in sizes):
        for scale in tried:
            settings = viewport.mode, scale, viewport.safe_area, viewport.max_aspect
            for fault in _faults_in(shown, _projection(settings, screen, size), screen):
                views.setdefault(fault, {})[size, scale] = None
    placed = [dataclasses.replace(fault, views=tuple(found)) for fault, found in views.items()]
    return placed + [fault for node in nodes for fault in _text_faults(node, hud)]


def list_characters(characters: Iterable[str]) -> str:
    """Name some characters for a message."""
    names = [f"{brief(char)} (U+{ord(char):04X})" for char in sorted(set(characters))]
    more = len(names) - _GLYPHS_LISTED
    return ", ".join(names[:_GLYPHS_LISTED]) + (f" and {more} more" if more > 0 else "")


@functools.lru_cache(maxsize=64)
def _projection(
    settings: tuple[Mode, float, float, float | None], screen: Size, size: Size
) -> Projection:
    return Projection(Viewport(*settings), screen, size)


def _shown(node: Node) -> _Shown:
    assert node.picture is not None
    rect = node.picture.box.moved(node.x, node.y) if node.rect.empty else node.rect
    rect = rect if node.clip is None else rect.clipped(node.clip)
    parents, parent = [], node.parent
    while parent is not None:
        parents.append(parent.entity.name)
        parent = parent.parent
    is_text = node.look.text is not None
    return _Shown(node, node.entity.name, rect, node.find_pin(), is_text, parents)


def _faults_in(shown: list[_Shown], projection: Projection, screen: Size) -> Iterator[Fault]:
    rects = [projection.to_output(one.rect, one.pin) for one in shown]
    for one, rect in zip(shown, rects, strict=True):
        if edges := _edges_passed(rect, projection.bounds):
            yield Fault(
                kind="clipped",
                names=(one.name,),
                problem=f"{brief(one.name)} is clipped by the {edges} of the screen",
                remedy="Shorten, wrap or move it." if one.is_text else "Move it, or shrink it.",
            )
    pixel = projection.to_output(Rect(0, 0, *screen)).height / screen[1]
    for under, over in islice(_touching(rects), _MOST_PAIRS):
        slack = _TEXT_SLACK * pixel if shown[under].is_text or shown[over].is_text else 0
        shared = rects[under].clipped(rects[over])
        if min(shared.width, shared.height) > slack + 1:
            rim = round(slack) + 1
            x, y, width, height = rects[under]
            roomy = Rect(x - rim, y - rim, width + 2 * rim, height + 2 * rim)
            yield from _overlap(shown[under], shown[over], _holds(roomy, rects[over]))


def _touching(rects: list[Rect]) -> Iterator[tuple[int, int]]:
    far = Rect(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR)
    boxes = [pygame.Rect((0, 0, 0, 0) if (r := rect.clipped(far)).empty else r) for rect in rects]
    for over, box in enumerate(boxes):
        yield from ((under, over) for under in box.collidelistall(boxes[:over]))


def _overlap(under: _Shown, over: _Shown, lies_on_it: bool) -> Iterator[Fault]:
    if _is_meant(under, over, lies_on_it):
        return
    if over.is_text and type(under.node.drawable) in (Panel, Bar):
        problem = f"{brief(over.name)} overlaps the edge of {brief(under.name)}"
    else:
        problem = f"{brief(over.name)} overlaps {brief(under.name)}"
    has_text = under.is_text or over.is_text
    remedy = "Shorten or wrap the text, or move one." if has_text else "Move one of them."
    yield Fault(kind="overlap", names=(under.name, over.name), problem=problem, remedy=remedy)


def _is_meant(under: _Shown, over: _Shown, lies_on_it: bool) -> bool:
    if under.name == over.name:
        return True
    if under.is_text and over.is_text:
        return False
    kind = type(under.node.drawable)
    roots = {(one.parents or [one.name])[-1] for one in (under, over)}
    if len(roots) == 1 and not (under.is_text or over.is_text):
        return True
    if under.name in over.parents or over.name in under.parents:
        return lies_on_it or not (over.is_text and kind is Panel)
    if under.is_text or (kind in (Bar, Gauge, IconRow) and not over.is_text):
        return False
    # It must lie there by design, and not only where a small window has pushed it.
    return lies_on_it and not under.rect.clipped(over.rect).empty


def _text_faults(node: Node, hud: Hud) -> Iterator[Fault]:
    text, name = node.look.text, node.entity.name
    if not text:
        return
    chain = hud.assets.font(node.drawable.font)
    fonts = chain.fonts if getattr(node.drawable, "fallback", True) else chain.fonts[:1]
    missing = [char for char in set(text) - {"\n"} if not any(font.glyph(char) for font in fonts)]
    if missing:
        yield Fault(
            kind="glyph",
            names=(name,),
            problem=f"{brief(name)} is missing glyphs: the font {brief(chain.name)} has none for "
            + list_characters(missing),
            remedy="Add them to the font, or give it a fallback font that has them.",
        )
    if node.clip is not None and (edges := _edges_passed(node.rect, node.clip)):
        problem = f"{brief(name)} is clipped by the {edges} of its clip"
        yield Fault(kind="clipped", names=(name,), problem=problem, remedy="Shorten or wrap it.")


def _edges_passed(rect: Rect, bounds: Rect) -> str:
    passed = {
        "left": rect.x < bounds.x,
        "top": rect.y < bounds.y,
        "right": rect.right > bounds.right,
        "bottom": rect.bottom > bounds.bottom,
    }
    return " and ".join(edge for edge, is_passed in passed.items() if is_passed)


def _holds(outer: Rect, inner: Rect) -> bool:
    return outer.clipped(inner) == inner
