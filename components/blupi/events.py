"""What the kit reports to its host."""

from dataclasses import dataclass

from ecs_hud.geometry import Point


@dataclass(frozen=True, slots=True)
class SelectionChanged:
    """These are the records of the characters that are selected now."""

    #: Keys of `hud.characters`.
    records: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CellClicked:
    """A click on the map that selected nobody. `position` is where a menu would open."""

    #: The cell under the pointer.
    cell: Point
    #: On the virtual screen.
    position: Point
    #: Whether it was the right button, with which the game gives an order without its menu.
    direct: bool = False


@dataclass(frozen=True, slots=True)
class ActionChosen:
    """The player chose from the action menu."""

    #: Its name, as `open_menu` was given it.
    action: str
    #: The cell that the menu was opened on.
    cell: Point


@dataclass(frozen=True, slots=True)
class ButtonClicked:
    """One of "stop", "settings", "save" and "briefing"."""

    #: Its name.
    button: str


@dataclass(frozen=True, slots=True)
class StatisticClicked:
    """A row of the statistics panel, by its English label."""

    #: Such as "Planks".
    label: str


@dataclass(frozen=True, slots=True)
class AnimationFinished:
    """A tile's animation reached its last step, which it holds until the host stops it."""

    #: The animation's.
    cell: Point
