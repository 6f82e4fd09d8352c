"""What a kit is shown of a save, before it is loaded."""

from typing import Any, TypeVar

from ecs_hud.errors import HudError, brief

T = TypeVar("T")


class SavedElements(dict[str, dict[type, Any]]):
    """What a save is about to load: components by type, by element name."""

    def all(self, kind: type[T]) -> list[T]:
        """Every component of one type."""
        return [components[kind] for components in self.values() if kind in components]

    def require(self, name: str, *kinds: type) -> None:
        """Raise a HudError unless this element, and no other, has each of these types."""
        for kind in kinds:
            if kind not in self.get(name, ()) or len(self.all(kind)) > 1:
                raise HudError(
                    f"the element {brief(name)}, and no other, must have a {kind.__name__}. "
                    "The file is damaged."
                )
