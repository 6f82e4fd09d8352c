"""Checking that all that an element names exists, before any of it is applied."""

import dataclasses
import difflib
from collections.abc import Collection, Mapping
from itertools import islice
from typing import Any

from ecs_hud.assets.catalog import Assets
from ecs_hud.binding.expressions import compile_binding
from ecs_hud.components import (
    Anchor,
    Animation,
    Bind,
    Control,
    Copy,
    Hidden,
    IconRow,
    Layer,
    Repeat,
    Sprite,
    Text,
    Toasts,
    Tooltip,
    Tween,
)
from ecs_hud.draw.painters import Drawable
from ecs_hud.draw.paintings import BAD_FIELD, Paintings
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, blamed_on, brief, require_known, unknown
from ecs_hud.limits import MAX_NESTING
from ecs_hud.persist.codec.decoding import inside
from ecs_hud.persist.layouts.declarations import Declaration
from ecs_hud.persist.layouts.elements import ElementChange
from ecs_hud.persist.saves.editing import parts_of
from ecs_hud.systems.binding.templates import check_repeat
from ecs_hud.systems.layout.state import PLACED
from ecs_hud.systems.targets import bindable_among, check_ends

_SHOWN = Drawable, Toasts, Control
_NAMING_ART = *_SHOWN, Tooltip
_NAMES_COMPARED = 200


class References:
    """The world as it would be after some changes, with the art that it would have."""

    def __init__(
        self,
        world: World,
        assets: Assets,
        changes: Mapping[str, ElementChange],
        deleted: Collection[str],
    ) -> None:
        self._world, self._assets = world, assets
        #: Every element's components.
        self.parts = {
            entity.name: parts_of(world, entity)
            for entity in world.get_entities()
            if entity.name not in deleted
        } | {name: change.parts for name, change in changes.items()}

    def check(self, change: ElementChange) -> None:
        self.check_parts(change.parts, change.declaration)
        if Anchor in change.declaration.parts and Anchor in change.parts:
            self._check_parents(change.name, change.declaration.place(Anchor, "parent"))

    def check_parts(self, parts: Mapping[type, Any], declaration: Declaration) -> None:
        """All but the parent, which a template's part names otherwise."""
        given = {kind: parts[kind] for kind in declaration.parts if kind in parts}
        for kind, component in given.items():
            if issubclass(kind, _NAMING_ART):
                self._check_art(component, declaration)
        if Layer in given and given[Layer].output not in self._world.screens:
            where = declaration.place(Layer, "output")
            raise unknown("output", given[Layer].output, self._world.screens, where)
        if Animation in given:
            self._check_animation(parts, declaration)
        if Bind in parts:
            self._check_bindings(parts, declaration.place(Bind))
        if Repeat in given:
            with blamed_on(declaration.place(Repeat)):
                check_repeat(given[Repeat], self._world.assets.functions)
            where = declaration.place(Repeat, "template")
            require_known("template", given[Repeat].template, self._assets.templates, where)
        if Tween in parts:
            for key in ("to", "start"):
                ends, where = getattr(parts[Tween], key), declaration.place(Tween, key)
                check_ends(tuple(parts.values()), ends, where, parts[Tween].start)
                if (frame := ends.get("sprite.frame")) is not None:
                    with blamed_on(where):
                        self._assets.image(parts[Sprite].sheet, frame)

    def check_art_stays(self, where: str) -> None:
        """Refuse to take away a sheet or a font that one of the program's elements uses."""
        old = self._world.assets
        gone = {
            "sheet": old.sheets.keys() - self._assets.sheets.keys(),
            "font": old.fonts.keys() - self._assets.fonts.keys(),
        }
        for name, parts in self.parts.items() if any(gone.values()) else ():
            if self._is_passing(name, parts):
                continue
            for kind in [kind for kind in parts if issubclass(kind, _NAMING_ART)]:
                for key, names in gone.items():
                    if (art := getattr(parts[kind], key, None)) in names:
                        raise HudError(
                            f"{where}: the {key} {brief(art)} is gone, but the element "
                            f"{brief(name)} uses it. Put it back."
                        )

    def _is_passing(self, name: str, parts: Mapping[type, Any]) -> bool:
        """Whether an element is a message on screen or a list's copy, which a restart lacks."""
        is_message = Toasts in self.parts.get(name.rpartition("/")[0], ())
        is_listed = Copy in parts and self._world[name].saved is False
        return is_message or is_listed

    def _check_art(self, component: Any, declaration: Declaration) -> None:
        kind, assets = type(component), self._assets
        if (font := getattr(component, "font", None)) is not None:
            with blamed_on(declaration.place(kind, "font")):
                assets.font(font)
        if (sheet := getattr(component, "sheet", None)) is not None:
            with blamed_on(declaration.place(kind, "sheet")):
                assets.sheet(sheet)
            for key in ("frame", "empty_frame", "half_frame") if kind is IconRow else ("frame",):
                if (frame := getattr(component, key, None)) is not None:
                    with blamed_on(declaration.place(kind, key)):
                        assets.image(sheet, frame)
        if isinstance(component, Drawable):
            try:
                paintings = Paintings(assets)
                if isinstance(component, Text):  # The program may yet give its label a text.
                    component = dataclasses.replace(component, label=None)
                paintings.get(component, paintings.unbounded)
            except BAD_FIELD as error:
                raise HudError(f"{declaration.place(kind)} cannot be drawn: {error}") from error

    def _check_bindings(self, parts: Mapping[type, Any], where: str) -> None:
        for target, binding in parts[Bind].paths.items():
            bindable_among(tuple(parts.values()), target, where)
            with blamed_on(inside(where, target)):
                compile_binding(binding).check_functions(self._world.assets.functions)

    def _check_parents(self, name: str, where: str) -> None:
        line = [name]
        while (anchor := self.parts[line[-1]].get(Anchor)) and anchor.parent is not None:
            if anchor.parent not in self.parts or not _is_placed(self.parts[anchor.parent]):
                if len(line) > 1:
                    return
                placed = (other for other, parts in self.parts.items() if _is_placed(parts))
                raise unknown("parent", anchor.parent, placed, where)
            if anchor.parent in line or len(line) > MAX_NESTING:
                raise HudError(
                    f"{where}: the parents of {brief(name)} form a loop, or nest over "
                    f"{MAX_NESTING} deep. Take one away."
                )
            line.append(anchor.parent)

    def _check_animation(self, parts: Mapping[type, Any], declaration: Declaration) -> None:
        if Sprite not in parts:
            raise HudError(f"{declaration.place(Animation)}: it has nothing to play. Add a sprite.")
        animation, sheet = parts[Animation], parts[Sprite].sheet
        with blamed_on(declaration.place(Animation, "frames")):
            for frame in animation.frames or ():
                self._assets.image(sheet, frame)
        if animation.tag is not None:
            with blamed_on(declaration.place(Animation, "tag")):
                self._assets.sheet(sheet).tagged(animation.tag, sheet)


def check_not_misspelt(layer: Mapping[str, Declaration], existing: Collection[str]) -> None:
    """Refuse a new element that reads as a change to an existing one of nearly its name."""
    others = list(islice((name for name in existing if name not in layer), _NAMES_COMPARED))
    parents = {(one.parts.get(Anchor) or {}).get("parent") for one in layer.values()}
    for name in (name for name in layer if name not in existing):
        given = {kind: fields for kind, fields in layer[name].parts.items() if fields is not None}
        if given.keys() <= {Hidden} or (
            name not in parents
            and not _stands_alone(given)
            and difflib.get_close_matches(name[:80], others, n=1, cutoff=0.75)
        ):
            raise HudError(
                f"{unknown('element', name, existing, layer[name].where)} "
                "A new element needs an anchor and something to show."
            )


def _stands_alone(given: Mapping[type, Mapping[str, Any]]) -> bool:
    """Whether these fields make a whole element."""
    if Repeat in given or any(not kind.__module__.startswith("ecs_hud.") for kind in given):
        return True
    shown = [kind for kind in given if issubclass(kind, _SHOWN) and _is_whole(kind, given[kind])]
    if shown == [Text] and Bind not in given and not given[Text].keys() & {"text", "label"}:
        return False
    return bool(shown) and (Anchor in given or Bind in given or shown == [Text])


def _is_whole(kind: type, fields: Mapping[str, Any]) -> bool:
    return all(key in fields or info.default is not None for key, info in fields_of(kind).items())


def _is_placed(parts: Mapping[type, object]) -> bool:
    return any(issubclass(kind, PLACED) for kind in parts)
