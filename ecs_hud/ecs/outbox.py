"""Where events wait for the host."""

from collections import deque
from collections.abc import Callable
from typing import Any

from ecs_hud.errors import HudError, brief

#: The oldest events are dropped beyond this many, for hosts that never take them.
MAX_EVENTS = 1024

Handler = Callable[[Any], object]


class Outbox:
    """Keeps events until they are taken, and tells handlers of them between frames."""

    def __init__(self) -> None:
        #: While a frame runs, handlers wait: they may call the HUD.
        self.in_frame = False
        self._untaken: deque[object] = deque(maxlen=MAX_EVENTS)
        self._unheard: deque[object] = deque(maxlen=MAX_EVENTS)
        self._handlers: list[Handler] = []

    def emit(self, event: object) -> None:
        self._untaken.append(event)
        if self._handlers:
            self._unheard.append(event)
            if not self.in_frame:
                self.tell_handlers()

    def take(self) -> list[Any]:
        events = list(self._untaken)
        self._untaken.clear()
        return events

    def subscribe(self, handler: Handler) -> None:
        if not callable(handler):
            raise HudError(f"A handler is a function of one event, not {brief(handler)}.")
        if handler not in self._handlers:
            self._handlers.append(handler)

    def unsubscribe(self, handler: Handler) -> None:
        if callable(handler) and handler in self._handlers:
            self._handlers.remove(handler)

    def tell_handlers(self) -> None:
        while self._unheard:
            event = self._unheard.popleft()
            for handler in tuple(self._handlers):
                handler(event)
