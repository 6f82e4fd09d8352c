"""What a HUD was set up with. A save holds play, and leaves the set-up to the program."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Override(NamedTuple):
    """A field of the program's own component that a layout has changed."""

    original: Any
    value: Any


@dataclass(slots=True)
class SetUp:
    """An element that the program or a layout made before play began."""

    components: dict[type, Any]
    #: The components that saves neither hold nor touch.
    unsaved: tuple[type, ...] = ()
    #: Copies of what a layout declared. Only the fields that differ from them are saved,
    #: so that an old save does not undo a new layout.
    declared: dict[type, Any] = field(default_factory=dict)
    #: Components of the program's own that count as declared, as they are when set-up ends.
    settings: tuple[type, ...] = ()
    #: Such a field is saved as its original, so that a save neither holds a mod nor undoes one.
    overrides: dict[type, dict[str, Override]] = field(default_factory=dict)
    #: Whether a layout made the element. A save does not bring it back without that layout.
    from_layout: bool = False

    @property
    def is_left_out(self) -> bool:
        """Whether saves pass it over: they neither list it, delete it nor bring it back."""
        return bool(self.components) and not any(map(self.saves, self.components))

    def saves(self, kind: type) -> bool:
        return kind not in self.unsaved and getattr(kind, "saved", True) is not False
