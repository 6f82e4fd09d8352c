"""What `ecs-hud check` found."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Report:
    """Lines of plain text. Only faults make the command fail."""

    title: str
    found: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: Each says what is wrong and how to mend it.
    faults: list[str] = field(default_factory=list)
