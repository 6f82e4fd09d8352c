"""What a system is told about the frame that it runs in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ecs_hud.assets.catalog import Assets
from ecs_hud.binding.sources import Sources
from ecs_hud.geometry import Point, Size


@dataclass(frozen=True, slots=True)
class Stroke:
    """One press or release of an action, with where the pointer was at the time."""

    #: Its name.
    action: str
    #: False for a release.
    pressed: bool
    #: In virtual pixels.
    pointer: Point | None = None
    #: The same place in output pixels.
    output_pointer: Point | None = field(default=None, compare=False)
    #: How many of this frame's typed characters came before it.
    typed_before: int = field(default=0, compare=False)


@dataclass(slots=True)
class Input:
    """The actions that are held now, and what happened since the last frame."""

    #: The actions that are down now.
    held: set[str] = field(default_factory=set)
    #: Those that went down since the last frame.
    pressed: set[str] = field(default_factory=set)
    #: Those that came up.
    released: set[str] = field(default_factory=set)
    #: The presses and releases in order, so that two quick taps count as two.
    strokes: list[Stroke] = field(default_factory=list)
    #: In virtual pixels; None while the mouse is elsewhere.
    pointer: Point | None = None
    #: The characters typed since the last frame.
    typed: str = ""
    #: The pointer in output pixels.
    output_pointer: Point | None = None
    #: What the player last pressed something on. The mouse counts as "keyboard".
    device: Literal["keyboard", "pad"] = "keyboard"

    def add(self, stroke: Stroke) -> None:
        """Note a press or a release."""
        (self.held.add if stroke.pressed else self.held.discard)(stroke.action)
        (self.pressed if stroke.pressed else self.released).add(stroke.action)
        self.strokes.append(stroke)

    def down(self, action: str) -> bool:
        """Whether the action is held, or was tapped since the last frame."""
        return action in self.held or action in self.pressed

    def presses(self, action: str) -> int:
        """How often the action was pressed since the last frame."""
        if action not in self.pressed:
            return 0
        return sum(stroke.pressed for stroke in self.strokes if stroke.action == action)


@dataclass(slots=True, kw_only=True)
class Frame:
    """Time, input and read-only assets. A HUD reuses one frame, so do not keep it."""

    #: Game time since the last frame: 0 while the clock is stopped.
    seconds: float = 0.0
    #: The same span in whole ticks of the game's own rate.
    ticks: int = 0
    #: Time since the last frame, paused or not.
    real_seconds: float = 0.0
    #: Whether game time is stopped. Animations that count frames must test this.
    paused: bool = False
    #: The ticks that `hud.step` asked for; None under `hud.update`.
    stepped_ticks: float | None = None
    #: The actions, the pointer and typed text.
    input: Input = field(default_factory=Input)
    #: The HUD's art, fonts, strings and game data.
    assets: Assets = field(default_factory=Assets)
    #: The host's own objects, for bindings.
    sources: Sources = field(default_factory=Sources)
    #: The size of the main output in real pixels.
    output_size: Size = (640, 480)
    #: Reports a frozen record to the host.
    emit: Callable[[object], None] = lambda _event: None

    def stop_clock(self) -> None:
        """Give the systems that follow no game time, as under a modal screen."""
        self.paused, self.seconds, self.ticks = True, 0.0, 0
