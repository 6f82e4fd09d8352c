"""What the hosts share: a trifle of a game, its HUD, and the command line."""

import argparse
from dataclasses import dataclass

from ecs_hud import Clicked, Hud
from ecs_hud.components import Anchor, Bar, Bind, Button, Gauge, Number, Panel, Text, Visibility

WINDOW = (960, 540)
SKY = (70, 110, 160)
OFFSCREEN_FRAMES = 45


@dataclass
class Pilot:
    """The host's own state. It knows nothing of the HUD."""

    fuel: float = 100
    speed: float = 0

    def fly(self, dt: float, boosting: bool) -> None:
        self.fuel = max(0, min(100, self.fuel + (-30 if boosting else 10) * dt))
        goal = 100 if boosting and self.fuel else 20
        self.speed += (goal - self.speed) * min(1, 2 * dt)

    @property
    def slow(self) -> bool:
        return self.speed < 50


def make_hud(pilot: Pilot) -> Hud:
    hud = Hud((640, 360))
    hud.bind("pilot", pilot)
    shadow = (0, 0, 0, 200)
    hud.spawn("panel", Anchor(12, 12), Panel((190, 34), color=(10, 20, 40, 130)))
    hud.spawn("label", Anchor(8, 0, "left", parent="panel"), Text("Fuel", shadow=shadow))
    hud.spawn(
        "fuel",
        Anchor(-8, 0, "right", parent="panel"),
        Bar(size=(130, 12), color="#fc3"),
        Bind({"bar.value": "pilot.fuel"}),
    )
    hud.spawn(
        "dial",
        Anchor(-12, -12, "bottom_right"),
        Gauge(radius=36, color="#7ef"),
        Bind({"gauge.value": "pilot.speed"}),
    )
    hud.spawn(
        "speed",
        Anchor(to="center", parent="dial"),
        Number(shadow=shadow),
        Bind({"number.value": "pilot.speed"}),
    )
    hud.spawn(
        "hint",
        Anchor(0, -16, "bottom"),
        Text("Hold Space to boost", shadow=shadow),
        Visibility(),
        Bind({"visibility.shown": "pilot.slow"}),
    )
    hud.spawn("title", Anchor(-12, 12, "top_right"), Text("ECS HUD", "pixel", shadow=shadow))
    hud.spawn("refuel", Anchor(12, 52), Button(label="Refuel"))

    def hear(event: object) -> None:
        if isinstance(event, Clicked):
            pilot.fuel = 100

    hud.subscribe(hear)
    return hud


def picture_path() -> str | None:
    """Where to write a picture, if the host is to run with no window."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--offscreen", metavar="OUT.png", help="boost briefly; save the last frame")
    return parser.parse_args().offscreen
