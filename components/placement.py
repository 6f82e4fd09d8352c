"""Where an element is, whether it shows, and what it lies over. Each is optional."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from ecs_hud.components.boxes import PIXELS
from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import between
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Corner

MAX_SCALE = 1000

Degrees = Annotated[float, between(-(10**15), 10**15)]


def _square(matrix: tuple[Any, ...]) -> None:
    if [len(row) if isinstance(row, tuple) else 1 for row in matrix] not in ([4] * 4, [1] * 16):
        raise HudError(f"a matrix is 4 rows of 4 numbers, or 16 numbers, not {brief(matrix)}.")


@dataclass(slots=True)
class Anchor(Watched):
    """Puts an element's `pivot` at (x, y) from the point `to` of its parent or the screen."""

    #: Virtual pixels to the right.
    x: float = 0
    #: Virtual pixels down.
    y: float = 0
    #: The point that they count from.
    to: Corner = "top_left"
    #: The element's own point; by default the same one as `to`.
    pivot: Corner | None = None
    #: A child moves, hides, fades and is clipped with the element of this name.
    parent: str | None = None
    #: The screen point that it stays with on a wide output or at another HUD scale.
    #: By default `to`; or, if that is the top left, whichever it is nearest.
    pin: Corner | None = None

    def move_to(self, x: float, y: float) -> None:
        """Set both at once: quicker than two assignments, for crowds that move in every frame."""
        _set_x(self, x)
        _set_y(self, y)
        for log in self._logs["x y"]:
            log[self._entity] = self


# The slots' own setters, which skip `Watched.__setattr__`.
_set_x, _set_y = vars(Anchor)["x"].__set__, vars(Anchor)["y"].__set__


@dataclass(slots=True)
class Visibility(Watched):
    """Whether an element is drawn, and how solidly."""

    #: False hides its children too.
    shown: bool = True
    #: The rule that hides it, for `hud.explain`.
    reason: str = ""
    #: From 0, clear, to 1.
    opacity: float = 1.0


@dataclass(frozen=True, slots=True)
class Hidden:
    """Hides an element and its children whatever its rules say, as a mod may. Never saved."""

    saved: ClassVar[bool] = False
    #: What `hud.explain` says.
    reason: str = "it is marked Hidden"


@dataclass(slots=True)
class Layer(Watched):
    """Higher layers are drawn later; ties go by spawn order. A child's default is its parent's."""

    #: Its place from back to front.
    order: float = 0
    #: The name of the output that it is drawn on.
    output: str = MAIN_OUTPUT


@dataclass(slots=True)
class Copy(Watched):
    """Marks an element made from a template. It is drawn at its parent's place in the order."""

    #: Its item's key; or the number of a one-off copy.
    key: int | str = 0
    #: The name of the element whose `Repeat` made it; None for a one-off copy.
    repeat: str | None = None
    #: The template's name.
    template: str = ""
    #: Which of the template's parts it is.
    part: str = ""
    #: Whether its item has gone, and it is fading out with the values that it had.
    leaving: bool = False
    #: The plain values that a one-off copy was given, if its bindings still read them.
    values: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class Clip(Watched):
    """Draws only what lies inside a rectangle of the virtual screen; by default, its own box."""

    #: Its left edge; None for that of the element's box.
    x: int | None = None
    #: Its top edge.
    y: int | None = None
    #: In virtual pixels.
    width: int | None = None
    #: In virtual pixels.
    height: int | None = None
    #: Draws only inside the circle or ellipse that fills the rectangle.
    round: bool = False


@dataclass(slots=True)
class Transform(Watched):
    """Turns and scales an element with its children. It takes the same room as without."""

    #: Degrees clockwise.
    angle: Degrees = 0
    #: One factor, or one for its width and one for its height.
    scale: Annotated[float | tuple[float, float], between(-MAX_SCALE, MAX_SCALE)] = 1
    #: The point of its box that stays put.
    pivot: Corner = "center"
    #: Filters its art, where it would take the nearest pixel.
    smooth: bool = False


@dataclass(slots=True)
class Marker(Watched):
    """Puts an element at a pixel of the output, or at a place in the world that a camera sees.

    An `Anchor` beside it gives an offset in virtual pixels, and the pivot.
    """

    #: Output pixels to the right; with a camera, the world's x.
    x: float = 0
    #: Output pixels down; with a camera, the world's y.
    y: float = 0
    #: The world's z, for a camera with a matrix.
    z: float = 0
    #: The name of an element that has a `Camera`.
    camera: str | None = None
    #: Keeps it on screen, this many virtual pixels from the edge, even from behind the camera.
    margin: Annotated[float, PIXELS] | None = None
    #: Shows it only while it is kept to the edge, and turns its top toward its place.
    arrow: bool = False


@dataclass(slots=True)
class Camera(Watched):
    """How the host's world lies on the output, for the `Marker`s that name this element."""

    #: The place in a 2D world that shows at the point `to`.
    x: float = 0
    #: That place's y, which grows downward.
    y: float = 0
    #: Output pixels for each unit of the world.
    zoom: float = 1
    #: The degrees by which the camera is turned clockwise.
    angle: Degrees = 0
    #: A point of the output.
    to: Corner = "center"
    #: For a 3D world, in place of the rest: the view-projection matrix, as 4 rows or 16 numbers.
    #: It takes the column (x, y, z, 1) to clip space, with y up.
    matrix: Annotated[tuple[float, ...] | tuple[tuple[float, ...], ...], _square] | None = None
    #: Whether the matrix lists columns, as those of pyglet, GLM and Panda3D do.
    transposed: bool = False
    #: Shows the world in its element's own box, as a minimap does. `zoom` is in virtual pixels.
    inset: bool = False


@dataclass(slots=True)
class Intended:
    """Tells `find_faults` and `ecs-hud check` what is meant, of an element and its children."""

    #: True for any overlap, or the names of the elements that it may overlap, with their children.
    overlap: bool | tuple[str, ...] = False
    #: Whether the screen's edge or a clip may cut it.
    clipped: bool = False
