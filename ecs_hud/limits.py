"""The limits that every reader shares. Each is far above any real file."""

from ecs_hud.errors import HudError

MAX_FILE_BYTES = 64 << 20
MAX_TEXT_FILE_BYTES = 8 << 20
MAX_IMAGE_SIDE = 16_384
MAX_IMAGE_PIXELS = 32 << 20
MAX_FRAMES = 65_536
MAX_NESTING = 32
MAX_TOML_PARTS = 500_000
MAX_TEXT_LENGTH = 10_000


class Budget:
    """A limit that several files share.

    Args:
        unit: what is counted, as in "pixels a game".
    """

    def __init__(self, limit: int, unit: str) -> None:
        self._limit, self._unit, self._spent = limit, unit, 0

    def spend(self, amount: int) -> None:
        """Count some art, or raise a HudError if that passes the limit."""
        self._spent += amount
        if self._spent > self._limit:
            raise HudError(
                f"the art passes the limit of {self._limit:,} {self._unit}. "
                "Use fewer or smaller pictures."
            )
