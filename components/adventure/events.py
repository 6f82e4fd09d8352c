"""What an adventure reports to its host."""

from dataclasses import dataclass

from ecs_hud.base.geometry import Point


@dataclass(frozen=True, slots=True)
class SceneClicked:
    """The player clicked in the scene, or on a slide that stays."""

    position: Point
    #: The zone or labelled figure there.
    target: str | None
    #: The verb or item on the pointer.
    held: str | None


@dataclass(frozen=True, slots=True)
class AnswerChosen:
    """The player chose among the answers of `ask`, which are counted from 0."""

    index: int
    text: str


@dataclass(frozen=True, slots=True)
class PageDismissed:
    """A "speech", "description", "comment", "ending" or "slide" has gone."""

    kind: str
    #: The balloon's text, or the slide's name.
    text: str


@dataclass(frozen=True, slots=True)
class ItemHeld:
    """The player put a verb or an item on the pointer, or went back to the arrow."""

    item: str | None
