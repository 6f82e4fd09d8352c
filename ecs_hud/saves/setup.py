"""What a HUD was set up with. A save holds play, and leaves the set-up to the program."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class SetUp:
    """An element that the program or a layout made before play began."""

    components: dict[type, Any]
    #: The components that saves neither hold nor touch.
    unsaved: set[type] = field(default_factory=set)
    #: Copies of what a layout declared. Only the fields that differ from them are saved,
    #: so that an old save does not undo a new layout.
    declared: dict[type, Any] = field(default_factory=dict)

    def saves(self, kind: type) -> bool:
        return kind not in self.unsaved and getattr(kind, "saved", True) is not False
