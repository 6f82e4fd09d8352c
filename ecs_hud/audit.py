"""Looking for clipping, overlap and missing glyphs, without drawing anything."""

import dataclasses
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

import pygame

from ecs_hud.arguments import whole_pair
from ecs_hud.assets.fonts import FontChain
from ecs_hud.components import (
    Bar,
    Extent,
    Gauge,
    IconRow,
    Intended,
    Marker,
    Number,
    Panel,
    Scroll,
    Text,
)
from ecs_hud.components.computed import PaintedItem
from ecs_hud.components.controls import ControlLook, Tooltip
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.draw.painters import Space
from ecs_hud.draw.projection import Projection
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.errors import blamed_on, brief
from ecs_hud.geometry import Rect, Size
from ecs_hud.hud import Hud
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.systems.layout import Layout, refresh
from ecs_hud.systems.layout.display_list import describe, lineage
from ecs_hud.systems.layout.picking import item_box, items_of, output_rect
from ecs_hud.systems.painters.text import typeset_of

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
    item: PaintedItem
    name: str
    #: In virtual pixels, and in the output's.
    box: Rect
    rect: Rect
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
    `Intended` marks anything else that is.
    """
    viewport, draw_list = hud.output(output).viewport, hud.output(output).draw_list
    layout, own = hud.world.resource(Layout), draw_list.projection
    in_text = [fault for one in _shown(layout, draw_list) for fault in _text_faults(one, layout)]
    tried = [viewport.scale] if scales is None else list(scales)
    views: dict[Fault, dict[View, None]] = {}
    try:
        for size in (whole_pair(size, "A size to try", 1, MAX_IMAGE_SIDE) for size in sizes):
            for scale in tried:
                view = dataclasses.replace(viewport, scale=scale)
                layout.project(output, Projection(view, own.screen, size))
                shown = _shown(refresh(hud.world), draw_list)
                for fault in _faults_in(shown, draw_list.projection):
                    views.setdefault(fault, {})[size, scale] = None
    finally:
        layout.project(output, own)
    placed = [dataclasses.replace(fault, views=tuple(found)) for fault, found in views.items()]
    return placed + in_text


def list_characters(characters: Iterable[str]) -> str:
    """Name some characters for a message."""
    names = [f"{brief(char)} (U+{ord(char):04X})" for char in sorted(set(characters))]
    more = len(names) - _GLYPHS_LISTED
    return ", ".join(names[:_GLYPHS_LISTED]) + (f" and {more} more" if more > 0 else "")


def _shown(layout: Layout, draw_list: DrawList) -> list[_Shown]:
    shown = []
    for item in items_of(draw_list):
        node = item.node
        is_text = not node.hidden and "text" in describe(layout, item)
        if item.picture is not None or is_text:
            box, parents = item_box(item), [one.entity.name for one in lineage(node.parent)]
            shown.append(
                _Shown(item, node.entity.name, box, output_rect(node, box), is_text, parents)
            )
    return shown


def _is_under(one: _Shown, kind: type) -> bool:
    return any(kind in node.entity.parts for node in lineage(one.item.node))


def _intentions(one: _Shown) -> Iterator[Intended]:
    found = (node.entity.find(Intended) for node in lineage(one.item.node))
    return (intended for intended in found if intended is not None)


def _may_be_clipped(one: _Shown) -> bool:
    return any(intended.clipped for intended in _intentions(one))


def _may_overlap(one: _Shown, other: _Shown) -> bool:
    names = {other.name, *other.parents}
    allowed = (intended.overlap for intended in _intentions(one))
    return any(some is True or (some and not names.isdisjoint(some)) for some in allowed)


def _faults_in(shown: list[_Shown], projection: Projection) -> Iterator[Fault]:
    # A marker goes wherever the world takes it.
    shown = [one for one in shown if one.item.picture and not _is_under(one, Marker)]
    shown = [one for one in shown if not one.rect.empty]
    rects, pixel = [one.rect for one in shown], projection.down.scale
    for one in shown:
        # A share of the screen is rounded up to cover it.
        rim = math.ceil(pixel) if _is_under(one, Extent) else 0
        edges = _edges_passed(one.rect, _grown(projection.bounds, rim))
        if edges and not _may_be_clipped(one):
            yield Fault(
                kind="clipped",
                names=(one.name,),
                problem=f"{brief(one.name)} is clipped by the {edges} of the screen",
                remedy="Shorten, wrap or move it." if one.is_text else "Move it, or shrink it.",
            )
    for under, over in islice(_touching(rects), _MOST_PAIRS):
        slack = _TEXT_SLACK * pixel if shown[under].is_text or shown[over].is_text else 0
        shared = rects[under].clipped(rects[over])
        if min(shared.width, shared.height) > slack + 1:
            roomy = _grown(rects[under], round(slack) + 1)
            yield from _overlap(shown[under], shown[over], _holds(roomy, rects[over]))


def _touching(rects: list[Rect]) -> Iterator[tuple[int, int]]:
    far = Rect(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR)
    boxes = [pygame.Rect((0, 0, 0, 0) if (r := rect.clipped(far)).empty else r) for rect in rects]
    for over, box in enumerate(boxes):
        yield from ((under, over) for under in box.collidelistall(boxes[:over]))


def _overlap(under: _Shown, over: _Shown, lies_on_it: bool) -> Iterator[Fault]:
    if _is_meant(under, over, lies_on_it):
        return
    if over.is_text and isinstance(under.item.drawable, (Panel, Bar)):
        problem = f"{brief(over.name)} overlaps the edge of {brief(under.name)}"
    else:
        problem = f"{brief(over.name)} overlaps {brief(under.name)}"
    has_text = under.is_text or over.is_text
    remedy = "Shorten or wrap the text, or move one." if has_text else "Move one of them."
    yield Fault(kind="overlap", names=(under.name, over.name), problem=problem, remedy=remedy)


def _is_meant(under: _Shown, over: _Shown, lies_on_it: bool) -> bool:
    if under.name == over.name or _may_overlap(under, over) or _may_overlap(over, under):
        return True
    if under.is_text and over.is_text:
        return False
    drawable = under.item.drawable
    roots = {(one.parents or [one.name])[-1] for one in (under, over)}
    if len(roots) == 1 and not (under.is_text or over.is_text):
        return True
    if under.name in over.parents or over.name in under.parents:
        return lies_on_it or not (over.is_text and isinstance(drawable, Panel))
    if under.is_text or (isinstance(drawable, (Bar, Gauge, IconRow)) and not over.is_text):
        return False
    # It must lie there by design, and not only where a small window has pushed it.
    return lies_on_it and not under.box.clipped(over.box).empty


def _text_faults(one: _Shown, layout: Layout) -> Iterator[Fault]:
    node, drawable, name = one.item.node, one.item.drawable, one.name
    texts: list[Text | Number] = [drawable] if isinstance(drawable, Text | Number) else []
    if isinstance(drawable, ControlLook):
        texts.append(Text(f"{drawable.label}\n{drawable.text}", drawable.font))
    if (tip := node.entity.find(Tooltip)) is not None and one.item is node.items[0]:
        texts.append(Text(tip.text, tip.font, markup=tip.markup))
    for text in texts:
        with blamed_on(f"Element {brief(name)}"):
            stretches = typeset_of(text, Space(layout.world.assets)).stretches
        for font in dict.fromkeys(stretch.font for stretch in stretches):
            words = "\n".join(stretch.text for stretch in stretches if stretch.font is font)
            yield from _glyph_faults(
                name, font, *font.flaws(words, getattr(text, "fallback", True))
            )
    if not isinstance(drawable, Text | Number):
        return
    whole = output_rect(node, one.box, clipped=False)
    is_meant = _is_under(one, Scroll) or _may_be_clipped(one)
    if node.clip and not is_meant and (edges := _edges_passed(whole, node.clip)):
        problem = f"{brief(name)} is clipped by the {edges} of its clip"
        yield Fault(kind="clipped", names=(name,), problem=problem, remedy="Shorten or wrap it.")


def _glyph_faults(
    name: str, font: FontChain, missing: set[str], unshaped: set[str]
) -> Iterator[Fault]:
    if missing:
        yield Fault(
            kind="glyph",
            names=(name,),
            problem=f"{brief(name)} is missing glyphs: the font {brief(font.name)} has none for "
            + list_characters(missing),
            remedy="Add them to the font, or give it a fallback font that has them.",
        )
    if unshaped:
        yield Fault(
            kind="glyph",
            names=(name,),
            problem=f"{brief(name)} needs shaping: the bitmap font {brief(font.name)} cannot join "
            f"or reorder {list_characters(unshaped)}",
            remedy="Use an outline font for this language.",
        )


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


def _grown(rect: Rect, rim: int) -> Rect:
    return Rect(rect.x - rim, rect.y - rim, rect.width + 2 * rim, rect.height + 2 * rim)
