"""Playing a recording on a HUD."""

import contextlib
import copy
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.binding.sources import MISSING
from ecs_hud.components import Clock
from ecs_hud.draw.projection import Viewport
from ecs_hud.ecs.frame import Input
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.errors import MISSHAPEN, HudError, SystemFailedError, brief
from ecs_hud.formats.files import PathLike
from ecs_hud.geometry import Size
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.persist.recording import reach, version_1
from ecs_hud.persist.recording.art import ArtWriter
from ecs_hud.persist.recording.elements import ElementWriter, Holdings
from ecs_hud.persist.recording.file import read_entries, read_header
from ecs_hud.persist.recording.internals import LONGEST_UPDATE_SECONDS, MAX_STEP_TICKS, HudInternals
from ecs_hud.persist.recording.templates import apply_templates
from ecs_hud.persist.saves.document import check_kit
from ecs_hud.persist.saves.editing import values_of
from ecs_hud.persist.saves.stock import stored_kind

_MAX_OUTPUTS = 256


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplayedFrame:
    """One frame of a replay. The HUD stands as it did when that frame was drawn."""

    #: Counts from 1.
    number: int
    #: The real time since the frame before.
    seconds: float
    #: The size that the host drew it at.
    size: Size
    #: False if the HUD lacks the host's own systems, so that their recorded outcome was applied.
    simulated: bool


def play(path: PathLike, hud: HudInternals) -> Iterator[ReplayedFrame]:
    """Check the file's header now, and then replay it frame by frame."""
    check_kit(read_header(path).get("kit"), hud.kit, str(path))
    return _Player(path, hud).frames()


class _Player:
    def __init__(self, path: PathLike, hud: HudInternals) -> None:
        self._path, self._hud = path, hud
        self._holdings = Holdings()
        self._header, self._registry = read_header(path), hud.saves.registry
        self._elements = ElementWriter(hud.world, self._registry, self._holdings)
        self._art = ArtWriter(hud.world.assets, hud.defaults, self._holdings)
        #: What entries give only when it changes.
        self._latest: dict[str, Any] = {}
        self._outputs: Mapping[str, Any] = {}
        self._input = Input()
        self._bound: dict[str, Any] = {}
        self._number = 0
        #: Whether the host's systems have met other state than they did in the game.
        self._has_diverged = False

    def frames(self) -> Iterator[ReplayedFrame]:
        sources = self._hud.frame.sources
        with contextlib.closing(self._entries()) as entries, contextlib.ExitStack() as kit:
            version = next(entries)["version"]
            if (start := next(entries, None)) is None:
                raise HudError(f"{self._path} is cut short before its first frame.")
            with self._located():
                self._start(start["start"])
            kit.enter_context(self._hud.replaying(version))
            ran: bool | None = None
            try:
                sources.replayed = self._bound
                for entry in entries:
                    if ran is not None and "drawn" not in entry:
                        yield self._shown(ran)
                    with self._located():
                        if "drawn" in entry:
                            self._apply(entry["drawn"])
                        else:
                            ran = self._run(entry)
                if ran is not None:
                    yield self._shown(ran)
            finally:
                sources.replayed = None

    def _entries(self) -> Generator[dict[str, Any], None, None]:
        with contextlib.closing(read_entries(self._path)) as entries:
            for entry in entries:
                if self._header["version"] == 1:
                    with self._located():
                        version_1.migrate_entry(entry)
                yield entry

    def _start(self, changes: Mapping[str, Any]) -> None:
        strings = self._hud.world.assets.strings
        self._hud.saves.end_set_up()
        strings.language = None
        for label in list(strings.overrides):
            del strings[label]
        self._elements.clear_for(changes["elements"])
        self._apply({**changes, "order": list(changes["elements"])})

    def _apply(self, changes: Mapping[str, Any]) -> None:
        self._outputs = changes.get("outputs", self._outputs)
        self._set_outputs()
        self._art.apply(changes)
        hud = self._hud
        apply_templates(changes, hud.world, hud.saves.registry, self._elements)
        self._elements.apply(changes)

    def _run(self, entry: Mapping[str, Any]) -> bool:
        """Play one frame. Returns whether the HUD's systems ran it."""
        hud, latest = self._hud, self._latest
        self._number += 1
        self._apply(entry["frame"])
        latest |= entry
        if "input" in entry:
            self._input = self._elements.decode(entry["input"], Input, "input", "input")
        for path, data in entry.get("bound", {}).items():
            value = self._elements.decode(data, Any, brief(path), ("bound", path))
            self._bound[path] = MISSING if data is None else value
        whole(latest["seconds"], "seconds", 0, int(LONGEST_UPDATE_SECONDS) + 1)
        whole(latest["ticks"] or 0, "ticks", 0, MAX_STEP_TICKS)
        if "outcome" in entry and not self._can_run_the_hosts_code():
            self._elements.apply(entry["outcome"])
            return False
        for name, value in values_of(copy.deepcopy(self._input)).items():
            setattr(hud.frame.input, name, value)
        hud.run_frame(latest["seconds"], latest["ticks"], bool(latest["paused"]))
        return True

    def _can_run_the_hosts_code(self) -> bool:
        """Whether this HUD has the recorded systems, and the recording has all that they read."""
        latest, schedule = self._latest, self._hud.schedule()
        recorded = [(name, is_own) for name, is_own in latest["systems"]]
        has_own = any(is_own for _, is_own in recorded)
        self._has_diverged = self._has_diverged or not reach.agree(
            latest.get("reach", {}), reach.checksums(self._hud.systems)
        )
        lacks_state = latest.get("withheld") or self._elements.has_stood_in or self._has_diverged
        if has_own and lacks_state:
            return False
        known = self._header.get("systems") or version_1.kit_systems(
            [name for name, _ in schedule], has_own or bool(latest["types"])
        )
        # The library may have gained a system since, and a test may have added one to look on.
        if recorded != [one for one in schedule if one in recorded or one[0] in known]:
            return False
        missing = [name for name in latest["types"] if not stored_kind(name, self._registry)]
        if missing and has_own:
            raise HudError(
                f"this HUD has the recorded systems, but not the component {brief(missing[0])}. "
                "Pass its class to hud.register."
            )
        return not missing

    def _set_outputs(self) -> None:
        """Set them for every frame, as drawing the last one may have resized them."""
        hud = self._hud
        for name, settings in self._outputs.items():
            screen = whole_pair(settings["screen"], "A virtual screen's size", 1, MAX_IMAGE_SIDE)
            if name not in hud.outputs:
                whole(len(hud.outputs) + 1, "The number of outputs", high=_MAX_OUTPUTS)
                hud.add_output(name, screen)
            output = hud.outputs[name]
            if screen != hud.world.screens[name]:
                output.set_screen(screen)
            output.resize(settings["size"])
            for key, value in values_of(Viewport(*settings["viewport"])).items():
                setattr(output.viewport, key, value)

    def _shown(self, simulated: bool) -> ReplayedFrame:
        with self._located():
            seconds, ticks = self._latest["seconds"], self._latest["ticks"]
            if ticks is not None:
                seconds = ticks / self._hud.world.single(Clock).ticks_per_second
        size = self._hud.outputs[MAIN_OUTPUT].size
        return ReplayedFrame(number=self._number, seconds=seconds, size=size, simulated=simulated)

    @contextlib.contextmanager
    def _located(self) -> Iterator[None]:
        try:
            yield
        except SystemFailedError as error:
            message = f"{self._path}, frame {self._number}: {error}"
            raise SystemFailedError(message) from error.__cause__
        except HudError as error:
            raise HudError(f"{self._path}, frame {self._number}: {error}") from error
        except MISSHAPEN as error:
            raise HudError(
                f"{self._path}, frame {self._number}: the entry is damaged, or was recorded with "
                "other content. Replay it on a HUD made as the recorded one was."
            ) from error
