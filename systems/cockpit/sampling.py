"""Which gauges are active, and when each reads its bindings."""

from collections import defaultdict
from typing import Any

from ecs_hud.binding.sources import MISSING, PathReader, Sources
from ecs_hud.components.cockpit.panel import RATE_BITS, Cockpit
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.cockpit.faces import Face, Faces
from ecs_hud.systems.cockpit.vehicle import path_of


def sample_gauges(world: World, frame: Frame) -> None:
    """Sample each active gauge that has just become so, or whose rate has one of these ticks."""
    cockpit = world.single(Cockpit)
    span = ((1 << min(frame.ticks, RATE_BITS)) - 1) << cockpit.tick
    due = span | span >> RATE_BITS
    cockpit.tick = (cockpit.tick + frame.ticks) % RATE_BITS
    samples = cockpit.samples
    for batch in world.resource(_Batches).current(frame.sources):
        if not batch.mode & cockpit.mode:
            for name in batch.names.intersection(samples):
                del samples[name]
        elif not samples.keys() >= batch.names:
            for name, sample in batch.read().items():
                if batch.rate & due or name not in samples:
                    samples[name] = sample
        elif batch.rate & due:
            samples.update(batch.read())


class _Batch:
    """The gauges of one rate and mode, which read each of their paths once between them."""

    def __init__(self, rate: int, mode: int, paths: dict[str, list[str]], sources: Sources) -> None:
        self.rate, self.mode = rate, mode
        self.names = frozenset(paths)
        places: dict[str, int] = {}
        self._places = {
            name: [places.setdefault(path, len(places)) for path in own]
            for name, own in paths.items()
        }
        self._reader = PathReader(sources, list(places))

    def read(self) -> dict[str, tuple[Any, ...]]:
        at = [None if value is MISSING else value for value in self._reader.read()].__getitem__
        return {name: tuple(map(at, places)) for name, places in self._places.items()}


class _Batches:
    def __init__(self, world: World) -> None:
        self._all = world.resource(Faces)
        self._faces: list[Face] | None = None
        self._batches: list[_Batch] = []

    def current(self, sources: Sources) -> list[_Batch]:
        if (faces := self._all.current()) is not self._faces:
            paths: dict[tuple[int, int], dict[str, list[str]]] = defaultdict(dict)
            for face in faces:
                rate = face.gauge.rate if face.bindings else 0  # A fixed gauge has nothing to read.
                paths[rate, face.gauge.mode][face.name] = list(map(path_of, face.bindings))
            self._faces = faces
            self._batches = [_Batch(*key, own, sources) for key, own in paths.items()]
        return self._batches
