"""Prospector's rules: gather gems among the rocks for a minute. Nothing here knows of a HUD."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

#: Space wraps round at this distance.
FIELD = 1400
SHIP_RADIUS = 8


class Helm(NamedTuple):
    """What the player asks of the ship."""

    turn: float = 0
    thrust: bool = False
    boost: bool = False


@dataclass
class Rock:
    position: Vector2
    drift: Vector2
    radius: float


class Game:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)
        self.position, self.velocity, self.heading = Vector2(), Vector2(), Vector2(0, -1)
        self.hull, self.boost, self.score, self.seconds_left = 5.0, 100.0, 0, 60.0
        self.flame = self.shielded_seconds = 0.0
        self.news = ""
        self.gems = [self.somewhere() for _ in range(14)]
        self.rocks = [
            Rock(self.somewhere(), self.somewhere() / 30, self.random.uniform(10, 34))
            for _ in range(70)
        ]

    def somewhere(self) -> Vector2:
        away = Vector2(self.random.uniform(120, FIELD / 2), 0)
        return self.position + away.rotate(self.random.uniform(0, 360))

    def toward(self, position: Vector2) -> Vector2:
        """The shortest way from the ship to a place."""
        return Vector2(
            [(part + FIELD / 2) % FIELD - FIELD / 2 for part in position - self.position]
        )

    @property
    def over(self) -> bool:
        return self.hull <= 0 or self.seconds_left <= 0

    @property
    def flying(self) -> bool:
        return not self.over

    @property
    def critical(self) -> bool:
        return self.hull <= 1.5 and self.flying

    @property
    def speed(self) -> float:
        return self.velocity.length()

    @property
    def range(self) -> float:
        return min(self.toward(gem).length() for gem in self.gems)

    @property
    def bearing(self) -> Vector2:
        """The way to the nearest gem, cut short to stay in sight."""
        nearest = min(map(self.toward, self.gems), key=Vector2.length)
        return Vector2().move_towards(nearest, 104)

    def update(self, dt: float, helm: Helm) -> None:
        self.news = ""
        if self.flying:
            self.seconds_left = max(0, self.seconds_left - dt)
            self.fly(dt, helm)
            self.gather()
            self.move_rocks(dt)

    def fly(self, dt: float, helm: Helm) -> None:
        boosting = helm.boost and self.boost > 0
        self.boost = max(0, min(100, self.boost + (-40 if helm.boost else 12) * dt))
        self.flame = 2 if boosting else float(helm.thrust)
        self.heading.rotate_ip(240 * helm.turn * dt)
        self.velocity += (self.heading * 240 * self.flame - self.velocity * 1.5) * dt
        self.position += self.velocity * dt

    def gather(self) -> None:
        for gem in self.gems:
            if self.toward(gem).length() < 2.5 * SHIP_RADIUS:
                gem.update(self.somewhere())
                self.score += 1
                self.news = f"Gem {self.score} is aboard"

    def move_rocks(self, dt: float) -> None:
        self.shielded_seconds -= dt
        for rock in self.rocks:
            rock.position += rock.drift * dt
            way = self.toward(rock.position)
            if way.length() < rock.radius + SHIP_RADIUS and self.shielded_seconds <= 0:
                self.hull -= 1 if self.speed > 150 else 0.5
                self.velocity, self.shielded_seconds = way * -4, 1
                self.news = "The hull is hit"
