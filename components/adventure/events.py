"""What an adventure reports to its host."""

from dataclasses import dataclass

from ecs_hud.geometry import Point


@dataclass(frozen=True, slots=True)
class SceneClicked:
    """The player clicked in the scene, or on a slide that stays."""

    #: On the virtual screen.
    position: Point
    #: The zone or labelled figure there.
    target: str | None
    #: The verb or item on the pointer.
    held: str | None


@dataclass(frozen=True, slots=True)
class AnswerChosen:
    """The player chose among the answers of `ask`, which are counted from 0."""

    #: Its place among them.
    index: int
    #: What it says.
    text: str


@dataclass(frozen=True, slots=True)
class PageDismissed:
    """A "speech", "description", "comment", "ending" or "slide" has gone."""

    #: Which of these it was.
    kind: str
    #: The balloon's text, or the slide's name.
    text: str


@dataclass(frozen=True, slots=True)
class ItemHeld:
    """The player put a verb or an item on the pointer, or went back to the arrow."""

    #: Its name; None for the arrow.
    item: str | None
