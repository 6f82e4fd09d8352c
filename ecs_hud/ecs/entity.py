"""An element: an esper entity with a name."""

from typing import Any, Self, TypeVar

from ecs_hud.errors import UnknownNameError, brief

A = TypeVar("A")


class Derived:
    """Base of the components that systems work out from others.

    They are looked up like any other, but never listed, tracked, saved or recorded.
    """

    __slots__ = ()


class Entity(int):
    """An esper entity id that knows its name and its components: `hud["candle"][Sprite]`."""

    #: What `hud[name]` knows it by.
    name: str
    #: Breaks ties in drawing and orders queries. Unlike the id, it survives a save.
    sequence: int
    #: Its components by type, to read and not to change. Empty once it is deleted.
    parts: dict[type, Any]
    #: For one spawned in play: False, or only some component types, leaves the rest out of saves.
    saved: bool | tuple[type, ...] = True

    def __getitem__(self, kind: type[A]) -> A:
        """The component of that type, or a HudError."""
        try:
            return self.parts[kind]  # type: ignore[no-any-return]
        except KeyError:
            raise UnknownNameError(
                f"The element {brief(self.name)} has no {getattr(kind, '__name__', kind)} "
                "component. Add one with world.add_component."
            ) from None

    def __contains__(self, kind: type) -> bool:
        """Whether it has a component of that type."""
        return kind in self.parts

    def find(self, kind: type[A]) -> A | None:
        """The component of that type or of a subclass, or None."""
        found: A | None = self.parts.get(kind)
        if found is None:
            return next((part for part in self.parts.values() if isinstance(part, kind)), None)
        return found

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Entity {int(self)} {self.name!r}>"
