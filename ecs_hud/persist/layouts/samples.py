"""`[samples.NAME]`: values that stand in for a game's sources, when it asks or is not there."""

from collections.abc import Iterable, Mapping
from typing import Any

from ecs_hud.persist.layouts.overriding import Overriding


class Samples:
    """The layouts' samples, each file's over the last. They are bound only on request."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._roots: dict[str, Any] | None = None
        self._bound = Overriding()

    def lay(self, layers: Iterable[Mapping[str, Any]]) -> None:
        self._values = {}
        for layer in layers:
            self._values = _merged(self._values, layer)
        if self._roots is not None:
            self.bind(self._roots)

    def bind(self, roots: dict[str, Any]) -> None:
        """Add them to the sources that the program has bound, now and after each change."""
        self._roots, own = roots, self._bound.beneath(roots)
        wanted = {name: value for name, value in self._values.items() if name not in own}
        self._bound.apply(roots, wanted)


def _merged(below: Any, above: Any) -> Any:
    if not (isinstance(below, dict) and isinstance(above, dict)):
        return above
    return below | {key: _merged(below.get(key), value) for key, value in above.items()}
