"""The named, ordered systems of one HUD, run by esper as processors."""

import inspect
import time
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import esper

from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, SystemFailedError, brief, unknown, warn

SystemFunction = Callable[[World, Frame], None]
System = SystemFunction | esper.Processor

_LAST = "sort_layers"
_ESPER_FUNCTIONS = frozenset(
    name for name, value in vars(esper).items() if isinstance(value, types.FunctionType)
)


class _Entry(NamedTuple):
    name: str
    system: System
    run: SystemFunction
    #: The system that this place was made for, if another has taken it.
    replaced: tuple[System, ...] = ()


class SystemList:
    """Named systems in run order. Iterating gives the names.

    A system is a function `(world, frame)`, or an `esper.Processor` that is given `self.world`.
    Its name is the function's or the class's. Wherever a name is asked for, the system will do.
    """

    def __init__(self, world: World, systems: Iterable[System] = ()) -> None:
        self._world = world
        self._entries: list[_Entry] = []
        self._changed = True
        for system in systems:
            self._insert(len(self._entries), system, None)

    def add(
        self,
        system: System,
        *,
        before: str | System | None = None,
        after: str | System | None = None,
        name: str | None = None,
    ) -> None:
        """Add a system before or after another; by default, just before the layer sort.

        What one after the layer sort changes is drawn at once, but announced a frame later.
        """
        if before is not None and after is not None:
            raise HudError("Place a system with `before` or with `after`, not both.")
        if after is not None:
            index = self._index(after) + 1
        elif before is not None:
            index = self._index(before)
        else:
            index = self._index(_LAST) if _LAST in self else len(self)
        self._insert(index, system, name)

    def replace(self, old: str | System, system: System) -> None:
        """Run another system in the place, and under the name, of this one."""
        index = self._index(old)
        was = self._entries[index]
        entry = self._entry(system, was.name)
        self._entries[index] = entry._replace(replaced=was.replaced or (was.system,))
        self._changed = True

    def remove(self, system: str | System) -> None:
        """Take a system out, from the next frame on."""
        del self._entries[self._index(system)]
        self._changed = True

    def __iter__(self) -> Iterator[str]:
        """The names, in run order."""
        return iter([entry.name for entry in self._entries])

    def __contains__(self, system: object) -> bool:
        """Whether a system, or one of that name, is in the list."""
        return self._find(system) is not None

    def __getitem__(self, name: str) -> System:
        """The system of that name, or a HudError."""
        return self._entries[self._index(name)].system

    def __len__(self) -> int:
        return len(self._entries)

    def functions(self) -> list[SystemFunction]:
        """Each system as a function of the world and the frame."""
        return [entry.run for entry in self._entries]

    def _insert(self, index: int, system: System, name: str | None) -> None:
        entry = self._entry(system, name)
        if entry.name in self:
            raise HudError(
                f"There is already a system called {entry.name!r}. "
                "Pass name=... to add another, or use hud.systems.replace."
            )
        self._entries.insert(index, entry)
        self._changed = True

    def _entry(self, system: System, name: str | None) -> _Entry:
        can_run = callable(system) or isinstance(system, esper.Processor)
        if isinstance(system, type) or not can_run:
            raise HudError(
                f"{brief(system)} is not a system. Give a function (world, frame), "
                "or an instance of an esper.Processor."
            )
        name = name or getattr(system, "__name__", None) or type(system).__name__
        if name == "<lambda>":
            name = next(free for n in range(len(self) + 1) if (free := f"lambda_{n}") not in self)
        if isinstance(system, esper.Processor):
            system.world = self._world  # type: ignore[attr-defined]
            _warn_of_global_esper(system.process, name)
            return _Entry(name, system, _as_function(system))
        _warn_of_global_esper(system, name)
        return _Entry(name, system, system)

    def _index(self, wanted: str | System) -> int:
        if (index := self._find(wanted)) is None:
            raise unknown("system", getattr(wanted, "__name__", wanted), self)
        return index

    def _find(self, wanted: object) -> int | None:
        for index, entry in enumerate(self._entries):
            if wanted in (entry.name, entry.system, type(entry.system), *entry.replaced):
                return index
        return None


class Schedule(SystemList):
    """`hud.systems`: the list that a HUD runs in each frame.

    esper runs all of a world's processors together, so a world has only one.
    """

    def __init__(self, world: World, systems: Iterable[System] = ()) -> None:
        if world.resource(_schedules):
            raise HudError("This world has a schedule already. Add your systems to hud.systems.")
        super().__init__(world, systems)
        world.resource(_schedules).append(self)
        self._installed: list[esper.Processor] = []
        self._timings: dict[str, float] | None = None

    @property
    def timed(self) -> bool:
        """Set this to fill `timings`. It costs a little each frame."""
        return self._timings is not None

    @timed.setter
    def timed(self, timed: bool) -> None:
        self._timings, self._changed = {} if timed else None, True

    @property
    def timings(self) -> dict[str, float]:
        """The seconds that each system took in the last timed frame."""
        timings = self._timings or {}
        return {name: timings[name] for name in self if name in timings}

    def run(self, frame: Frame) -> None:
        """Run every system once.

        Raises:
            SystemFailedError: one of them raised. The next frame can run all the same.
        """
        if self._changed:
            self._install()
        try:
            self._world.process(frame)
        except Exception as error:
            name = self._name_of_failed(error)
            if name is None:
                raise
            kind = "" if isinstance(error, HudError) else f"{type(error).__name__}: "
            raise SystemFailedError(f"The system {name!r} failed. {kind}{error}") from error

    def _install(self) -> None:
        for processor in self._installed:
            self._world.remove_processor(type(processor))
        self._installed = [self._processor(entry) for entry in self._entries]
        self._changed = False
        for processor in self._installed:
            self._world.add_processor(processor)

    def _processor(self, entry: _Entry) -> esper.Processor:
        run = entry.run if self._timings is None else _timed(entry.run, entry.name, self._timings)
        # esper tells processors apart by type, so each has its own.
        processor: esper.Processor = type("System", (esper.Processor,), {"name": entry.name})()
        processor.process = types.MethodType(run, self._world)  # type: ignore[method-assign]
        return processor

    def _name_of_failed(self, error: Exception) -> str | None:
        """Ask esper's loop where it was, which spares each system a wrapper in every frame."""
        loop = error.__traceback__ and error.__traceback__.tb_next
        variables = loop.tb_frame.f_locals.values() if loop else ()
        ours = (one for one in variables if any(one is mine for mine in self._installed))
        return next((one.name for one in ours), None)


def _schedules(_world: World) -> list[Schedule]:
    return []


def _as_function(processor: Any) -> SystemFunction:
    """`process` may take nothing, the frame, or the world and the frame as a function does."""
    parameters = inspect.signature(processor.process).parameters.values()
    required = [p for p in parameters if p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD]
    takes_frame, takes_world = bool(parameters), len(required) == 2

    def run(world: World, frame: Frame) -> None:
        processor.world = world  # Each time, since several HUDs may share one processor.
        if takes_world:
            processor.process(world, frame)
        elif takes_frame:
            processor.process(frame)
        else:
            processor.process()

    return run


def _timed(run: SystemFunction, name: str, timings: dict[str, float]) -> SystemFunction:
    def timed(world: World, frame: Frame) -> None:
        start = time.perf_counter()
        run(world, frame)
        timings[name] = time.perf_counter() - start

    return timed


def _warn_of_global_esper(function: Any, name: str) -> None:
    code, known = getattr(function, "__code__", None), getattr(function, "__globals__", {})
    used = {} if code is None else {word: known.get(word) for word in code.co_names}
    through_module = any(value is esper for value in used.values())
    if any(
        through_module or value is getattr(esper, word)
        for word, value in used.items()
        if word in _ESPER_FUNCTIONS
    ):
        warn(
            f"The system {name!r} calls esper's global functions, which see the host's world. "
            "To reach the HUD's entities, use the world that the system is given."
        )
