"""What `ecs-hud check` found."""

import contextlib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from ecs_hud.errors import HudError, HudWarning


@dataclass(slots=True)
class Report:
    """Lines of plain text. Only faults make the command fail."""

    title: str
    found: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: Each says what is wrong and how to mend it.
    faults: list[str] = field(default_factory=list)

    @contextlib.contextmanager
    def noting(self) -> Iterator[None]:
        """End the block at a refusal, which becomes a fault. Its warnings become notes."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", HudWarning)
            try:
                yield
            except HudError as error:
                self.faults.append(str(error))
        self.notes += [str(one.message) for one in caught if one.category is HudWarning]
