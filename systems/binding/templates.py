"""Templates: checking one, and spawning its parts."""

import copy
import dataclasses
import keyword
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from ecs_hud.arguments import checked_text, listed
from ecs_hud.binding.expressions import compile_binding
from ecs_hud.binding.values import ATOMS
from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.placement import Anchor, Copy
from ecs_hud.components.timing import Clock, Tween
from ecs_hud.components.widgets import Toasts
from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, blamed_on, brief, require_known
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.systems.targets import bindable_among

Template = Mapping[str, tuple[Any, ...]]

#: As the parent of a part, it puts that part beside the root.
BESIDE_ROOT = "{repeat}"
MAX_PARTS = 256
#: In all of a HUD's repeated copies. A part counts once more for each 100 of its characters of
#: bindings, items of lists and places for messages.
MAX_COPIED_PARTS = 20_000
_LONGEST_NAMES = 100
_NAME_FIELD = re.compile(r"\{(repeat|key|part)\}")


def checked_template(
    parts: Mapping[str, Iterable[object]], functions: Collection[str] | None
) -> Template:
    """A template's own copy of its parts, or a HudError."""
    if not isinstance(parts, Mapping) or not 0 < len(parts) <= MAX_PARTS:
        raise HudError(
            f"give 1 to {MAX_PARTS} parts, each by its name with its components, "
            f"not {brief(parts)}."
        )
    template: dict[str, tuple[Any, ...]] = {}
    for name, given in parts.items():
        if not checked_text(name, "A part's name") or len(name) > _LONGEST_NAMES:
            raise HudError(f"a part's name has 1 to {_LONGEST_NAMES} characters: {brief(name)}.")
        with blamed_on(f"part {brief(name)}"):
            components = tuple(listed(given, "its components"))
            _check_part(components, template, functions)
        template[name] = copy.deepcopy(components)
    return template


def check_repeat(repeat: Repeat, functions: Collection[str] | None) -> None:
    """Raise a HudError that begins with the field at fault."""
    for field in ("over", "key"):
        with blamed_on(field):
            if field == "over" or repeat.key is not None:
                compile_binding(getattr(repeat, field)).check_functions(functions)
    each = checked_text(repeat.each, "each")
    if not each.isidentifier() or keyword.iskeyword(each) or each == "self" or each[0] == "_":
        raise HudError(f"each: {brief(each)} cannot name an item. Use a word such as 'buff'.")
    names = checked_text(repeat.names, "names", _LONGEST_NAMES)
    if "{key}" not in names or not set("{}").isdisjoint(_NAME_FIELD.sub("", names)):
        raise HudError(
            f"names: {brief(names)} must hold {{key}}, and may hold {{repeat}} and {{part}}."
        )


def check_parent(parts: Mapping[type, Any], earlier: Collection[str], where: str) -> None:
    """Raise a HudError unless a part that is not the root has a parent within the copy."""
    if earlier and Anchor in parts and parts[Anchor].parent is not None:
        require_known("earlier part", parts[Anchor].parent, [*earlier, BESIDE_ROOT], where)


def _check_part(
    components: tuple[Any, ...], earlier: Template, functions: Collection[str] | None
) -> None:
    parts = {type(component): component for component in components}
    if len(parts) < len(components) or any(isinstance(one, type) for one in components):
        raise HudError("give instances of components, and one of each type.")
    if Copy in parts or Clock in parts:
        raise HudError("a template cannot hold a Copy or a Clock. Remove it.")
    check_parent(parts, earlier, "anchor.parent")
    for target, binding in parts[Bind].paths.items() if Bind in parts else ():
        bindable_among(components, target, "bind")
        with blamed_on(f"bind.{target}"):
            compile_binding(binding).check_functions(functions)
    if Repeat in parts:
        with blamed_on("repeat"):
            check_repeat(parts[Repeat], functions)


class Stamp:
    """A template in a form that is quick to copy."""

    def __init__(self, name: str, template: Template) -> None:
        self.name, self.template = name, template
        self._makers = {
            part: [_maker(one) for one in (*components, *_anchor_unless_in(components))]
            for part, components in template.items()
        }
        #: What one copy counts toward `MAX_COPIED_PARTS`.
        self.weight = sum(1 + sum(map(_size, parts)) // 100 for parts in template.values())

    def names(self, pattern: str, repeat: str, key: int | str) -> dict[str, str]:
        """The element's name for each part of one copy."""
        return {part: pattern.format(repeat=repeat, key=key, part=part) for part in self.template}

    def edits_since(self, old: "Stamp") -> dict[str, dict[tuple[type, str], Any]] | None:
        """For each part, the fields with new values. None if the copies must be made again."""
        if _outline(self.template) != _outline(old.template) or self.weight != old.weight:
            return None
        edits: dict[str, dict[tuple[type, str], Any]] = {}
        for part, components in self.template.items():
            bound = next((one.paths for one in components if isinstance(one, Bind)), {})
            edits[part] = {
                (type(new), name): getattr(new, name)
                for new, was in zip(components, old.template[part], strict=True)
                for name in (fields_of(type(new)) if _is_editable(new) else ())
                if not same(getattr(new, name), getattr(was, name))
                and f"{saved_name(type(new))}.{name}" not in bound
            }
        is_simple = all(is_constant(value) for one in edits.values() for value in one.values())
        return edits if is_simple else None

    def spawn(
        self, world: World, names: Mapping[str, str], key: int | str, repeat: str | None
    ) -> Iterator[Entity]:
        """Spawn one copy's parts, the root first."""
        parents: dict[str | None, str | None] = {}
        for part, makers in self._makers.items():
            components = [make() for make in makers]
            anchor = next(one for one in components if isinstance(one, Anchor))
            if not parents:
                parents.update(names.items())
                parents.update({None: names[part], BESIDE_ROOT: repeat or anchor.parent})
                anchor.parent = BESIDE_ROOT
            anchor.parent = parents[anchor.parent]
            yield world.spawn(names[part], *components, Copy(key, repeat, self.name, part))


class Stamps:
    """A world's stamps, each made again when its template is replaced."""

    def __init__(self, world: World) -> None:
        self._templates = world.assets.templates
        self._stamps: dict[str, Stamp] = {}

    def __getitem__(self, name: str) -> Stamp:
        template = self._templates[require_known("template", name, self._templates)]
        if name not in self._stamps or self._stamps[name].template is not template:
            self._stamps[name] = Stamp(name, template)
        return self._stamps[name]


def is_constant(value: object) -> bool:
    """Whether a value is plain, and cannot change in place."""
    return type(value) in ATOMS or (type(value) is tuple and all(map(is_constant, value)))


def _outline(template: Template) -> list[object]:
    """What a copy's fields alone cannot be made to follow."""

    def shape(one: Any) -> object:
        if isinstance(one, Bind | Tween) or not _is_editable(one):
            return one
        return type(one), one.parent if isinstance(one, Anchor) else None

    return [(part, list(map(shape, components))) for part, components in template.items()]


def _is_editable(component: Any) -> bool:
    return hasattr(component, "__dataclass_params__") and not component.__dataclass_params__.frozen


def _anchor_unless_in(components: tuple[Any, ...]) -> list[Anchor]:
    return [] if any(isinstance(one, Anchor) for one in components) else [Anchor()]


def _maker(component: Any) -> Callable[[], Any]:
    """Makes copies of a component: by its constructor where that is safe, as it is much faster."""
    kind = type(component)
    if not kind.__module__.startswith("ecs_hud.") or not dataclasses.is_dataclass(kind):
        return lambda: copy.deepcopy(component)
    values = {
        one.name: getattr(component, one.name) for one in dataclasses.fields(kind) if one.init
    }
    changeable = [name for name, value in values.items() if isinstance(value, list | dict | set)]
    return lambda: kind(**values | {name: values[name].copy() for name in changeable})


def _size(component: Any) -> int:
    if isinstance(component, Bind):
        return sum(map(len, component.paths.values()))
    if isinstance(component, Repeat):
        return len(component.over) + len(component.key or "")
    fields = dataclasses.fields(component) if dataclasses.is_dataclass(component) else ()
    values = (getattr(component, one.name, None) for one in fields)
    places = 100 * component.capacity if isinstance(component, Toasts) else 0
    return places + sum(len(value) for value in values if isinstance(value, list | dict | set))
