"""A sheet: frames that are known by number and by name, and tags that list some to play."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from ecs_hud.arguments import checked_text, listed
from ecs_hud.assets.image import Image, frame_number
from ecs_hud.assets.pixels import is_picture
from ecs_hud.errors import HudError, blamed_on, brief, require_known, unknown

#: A frame's number, from 0, or its name.
FrameKey = int | str


class Sheet(tuple[Image, ...]):
    """A tuple of images. Like them, it never changes.

    Args:
        frames: pictures in order, or by name. Each is an `Image`, or what one is made of.
        names: the number of each frame that has a name.
        tags: the frames of each animation, in order.
    """

    #: The number of each frame that has a name.
    names: Mapping[str, int]
    #: The numbers of each animation's frames.
    tags: Mapping[str, tuple[int, ...]]
    #: Whether any frame has a duration of its own.
    is_timed: bool

    def __new__(
        cls,
        frames: Iterable[Any] | Mapping[str, Any] = (),
        names: Mapping[str, int] | None = None,
        tags: Mapping[str, Iterable[FrameKey]] | None = None,
    ) -> Self:
        if isinstance(frames, Mapping):
            names = {name: number for number, name in enumerate(frames)} | dict(names or {})
            frames = frames.values()
        elif (
            isinstance(frames, Image | str)
            or is_picture(frames)
            or not isinstance(frames, Iterable)
        ):
            frames = [frames]
        self = super().__new__(
            cls, (one if isinstance(one, Image) else Image(one) for one in frames)
        )
        self.is_timed = any(image.duration is not None for image in self)
        self.names = {
            checked_text(name, "A frame's name"): frame_number(self, "", number)
            for name, number in _table(names, "names").items()
        }
        self.tags = {}
        for tag, keys in _table(tags, "tags").items():
            with blamed_on(f"The tag {brief(checked_text(tag, 'A tag'))}"):
                self.tags[tag] = tuple(map(self.number, listed(keys, "its frames")))
                if not self.tags[tag]:
                    raise HudError("it has no frames. List some.")
        return self

    def __eq__(self, other: object) -> bool:
        """Equal sheets have the same images, names and tags."""
        return super().__eq__(other) is True and vars(self) == getattr(
            other, "__dict__", vars(self)
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def number(self, frame: FrameKey, sheet: str = "") -> int:
        """A frame's number, or a HudError that calls this `sheet`."""
        if not isinstance(frame, str):
            return frame_number(self, sheet, frame)
        if frame not in self.names:
            raise unknown("frame", frame, self.names, sheet and f"The sheet {brief(sheet)}")
        return self.names[frame]

    def tagged(self, tag: str, sheet: str = "") -> tuple[int, ...]:
        """The numbers of a tag's frames, or a HudError that calls this `sheet`."""
        if isinstance(tag, str) and tag in self.tags:
            return self.tags[tag]
        return self.tags[
            require_known("tag", tag, self.tags, sheet and f"The sheet {brief(sheet)}")
        ]


def _table(table: Any, what: str) -> Mapping[Any, Any]:
    if not isinstance(table, Mapping | None):
        raise HudError(f"A sheet's {what} must be a dict, not {brief(table)}.")
    return table or {}
