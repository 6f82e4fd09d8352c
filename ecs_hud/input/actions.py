"""Actions going down and up, written to the `Input` that the next frame sees."""

from collections.abc import Hashable

from ecs_hud.ecs.frame import Input, Stroke

#: Beyond this many between two frames, the oldest strokes and typed characters are dropped.
MAX_STROKES = 256


class Actions:
    """An action is held until the last of its holders, a control or the host, lets go."""

    def __init__(self, state: Input) -> None:
        self._state = state
        self._holders: dict[str, set[Hashable]] = {}

    def hold(self, action: str, holder: Hashable) -> None:
        if action not in self._holders:
            self._record(action, pressed=True)
        self._holders.setdefault(action, set()).add(holder)

    def let_go(self, action: str, holder: Hashable) -> None:
        if holder in (holders := self._holders.get(action, set())):
            holders.remove(holder)
            if not holders:
                self.release(action)

    def release(self, action: str) -> None:
        if self._holders.pop(action, None) is not None:
            self._record(action, pressed=False)

    def abandon(self, action: str) -> None:
        """Release an action with the pointer on nothing, so that it completes no click."""
        if action in self._holders:
            self.release(action)
            self._state.strokes[-1] = Stroke(action, pressed=False)

    def release_all(self) -> None:
        for action in sorted(self._holders):
            self.release(action)

    def type_text(self, text: str) -> None:
        self._state.typed = (self._state.typed + text)[-MAX_STROKES:]

    def _record(self, action: str, pressed: bool) -> None:
        state = self._state
        state.add(Stroke(action, pressed, state.pointer, state.output_pointer, len(state.typed)))
        del state.strokes[:-MAX_STROKES]
