"""The measures and colours of an adventure's display. The defaults are those of DOS."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_hud.base.fields import between

#: A palette index. 255 is kept for the clear parts of balloons.
Ink = Annotated[int, between(0, 254)]
Length = Annotated[int, between(1, 2048)]
Offset = Annotated[int, between(-2048, 2048)]
Spot = tuple[Offset, Offset]

_VERBS = {"open": 1, "examine": 3, "take": 2, "speak": 4}


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """Everything about the display that is not art. Positions are top-left corners."""

    size: tuple[Length, Length] = (320, 200)
    tick_seconds: Annotated[float, between(0.001, 10)] = 0.03

    wrap_width: Length = 130
    line_height: Length = 10
    #: Of a balloon's border and text.
    ink: Ink = 0
    paper: Ink = 1
    #: Of the answers that the pointer is not on.
    faint_ink: Ink = 3
    speech_at: Spot = (140, 10)
    speaker_at: Spot = (190, 80)
    #: One for each answer that can be offered at once.
    answers_x: tuple[Offset, ...] = (80, 120, 150, 150, 150)
    answers_y: Offset = 10
    answerer_at: Spot = (10, 80)
    comment_at: Spot = (5, 5)
    detail_x: Offset = 140
    detail_speech_at: Spot = (0, 90)
    head_at: Spot = (100, 152)
    #: Halves the scene's brightness behind an item's detail, as on the Amiga.
    dim_behind_detail: bool = False

    #: Draws labels in the balloons' font with an outline, as on the Amiga.
    outlined_labels: bool = False
    label_ink: Ink = 1
    label_outline: Ink = 7

    #: The first entries of the inventory, with their icon frames.
    verbs: dict[str, int] = field(default_factory=_VERBS.copy)
    slots: Annotated[int, between(1, 256)] = 30
    slots_per_row: Annotated[int, between(1, 32)] = 5
    cell_size: Annotated[int, between(2, 128)] = 24
    hovered_cell_ink: Ink = 19
    visited_cell_ink: Ink = 12

    @property
    def most_colors(self) -> int:
        """In a location's palette. Dimming needs a second, darker entry for each."""
        return 128 if self.dim_behind_detail else 256
