"""Finding the field that a binding or a tween names, such as "anchor.x"."""

import dataclasses
import functools
from collections.abc import Collection, Mapping
from typing import Any

from ecs_hud.color import to_rgba
from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.placement import Copy
from ecs_hud.components.widgets import Toasts
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.hints import options_of
from ecs_hud.ecs.world import Entity
from ecs_hud.errors import HudError, blamed_on, brief, unknown


def find_target(entity: Entity, target: str) -> tuple[Any, str]:
    """The entity's component and field that `target` names, or a HudError."""
    return target_among(entity.parts.values(), target, f"Element {brief(entity.name)}")


def target_among(components: Collection[Any], target: str, where: str) -> tuple[Any, str]:
    """The same among loose components. Of two classes with one name, the later counts."""
    found = None
    for component in components:
        if field := _targets_of(component.__class__).get(target):
            found = component, field
    if found is None:
        known = (name for component in components for name in _targets_of(component.__class__))
        raise unknown("field", target, known, where)
    return found


@functools.lru_cache(maxsize=1024)
def _targets_of(kind: Any) -> dict[str, str]:
    fields = fields_of(kind) if dataclasses.is_dataclass(kind) else ()
    return {f"{saved_name(kind)}.{field}": field for field in fields}


def bindable_among(components: Collection[Any], target: str, where: str) -> tuple[Any, str]:
    """The same for a binding, which cannot set what makes or deletes elements and bindings."""
    component, field = target_among(components, target, where)
    if isinstance(component, (Bind, Copy, Repeat)) or (
        isinstance(component, Toasts) and field == "showing"
    ):
        raise HudError(f"{where}: a binding cannot set {brief(target)}. Remove it.")
    return component, field


def check_ends(
    components: tuple[Any, ...],
    ends: Mapping[str, Any],
    where: str,
    starts: Mapping[str, Any] | None = None,
) -> None:
    """Each end of a tween must be a value for its field, and one that can be moved toward."""
    from ecs_hud.persist.codec.decoding import Decoder  # A plain HUD loads no decoder.

    for target, end in ends.items():
        component, field = target_among(components, target, where)
        now, hint = getattr(component, field), fields_of(type(component))[field].hint
        if now is None and starts:
            now = starts.get(target)
        if _is_number(now) and _is_number(end):
            continue
        if takes_vector(hint) or (is_share(now) and is_share(end)):
            Decoder().value(end, hint, f"{where}.{target}")
            continue
        if not isinstance(now, str | tuple) or _is_number(end) or is_record(type(now)):
            raise HudError(
                f"{where}: {target} cannot move from {brief(now)} to {brief(end)}. "
                "Give it a number, a size or a colour at both ends."
            )
        if isinstance(now, str) or isinstance(end, str) or len(now) != len(end):
            with blamed_on(f"{where}.{target}"):
                to_rgba(now), to_rgba(end)
        Decoder().value(end, hint, f"{where}.{target}")


def takes_vector(hint: Any) -> bool:
    """Whether a field takes one number or a pair that need not be whole, as a scale does."""
    arms = {arm.kind: arm for arm in options_of(hint)}
    return arms.keys() == {float, tuple} and arms[tuple].item_hint(0) is float


def is_share(value: object) -> bool:
    return isinstance(value, str) and value.rstrip().endswith("%")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
