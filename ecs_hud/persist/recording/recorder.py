"""Writing a recording as the HUD runs."""

import contextlib
import dataclasses
import itertools
from collections.abc import Callable, Iterator
from typing import Any, Self

from ecs_hud.binding.sources import MISSING
from ecs_hud.ecs.fields import is_record
from ecs_hud.ecs.frame import Input
from ecs_hud.errors import HudError, warn
from ecs_hud.formats.files import PathLike
from ecs_hud.persist.codec.fingerprint import fingerprint, same_print
from ecs_hud.persist.codec.registry import is_hosts
from ecs_hud.persist.recording import reach
from ecs_hud.persist.recording.art import ArtTracker
from ecs_hud.persist.recording.file import FORMAT, VERSION, EntryWriter
from ecs_hud.persist.recording.internals import HudInternals
from ecs_hud.persist.recording.templates import TemplateTracker
from ecs_hud.persist.recording.tracking import ElementTracker
from ecs_hud.persist.recording.values import ValueEncoder
from ecs_hud.persist.saves.stock import stored_name

_DRAWING = ("draw", "overlay")


class Recording:
    """What `hud.record` returns. It ends with its `with` block, or at `stop`.

    A full disk or a limit ends it with a warning: the game plays on, and the file is usable.
    """

    def __init__(self, path: PathLike, hud: HudInternals, stopped: Callable[[], None]) -> None:
        #: How many frames the file holds.
        self.frames = 0
        self._hud, self._stopped = hud, stopped
        self._values = ValueEncoder(hud.world)
        self._art = ArtTracker(hud.world.assets, hud.defaults)
        self._templates = TemplateTracker(hud.world, self._values)
        self._written: dict[str, Any] = {}
        self._bound: dict[str, Any] = {}
        self._entry: dict[str, Any] = {}
        self._input: dict[str, Any] = {}
        self._needs_outcome = self._may_read_text = False
        self._followed: set[str] = set()
        self._undrawn: set[str] = set()
        header = {
            "format": FORMAT,
            "version": VERSION,
            "kit": hud.kit,
            "art": hud.defaults.checksum(),
        }
        writer = EntryWriter(path)
        self._writer: EntryWriter | None = writer
        self._elements = ElementTracker(hud.world, self._values)
        try:
            writer.write(header | {"systems": hud.defaults.systems})
            writer.write({"start": self._look()})
        except HudError:
            self._elements.close()
            writer.close()
            raise

    @property
    def active(self) -> bool:
        """Whether frames are still being written."""
        return self._writer is not None

    def stop(self) -> None:
        """Finish the file. Stopping twice does no harm."""
        writer, self._writer = self._writer, None
        if writer is not None:
            self._elements.close()
            self._hud.frame.sources.log = None
            for name, key in itertools.product(self._followed, _DRAWING):
                delattr(self._hud.outputs[name], key)
            self._stopped()
            try:
                writer.close()
            except HudError as error:
                warn(f"{error} The recording keeps its first {self.frames:,} frames.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    def _begin_frame(self) -> None:
        hud, frame = self._hud, self._hud.frame
        with self._stopping_on_failure():
            schedule = hud.schedule()
            kinds = [k for k in hud.world.component_types if is_record(k) and is_hosts(k)]
            self._needs_outcome = (
                bool(kinds)
                or any(is_own for _, is_own in schedule)
                or [name for name, _ in schedule] != hud.defaults.systems
            )
            ticks = frame.stepped_ticks
            self._entry = {"frame": self._look()} | self._if_new(
                seconds=frame.real_seconds,
                ticks=ticks if ticks is None or type(ticks) is int else float(ticks),
                paused=bool(frame.paused),
                systems=schedule,
                reach=reach.checksums(hud.systems),
                types=list(map(stored_name, kinds)),
            )
            self._input = self._values.exact(frame.input, Input)
            self._may_read_text = any(is_own for _, is_own in schedule) or (
                bool(frame.input.typed) and hud.takes_text()
            )
            frame.sources.log = {}

    def _end_frame(self) -> None:
        if not self.active:
            return
        with self._stopping_on_failure():
            if self._input["typed"] and not (self._may_read_text or self._hud.takes_text()):
                self._input["typed"] = ""  # It went to the host's own chat or login box.
            entry = self._entry | self._if_new(input=self._input) | self._bound_changes()
            entry |= self._if_new(withheld=self._values.has_withheld)
            if self._needs_outcome:
                entry["outcome"] = self._elements.look()
                # What systems write, they can write again in a replay.
                self._values.has_withheld = self._written["withheld"]
            else:
                self._elements.look(report=False)
            self._write(entry)
            self.frames += 1
            self._undrawn = set(self._hud.outputs)
            for name in self._undrawn - self._followed:
                self._follow_drawing(name)

    def _follow_drawing(self, name: str) -> None:
        """Shadow an output's methods while this lasts, so that no HUD pays for it otherwise."""

        def noting(method: Callable[..., object]) -> Callable[..., object]:
            def draw(*args: object, **options: object) -> object:
                result = method(*args, **options)
                self._note_draw(name)
                return result

            return draw

        output = self._hud.outputs[name]
        vars(output).update({key: noting(getattr(output, key)) for key in _DRAWING})
        self._followed.add(name)

    def _note_draw(self, name: str) -> None:
        """Catch what the host changed between a frame and its picture, the output's size too."""
        if self.active and name in self._undrawn:
            self._undrawn.remove(name)
            with self._stopping_on_failure():
                if changes := self._look():
                    self._write({"drawn": changes})

    def _look(self) -> dict[str, Any]:
        outputs = {
            name: {
                "screen": self._hud.world.screens[name],
                "size": output.size,
                "viewport": dataclasses.astuple(output.viewport),
            }
            for name, output in self._hud.outputs.items()
        }
        return (
            self._if_new(outputs=outputs)
            | self._art.look()
            | self._templates.look()
            | self._elements.look()
        )

    def _if_new(self, **values: object) -> dict[str, Any]:
        new = {key: one for key, one in values.items() if self._written.get(key, MISSING) != one}
        self._written |= new
        return new

    def _bound_changes(self) -> dict[str, Any]:
        sources, changes = self._hud.frame.sources, dict[str, Any]()
        log, sources.log = sources.log or {}, None
        before, self._bound = self._bound, {key: fingerprint(value) for key, value in log.items()}
        for key, printed in self._bound.items():
            if key not in before or not same_print(printed, before[key]):
                changes[key] = None if log[key] is MISSING else self._values.read(log[key])
        return {"bound": changes} if changes else {}

    def _write(self, entry: dict[str, Any]) -> None:
        if self._writer is not None:
            self._writer.write(entry)

    @contextlib.contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Whatever it is, it must not take the game down.
            self.stop()
            warn(f"The recording has stopped after {self.frames:,} frames: {error}")
