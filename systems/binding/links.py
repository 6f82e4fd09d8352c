"""A link joins one expression to one field. This is the whole rule, one link at a time."""

from collections.abc import Sequence
from typing import Any

from ecs_hud.binding.context import Context
from ecs_hud.binding.expressions import Expression, failure_of
from ecs_hud.binding.operators import as_markup
from ecs_hud.binding.sources import MISSING
from ecs_hud.binding.values import ATOMS, BindingError, NoValueError, as_text
from ecs_hud.components.binding import Bind
from ecs_hud.components.controls import Tooltip
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Visibility
from ecs_hud.components.timing import Timer, Tween
from ecs_hud.components.widgets import Toasts
from ecs_hud.ecs.changes import Watched, touch
from ecs_hud.ecs.world import Entity
from ecs_hud.errors import HudError
from ecs_hud.systems.binding.fields import field_of
from ecs_hud.systems.targets import check_ends


class Link:
    """Holds a field to its binding's value."""

    __slots__ = (
        "_put", "component", "entity", "expression", "field", "group", "row", "target", "why"
    )  # fmt: skip

    #: Whether its expression is evaluated for a text that reads tags.
    is_markup = False

    def __init__(
        self,
        entity: Entity,
        target: str,
        place: tuple[Any, str],
        expression: Expression,
        arguments: list[Any],
    ) -> None:
        self.entity, self.target, self.component = entity, target, place[0]
        self.field = field_of(place[0].__class__, place[1])
        self.expression = expression
        #: What a batch's loop unpacks: the component, and the expression's arguments.
        self.row = (self.component, *arguments)
        #: What is the matter while it has no value.
        self.why: str | None = None
        #: The batch's rows, or the other ordered set, that it is in.
        self.group: dict[Link, Any] = {}
        #: The plain value that was last put, and what the field held then.
        self._put: tuple[Any, Any] = MISSING, MISSING

    @property
    def arguments(self) -> tuple[Any, ...]:
        return self.row[1:]

    def apply(self, context: Context) -> bool:
        """Set the field, or raise a NoValueError. Returns whether a batch can do so from now on."""
        log, replayed = context.sources.log, context.sources.replayed
        key = "" if log is None and replayed is None else f"{self.entity.name} -> {self.target}"
        try:
            if log is not None:
                log[key] = MISSING
            value = self._read(context, key)
            is_simple = self._write(value)
        except NoValueError:
            raise
        except Exception as error:  # The host's `__bool__` or `__str__` may raise anything.
            raise failure_of(error) from error
        if log is not None:
            log[key] = value
        return is_simple

    def put(self, context: Context, value: Any) -> bool:
        """For a batch: set the field from a value that it has read, but cannot write as it is."""
        (given, held), field = self._put, self.field
        is_plain = field.is_stock and ATOMS.issuperset(
            map(type, value if type(value) is tuple else (value,))
        )
        # A colour, a size or a number for a text is dear to convert, and seldom changes.
        is_same = is_plain and type(value) is type(given) and value == given
        if is_same and getattr(self.component, field.name) is held:
            return True
        is_simple = self._write(field.convert(context, value))
        if is_plain and is_simple:
            self._put = value, getattr(self.component, field.name)
        return is_simple

    def put_once(self, context: Context) -> None:
        """Set the field from values that never change, so that nothing need be recorded."""
        self.put(context, self._evaluate(context))

    def _read(self, context: Context, key: str) -> Any:
        replayed = context.sources.replayed
        if replayed is None:
            return self._convert(context, self._evaluate(context))
        if key in replayed:
            value = replayed[key]
            return self.field.convert(context, _present(value)) if value is not None else None
        # Version 1 recorded the host's values by path.
        return self._convert(context, _present(replayed.get(self.expression.text, MISSING)))

    def _evaluate(self, context: Context) -> Any:
        return self.expression.evaluate(context, self.arguments)

    def _convert(self, context: Context, value: Any) -> Any:
        return self.field.convert(context, value)

    def _write(self, value: Any) -> bool:
        component, field = self.component, self.field
        old = getattr(component, field.name, MISSING)
        is_comparable = type(value) in ATOMS or (field.is_stock and type(value) in (tuple, dict))
        if value is not old and not (is_comparable and type(old) is type(value) and old == value):
            field.check(value)
            setattr(component, field.name, value)
        if field.is_stock or type(value).__hash__ is not None or not isinstance(component, Watched):
            return True
        touch(component)  # A colour or a vector may have changed in place.
        return False


class MarkupLink(Link):
    """To a text that reads tags. Only what the binding's author wrote is markup."""

    __slots__ = ()
    is_markup = True

    def __init__(self, *place: Any) -> None:
        super().__init__(*place)
        self.row = (self.component, *self.expression.marked(self.arguments))

    def _evaluate(self, context: Context) -> Any:
        return as_markup(self.expression.evaluate(context, self.arguments, markup=True))


class TimedLink(Link):
    """To the visibility of a timed element, which shows while both the binding and time allow."""

    __slots__ = ()

    def _write(self, value: Any) -> bool:
        visibility, timer = self.component, self.entity[Timer]
        if not value or timer.left > 0 or not timer.hides:
            visibility.shown = value
            if timer.hides:
                visibility.reason = ""
        return False


class TweenLink(Link):
    """To a tween's ends, which must be ones that it can move its element's fields between."""

    __slots__ = ()

    def _convert(self, context: Context, value: Any) -> Any:
        ends = super()._convert(context, value)
        if ends != getattr(self.component, self.field.name):
            try:
                check_ends(tuple(self.entity.parts.values()), ends, self.target)
            except HudError as error:
                raise BindingError("gives ends that a tween cannot take", str(error)) from None
        return ends

    def _write(self, value: Any) -> bool:
        tween = self.component
        is_under_way = tween.repeat == "once" and not tween.done and tween.elapsed > tween.delay
        if is_under_way and self.field.name == "to" and tween.to and value != tween.to:
            tween.start, tween.elapsed = {}, tween.delay  # Set out from here, so as not to jump.
        super()._write(value)
        return False


class MessageLink(Link):
    """To a queue of messages. It posts only what it has not read before."""

    __slots__ = ("last",)
    #: What it read last. Unlike `Bind.posted`, a load does not take it back.
    last: tuple[str, ...]

    def _read(self, context: Context, key: str) -> Any:
        replayed = context.sources.replayed
        if replayed is not None and key in replayed:
            return tuple(map(as_text, _present(replayed[key])))
        return super()._read(context, key)

    def _evaluate(self, context: Context) -> Any:
        expression, markup = self.expression, self.component.markup
        arguments = expression.marked(self.arguments) if markup else self.arguments
        return expression.evaluate(context, arguments, markup)

    def _convert(self, context: Context, value: Any) -> Any:
        if self.field.name == "post" or isinstance(value, str):
            value = (value,) if value else ()
        write = as_markup if self.component.markup else as_text
        messages = tuple(str(write(message)) for message in context.items(value))
        bind = self.entity[Bind]
        new = min((_added(context, old, messages) for old in (self.last, bind.posted)), key=len)
        self.last = messages
        if bind.posted != messages:
            bind.posted = messages
        return new

    def _write(self, value: Any) -> bool:
        if value:
            self.component.waiting += value
        return False


def link_class(entity: Entity, component: Any, field: str) -> type[Link]:
    if field == "text" and isinstance(component, Text | Tooltip) and component.markup:
        return MarkupLink
    if field == "shown" and isinstance(component, Visibility) and Timer in entity:
        return TimedLink
    if field in ("post", "waiting") and isinstance(component, Toasts):
        return MessageLink
    if field in ("to", "start") and isinstance(component, Tween):
        return TweenLink
    return Link


def _present(value: Any) -> Any:
    if value is MISSING:
        raise NoValueError
    return value


def _added(context: Context, old: Sequence[str], new: tuple[str, ...]) -> tuple[str, ...]:
    """What has joined the end of a log, whose start may have been dropped meanwhile."""
    if old == new:
        return ()
    for start, first in enumerate(old):
        kept = len(old) - start
        if new and first == new[0] and kept <= len(new):
            context.spend(kept // 10)
            if old[start:] == new[:kept]:
                return new[kept:]
    return new
