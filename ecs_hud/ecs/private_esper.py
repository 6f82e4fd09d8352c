"""A copy of esper for one HUD alone, since esper keeps its state in module globals.

`esper.switch_world` would do less: the host's callbacks and threads would see our world.
"""

import importlib.util
import itertools
import types
import weakref
from collections.abc import Callable
from typing import Any

import esper


def private_esper() -> Any:
    """Run esper's code again as a new module."""
    spec = esper.__spec__
    assert spec is not None
    get_code = getattr(spec.loader, "get_code", None)
    code = get_code and get_code(spec.name)
    if code is None:
        return StandIn()
    module, decoy = importlib.util.module_from_spec(spec), importlib.util.module_from_spec(spec)
    exec(code, vars(module))
    # `typing.overload` holds on to the last copy that ran, and would keep its whole HUD alive.
    exec(code, vars(decoy))
    return module


class StandIn:
    """The esper functions that a `World` calls, for a program in which esper is machine code.

    A module that Nuitka has compiled has one set of globals. To run it again wipes the host's.
    """

    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._entities: dict[int, dict[type, Any]] = {}
        self._processors: list[esper.Processor] = []
        self._handlers: dict[str, dict[weakref.ref[Any], None]] = {}

    def create_entity(self, *components: object) -> int:
        entity = next(self._ids)
        self._entities[entity] = {type(component): component for component in components}
        return entity

    def delete_entity(self, entity: int, immediate: bool = True) -> None:
        del self._entities[entity]

    def add_component(self, entity: int, component: object, alias: type | None = None) -> None:
        self._entities[entity][alias or type(component)] = component

    def remove_component(self, entity: int, kind: type) -> Any:
        return self._entities[entity].pop(kind)

    def components_for_entity(self, entity: int) -> tuple[Any, ...]:
        return tuple(self._entities[entity].values())

    def try_component(self, entity: int, kind: type) -> Any:
        return self._entities.get(entity, {}).get(kind)

    def try_components(self, entity: int, *kinds: type) -> tuple[Any, ...] | None:
        parts = self._entities.get(entity, {})
        return tuple(parts[kind] for kind in kinds) if parts.keys() >= {*kinds} else None

    def get_component(self, kind: type) -> list[tuple[int, Any]]:
        return [(entity, parts[kind]) for entity, parts in self._entities.items() if kind in parts]

    def get_components(self, *kinds: type) -> list[tuple[int, Any]]:
        return [(one, row) for one in self._entities if (row := self.try_components(one, *kinds))]

    def clear_cache(self) -> None:
        """There is none."""

    def clear_dead_entities(self) -> None:
        """There are none."""

    def add_processor(self, processor_instance: esper.Processor, priority: int = 0) -> None:
        processor_instance.priority = priority
        self._processors.append(processor_instance)
        self._processors.sort(key=lambda processor: -processor.priority)

    def get_processor(self, processor_type: type) -> esper.Processor | None:
        return next((one for one in self._processors if type(one) is processor_type), None)

    def remove_processor(self, processor_type: type) -> None:
        self._processors = [one for one in self._processors if type(one) is not processor_type]

    def process(self, *args: Any, **kwargs: Any) -> None:
        for processor in self._processors:
            processor.process(*args, **kwargs)

    def set_handler(self, name: str, func: Callable[..., None]) -> None:
        self._handlers.setdefault(name, {})[_weak(func)] = None

    def remove_handler(self, name: str, func: Callable[..., None]) -> None:
        self._handlers.get(name, {}).pop(_weak(func), None)

    def dispatch_event(self, name: str, *args: Any) -> None:
        for reference in list(self._handlers.get(name, ())):
            if handler := reference():
                handler(*args)
            else:
                self._handlers[name].pop(reference, None)


def _weak(handler: Callable[..., None]) -> weakref.ref[Any]:
    return (weakref.WeakMethod if isinstance(handler, types.MethodType) else weakref.ref)(handler)
