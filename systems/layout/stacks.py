"""The arithmetic of rows, columns and grids."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import floor
from typing import Any, get_args, get_type_hints

from ecs_hud.arguments import whole
from ecs_hud.components.boxes import Extent, Stack, percentage
from ecs_hud.components.computed import Computed, Constraint, Flow, Slot
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.geometry import Point, Size
from ecs_hud.limits import MAX_IMAGE_SIDE

#: Left, top, right and bottom.
Padding = tuple[int, int, int, int]
#: A child's size under a constraint.
Fit = Callable[[Computed, Constraint], Size]
#: The constraint that a child asks for, in so much room.
Ask = Callable[[Computed, Constraint], Constraint]

HALVES = {"start": 0, "center": 1, "end": 2, "stretch": 0, "between": 0}
_CHOICES = {
    name: get_args(get_type_hints(Stack)[name]) for name in ("direction", "align", "justify")
}


def constraint_of(node: Computed, room: Constraint) -> Constraint:
    """The sides that an element's `Extent` fixes. A share of unknown room fits the content."""
    extent = node.entity.parts.get(Extent)
    if extent is None:
        return None, None
    whole(extent.grow, "grow", 0)
    return _length(extent.width, room[0], "width"), _length(extent.height, room[1], "height")


def _length(length: float | str | None, room: int | None, what: str) -> int | None:
    if length is None:
        return None
    if (share := percentage(length)) is not None:
        return None if room is None else min(floor(room * share / 100), MAX_IMAGE_SIDE)
    return max(0, whole(length, what))


def padding_of(stack: Stack) -> Padding:
    left, top, right, bottom = _repeated(stack.padding, 4, "padding")
    return left, top, right, bottom


def _repeated(value: Any, count: int, what: str) -> list[int]:
    numbers = tuple(value) if hasattr(value, "__len__") else (value,)
    if not numbers or count % len(numbers):
        forms = "one, two or four numbers" if count == 4 else "one or two numbers"
        raise HudError(f"{what} is {forms}, not {brief(value)}.")
    limit = MAX_IMAGE_SIDE
    return [whole(number, what, -limit, limit) for number in numbers] * (count // len(numbers))


def inset(constraint: Constraint, padding: Padding) -> Constraint:
    """The room inside the padding."""
    (width, height), (left, top, right, bottom) = constraint, padding
    return (
        None if width is None else max(0, width - left - right),
        None if height is None else max(0, height - top - bottom),
    )


def flow_of(
    stack: Stack, constraint: Constraint, children: list[Computed], least: Size, fit: Fit, ask: Ask
) -> Flow:
    """Lay children out.

    Args:
        least: the room that the element's own drawable needs inside the padding.
    """
    for name, choices in _CHOICES.items():
        require_known(name, getattr(stack, name), choices)
    left, top, right, bottom = padding = padding_of(stack)
    room = inset(constraint, padding)
    lay = _line if stack.columns is None else _grid
    cells, needed = lay(stack, room, least, children, fit, ask)
    inner = [
        max(need, own) if side is None else side
        for side, need, own in zip(room, needed, least, strict=True)
    ]
    reach = max(inner[0], needed[0]), max(inner[1], needed[1])
    slots = {}
    for child, ((x, y), given) in zip(children, cells, strict=True):
        if stack.direction == "left":
            x = reach[0] - x - fit(child, given)[0]
        elif stack.direction == "up":
            y = reach[1] - y - fit(child, given)[1]
        slots[child] = Slot(left + x, top + y, given)
    across, down = left + right, top + bottom
    size = (
        max(0, inner[0] + across) if constraint[0] is None else constraint[0],
        max(0, inner[1] + down) if constraint[1] is None else constraint[1],
    )
    return Flow(constraint, size, (reach[0] + across, reach[1] + down), slots)


_Cells = list[tuple[Point, Constraint]]


def _line(
    stack: Stack, room: Constraint, least: Size, children: list[Computed], fit: Fit, ask: Ask
) -> tuple[_Cells, Size]:
    """A row or a column. Returns each child's place and constraint, and the size that they need."""
    along = int(stack.direction in ("down", "up"))
    gap, length = _repeated(stack.gap, 2, "gap")[along], room[along]

    def pair(main: int | None, cross: int | None) -> Constraint:
        return (cross, main) if along else (main, cross)

    def constraints_in(breadth: int | None) -> list[Constraint]:
        asked = [ask(child, pair(length, breadth)) for child in children]
        mains, crosses = [one[along] for one in asked], [one[1 - along] for one in asked]
        if stack.align == "stretch":
            crosses = [breadth if cross is None else cross for cross in crosses]
        weights = [_grow(child) for child in children]
        if length is not None and any(weights):
            # One that grows starts from its own length, or from none.
            bases = [
                (main or 0) if weight else fit(child, pair(main, cross))[along]
                for child, main, cross, weight in zip(
                    children, mains, crosses, weights, strict=True
                )
            ]
            spare = max(0, length - sum(bases) - gap * (len(children) - 1))
            for index, share in enumerate(_shared(spare, weights)):
                if weights[index]:
                    mains[index] = bases[index] + share
        return list(map(pair, mains, crosses))

    given = constraints_in(breadth := room[1 - along])
    sizes = list(map(fit, children, given))
    if breadth is None:
        breadth = max([least[1 - along], *(size[1 - along] for size in sizes)])
        given = constraints_in(breadth)
        sizes = list(map(fit, children, given))
    lengths = [size[along] for size in sizes]
    starts, total = _spaced(lengths, gap, stack.justify, least[along] if length is None else length)
    cells = []
    for start, size, constraint in zip(starts, sizes, given, strict=True):
        cross = _aligned(size[1 - along], breadth, stack.align)
        cells.append(((cross, start) if along else (start, cross), constraint))
    widest = max((size[1 - along] for size in sizes), default=0)
    return cells, (widest, total) if along else (total, widest)


def _grid(
    stack: Stack, room: Constraint, least: Size, children: list[Computed], fit: Fit, ask: Ask
) -> tuple[_Cells, Size]:
    """Columns as wide as their widest child, and rows as tall as their tallest."""
    columns = min(whole(stack.columns, "columns", 1), max(1, len(children)))
    rows, gaps = -(-len(children) // columns), _repeated(stack.gap, 2, "gap")
    if stack.direction in ("down", "up"):
        places = [divmod(index, rows) for index in range(len(children))]
        columns = places[-1][0] + 1 if places else 0
    else:
        places = [divmod(index, columns)[::-1] for index in range(len(children))]
    given = [list(ask(child, room)) for child in children]
    starts, tracks, needed = [], [], []
    for axis, count in enumerate((columns, rows)):
        lengths, weights = [0] * count, [0.0] * count
        for child, place, (width, height) in zip(children, places, given, strict=True):
            track = place[axis]
            lengths[track] = max(lengths[track], fit(child, (width, height))[axis])
            weights[track] = max(weights[track], _grow(child))
        side = room[axis]
        if axis == 0 and side is not None and any(weights):
            fixed = sum(
                length for length, weight in zip(lengths, weights, strict=True) if not weight
            )
            shares = _shared(max(0, side - fixed - gaps[0] * (count - 1)), weights)
            lengths = [
                new if weight else old
                for old, new, weight in zip(lengths, shares, weights, strict=True)
            ]
        for child, place, constraint in zip(children, places, given, strict=True):
            if constraint[axis] is None and (
                stack.align == "stretch" or (axis == 0 and _grow(child))
            ):
                constraint[axis] = lengths[place[axis]]
        is_along = axis == int(stack.direction in ("down", "up"))
        justify = stack.justify if is_along else "start"
        begins, total = _spaced(lengths, gaps[axis], justify, least[axis] if side is None else side)
        starts.append(begins)
        tracks.append(lengths)
        needed.append(total)
    cells = []
    for child, place, (width, height) in zip(children, places, given, strict=True):
        size = fit(child, (width, height))
        x, y = (
            starts[axis][track] + _aligned(size[axis], tracks[axis][track], stack.align)
            for axis, track in enumerate(place)
        )
        cells.append(((x, y), (width, height)))
    return cells, (needed[0], needed[1])


def _grow(node: Computed) -> float:
    extent = node.entity.parts.get(Extent)
    return 0 if extent is None or node.fault else extent.grow


def _shared(spare: int, weights: Sequence[float]) -> list[int]:
    """Whole shares that add up exactly."""
    total = sum(weights)
    ends = [round(spare * so_far / total) for so_far in accumulate(weights)]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]


def _spaced(lengths: list[int], gap: int, justify: str, room: int) -> tuple[list[int], int]:
    """Where each of some lengths starts in so much room, and the room that they need."""
    needed = sum(lengths) + gap * max(0, len(lengths) - 1)
    spare = max(0, room - needed)
    starts = list(
        accumulate((length + gap for length in lengths), initial=spare * HALVES[justify] // 2)
    )
    if justify == "between" and len(lengths) > 1:
        starts = [start + spare * index // (len(lengths) - 1) for index, start in enumerate(starts)]
    return starts[:-1], needed


def _aligned(length: int, room: int, align: str) -> int:
    return room * HALVES[align] // 2 - length * HALVES[align] // 2
