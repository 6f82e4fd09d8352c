"""The camera. It looks down at a slant, and turns about the hero."""

import math

from pygame import Vector2

#: The rows of the world's picture, and how much the slant shortens the ground.
ROWS, SQUASH = 360, 0.7


class View:
    def __init__(self, at: Vector2) -> None:
        #: The place in the middle of the picture.
        self.at = at
        #: The compass bearing that is up on screen.
        self.heading = 0.0
        self.size = 640, ROWS

    def fit(self, window: tuple[int, int]) -> None:
        self.size = max(1, min(4 * ROWS, round(ROWS * window[0] / max(1, window[1])))), ROWS

    def to_picture(self, at: Vector2) -> tuple[int, int]:
        x, y = (at - self.at).rotate(-self.heading)
        return round(self.size[0] / 2 + x), round(self.size[1] / 2 + y * SQUASH)

    def to_ground(self, offset: Vector2) -> Vector2:
        """The way along the ground that a way on screen stands for."""
        return Vector2(offset.x, offset.y / SQUASH).rotate(self.heading)

    def bearing_of(self, at: Vector2) -> float:
        return (Vector2(0, -1).angle_to(at - self.at) - self.heading + 180) % 360 - 180

    @property
    def matrix(self) -> tuple[tuple[float, ...], ...]:
        """From (x, y, height) to clip space."""
        cos, sin = math.cos(math.radians(self.heading)), math.sin(math.radians(self.heading))
        x, y = self.at.rotate(-self.heading)
        across, up = 2 / self.size[0], 2 / self.size[1]
        return (
            (across * cos, across * sin, 0, -across * x),
            (up * SQUASH * sin, -up * SQUASH * cos, up, up * SQUASH * y),
            (0, 0, 0, 0),
            (0, 0, 0, 1),
        )
