"""Controls. Each gives an element's box a behaviour, and reports what the player does with it."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from ecs_hud.color import WHITE, Color
from ecs_hud.draw.painters import Drawable
from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import TRANSIENT, between
from ecs_hud.geometry import Point

MAX_FIELD_LENGTH = 4096
ACCENT = 96, 176, 255


@dataclass(slots=True, kw_only=True)
class Control(Watched):
    """What all controls have. These fields are given by keyword."""

    #: False makes it ignore the player, and focus pass over it.
    enabled: bool = True
    #: Its caption, which is also what a screen reader calls it.
    label: str = ""
    #: The name of the caption's font.
    font: str = "default"
    #: The accent colour of the stock look.
    color: Color = ACCENT
    #: False leaves all drawing to the element's drawables.
    look: bool = True


@dataclass(slots=True)
class Button(Control):
    """Reports `Clicked`."""

    #: An action to hold down while it is pressed, as a key would. It then reports nothing.
    action: str = ""


@dataclass(slots=True)
class Toggle(Control):
    """Flips when it is clicked, and reports `ValueChanged`."""

    #: Whether it is ticked.
    on: bool = False


@dataclass(slots=True)
class Slider(Control):
    """Picks a number, and reports `ValueChanged`. One that is taller than wide runs upward."""

    #: Where it stands.
    value: float = 0
    #: The value at its left end.
    minimum: float = 0
    #: The value at its right end.
    maximum: float = 100
    #: The distance between its values. With 0 it has any, and a key moves it by a twentieth.
    step: float = 0


@dataclass(slots=True)
class TextField(Control):
    """One line to type in. Reports `ValueChanged`, and `Submitted` on Enter.

    Its label shows while it is empty.
    """

    #: What it holds.
    text: str = ""
    #: The most characters that the player can put in it.
    max_length: Annotated[int, between(0, MAX_FIELD_LENGTH)] = 256


@dataclass(slots=True)
class Draggable(Control):
    """Can be carried to a `DropTarget`, which reports `Dropped`. The element itself stays put."""

    #: What sort of thing it is, for `DropTarget.accepts`.
    kind: str = ""


@dataclass(slots=True)
class DropTarget(Control):
    """Takes a `Draggable`."""

    #: The kinds that it takes; by default all.
    accepts: tuple[str, ...] = ()


@dataclass(slots=True)
class Modal(Watched):
    """While the element is shown, only the controls inside it work. Reports `Cancelled`."""

    #: Whether game time stops meanwhile.
    pauses: bool = False
    #: False makes it an ordinary group.
    enabled: bool = True


@dataclass(slots=True)
class Tooltip(Watched):
    """A note that shows beside an element while the pointer or the focus rests on it."""

    #: What it says. An empty one does not show.
    text: str = ""
    #: How long the pointer or the focus must rest first, in real seconds.
    delay: float = 0.4
    #: A font's name.
    font: str = "default"
    #: The text's colour.
    color: Color = WHITE
    #: The box's colour.
    background: Color = (12, 14, 20, 240)
    #: The colour of a line round the box; None for none.
    outline: Color | None = None
    #: Breaks lines between words to fit this width.
    wrap_width: int = 200
    #: Whether the text has tags, as a `Text` may.
    markup: bool = False
    #: False keeps it from showing.
    enabled: bool = True


@dataclass(slots=True)
class ClickThrough:
    """Lets the pointer pass through an element and its children, as through a cursor or a flash."""


@dataclass(slots=True)
class Interaction:
    """What the player is doing with the controls, by their elements' names. A HUD has one."""

    #: Leaves the name "interaction" to the host's own classes.
    save_name: ClassVar[str] = "hud_interaction"

    #: What `hud.focus` gives.
    focus: str | None = None
    #: The open modal groups, oldest first, each with the focus that it took over from.
    modals: dict[str, str | None] = field(default_factory=dict)
    #: The focus that was last announced.
    settled: str | None = field(default=None, metadata=TRANSIENT)
    #: The value that it was announced with.
    said: str = field(default="", metadata=TRANSIENT)
    #: The middle of that control in output pixels, in case it goes.
    focus_at: Point = field(default=(0, 0), metadata=TRANSIENT)
    #: The text field in which the caret has been moved. In any other it is at the end.
    caret_in: str | None = field(default=None, metadata=TRANSIENT)
    #: How many characters lie before the caret there.
    caret: int = field(default=0, metadata=TRANSIENT)
    #: The topmost element under the pointer.
    pointed: str | None = field(default=None, metadata=TRANSIENT)
    #: The control that this is part of, if it is usable.
    hovered: str | None = field(default=None, metadata=TRANSIENT)
    #: The control that is held down.
    pressed: str | None = field(default=None, metadata=TRANSIENT)
    #: The scrolling box that a drag would move.
    scrolled: str | None = field(default=None, metadata=TRANSIENT)
    #: Where the pointer went down, in output pixels. A drag that scrolls takes it along.
    pressed_at: Point | None = field(default=None, metadata=TRANSIENT)
    #: What is being dragged, by the pointer or else by the focus.
    dragged: str | None = field(default=None, metadata=TRANSIENT)
    #: What the ghost on screen is a copy of.
    ghost_of: str | None = field(default=None, metadata=TRANSIENT)
    #: Where it would be dropped now.
    target: str | None = field(default=None, metadata=TRANSIENT)
    #: The action that repeats while it is held.
    repeating: str | None = field(default=None, metadata=TRANSIENT)
    #: The real time until it next does.
    repeat_seconds: float = field(default=0.0, metadata=TRANSIENT)
    #: Whether the pointer was used last, and not the focus.
    by_pointer: bool = field(default=True, metadata=TRANSIENT)
    #: The pointer in the last frame, in output pixels.
    pointer: Point | None = field(default=None, metadata=TRANSIENT)
    #: The element whose tooltip is due.
    resting_on: str | None = field(default=None, metadata=TRANSIENT)
    #: How long it has been.
    rest_seconds: float = field(default=0.0, metadata=TRANSIENT)


@dataclass(slots=True)
class ControlLook(Drawable):
    """The stock look, which follows from a control and the `Interaction`."""

    saved: ClassVar[bool] = False

    kind: Literal["button", "toggle", "slider", "field", "slot"] = "button"
    label: str = ""
    font: str = "default"
    color: Color = ACCENT
    #: How far on a toggle or a slider is, from 0 to 1.
    share: float = 0
    text: str = ""
    caret: int | None = None
    state: Literal["idle", "hovered", "pressed", "disabled"] = "idle"
    focused: bool = False
    #: With no art of the element's own, it has a plate, and lies behind any text.
    behind: bool = False
    #: Whether something else gives the element its size.
    covers: bool = True
    #: How far the plate reaches to each side of a box that fits a text tightly.
    overhang: int = 0
    #: What is wrong with the control's fields, if anything.
    fault: str = ""
