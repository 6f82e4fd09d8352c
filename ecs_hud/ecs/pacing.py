"""Holds a game's frames to the rate that its display had, whatever the host's is."""

import math

from ecs_hud.arguments import whole

_ROUNDING = 1e-9


class Pacer:
    """Says which of the host's frames run one of the game's: at most one each."""

    def __init__(self, frames_per_second: float | None) -> None:
        if frames_per_second is not None:
            whole(frames_per_second, "frames_per_second", 0)
        self._period = 1 / frames_per_second if frames_per_second else 0.0
        # A clock that counts whole milliseconds reports 16 for a 60 Hz frame.
        self._shortest_full_frame = math.floor(self._period * 1000) / 1000 - _ROUNDING
        self._credit: float | None = None
        self._seconds = 0.0

    def due(self, seconds: float) -> float | None:
        """The time since the last game frame, if another is due; else None."""
        self._seconds += seconds
        if self._credit is None or seconds >= self._shortest_full_frame:
            self._credit = 0.0
        else:
            self._credit += seconds
            if self._credit + _ROUNDING < self._period:
                return None
            self._credit -= self._period
        seconds, self._seconds = self._seconds, 0.0
        return seconds
