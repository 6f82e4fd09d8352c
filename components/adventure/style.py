"""The measures and colours of an adventure's display. The defaults are those of DOS."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_hud.ecs.fields import between

#: A palette index. 255 is kept for the clear parts of balloons.
Ink = Annotated[int, between(0, 254)]
Length = Annotated[int, between(1, 2048)]
Offset = Annotated[int, between(-2048, 2048)]
Spot = tuple[Offset, Offset]

_VERBS = {"open": 1, "examine": 3, "take": 2, "speak": 4}


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """Everything about the display that is not art. Positions are top-left corners."""

    #: The virtual screen.
    size: tuple[Length, Length] = (320, 200)
    #: The length of a tick.
    tick_seconds: Annotated[float, between(0.001, 10)] = 0.03

    #: The width at which a balloon's lines break.
    wrap_width: Length = 130
    #: Pixels from one of its lines to the next.
    line_height: Length = 10
    #: Of a balloon's border and text.
    ink: Ink = 0
    #: The ink of a balloon's inside.
    paper: Ink = 1
    #: Of the answers that the pointer is not on.
    faint_ink: Ink = 3
    #: A speech's balloon.
    speech_at: Spot = (140, 10)
    #: Its speaker's face.
    speaker_at: Spot = (190, 80)
    #: One for each answer that can be offered at once.
    answers_x: tuple[Offset, ...] = (80, 120, 150, 150, 150)
    #: The top of the first answer.
    answers_y: Offset = 10
    #: The player's face beside the answers.
    answerer_at: Spot = (10, 80)
    #: A location's comment.
    comment_at: Spot = (5, 5)
    #: The left edge of a close-up.
    detail_x: Offset = 140
    #: The balloon beside it.
    detail_speech_at: Spot = (0, 90)
    #: The player's head beside it.
    head_at: Spot = (100, 152)
    #: Halves the scene's brightness behind an item's detail, as on the Amiga.
    dim_behind_detail: bool = False

    #: Draws labels in the balloons' font with an outline, as on the Amiga.
    outlined_labels: bool = False
    #: Of an outlined label's letters.
    label_ink: Ink = 1
    #: Of their outline.
    label_outline: Ink = 7

    #: The first entries of the inventory, with their icon frames.
    verbs: dict[str, int] = field(default_factory=_VERBS.copy)
    #: How many verbs and items the inventory holds.
    slots: Annotated[int, between(1, 256)] = 30
    #: The panel's columns.
    slots_per_row: Annotated[int, between(1, 32)] = 5
    #: The side of a slot, in pixels.
    cell_size: Annotated[int, between(2, 128)] = 24
    #: Frames the slot under the pointer.
    hovered_cell_ink: Ink = 19
    #: Frames those that it has left.
    visited_cell_ink: Ink = 12

    @property
    def most_colors(self) -> int:
        """In a location's palette. Dimming needs a second, darker entry for each."""
        return 128 if self.dim_behind_detail else 256
