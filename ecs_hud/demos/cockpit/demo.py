"""The playable cockpit: the view under its reticle, with three displays on each side."""

import math
from pathlib import Path

import pygame

from ecs_hud.components import Anchor, Layer, Text, Timer
from ecs_hud.components.cockpit.reticle import PRIMARY_HUD_ON
from ecs_hud.demos.cockpit.fight import Fight, Orders
from ecs_hud.demos.cockpit.view import draw_view
from ecs_hud.demos.demo import LONGEST_STEP_SECONDS, TOUR_RATE, Demo, Frames
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.geometry import Rect, Size
from ecs_hud.kits.cockpit import Calibration, CockpitHud, ConfigReloaded
from ecs_hud.kits.cockpit.elements import TILE_SIZE

_BEZEL = 10
_VIEW_WIDTH = 640
_HULL, _RIM = (30, 33, 38), (70, 76, 86)
#: The surfaces down the left side, and down the right.
_SIDES = (0, 1, 3), (2, 4, 5)
_COMBAT, _ENGINEERING = 1, 2
_WIDEST_OPENING = 4
_BEST_FRAME = 528
_CONTROLS = {
    "faster": ("w", "up"), "slower": ("s", "down"), "left": ("a",), "right": ("d",),
    "twist_left": ("left",), "twist_right": ("right",), "fire": ("space",),
    "engineering": ("tab",), "simple_x": ("x",), "autopilot": ("return",), "pause": ("p",),
    "valve_control": ("v",), "valve_1": ("1",), "valve_2": ("2",), "valve_3": ("3",),
}  # fmt: skip
_PILOTING = ("faster", "slower", "left", "right", "twist_left", "twist_right", "fire")


class CockpitDemo(Demo):
    """An autopilot fights until the player takes the controls."""

    hud: CockpitHud
    title = "ecs_hud: cockpit"
    size = 2 * TILE_SIZE[0] + _VIEW_WIDTH + 4 * _BEZEL, 3 * TILE_SIZE[1] + 4 * _BEZEL
    keys = (
        ("W S", "throttle"),
        ("A D", "steer"),
        ("Left Right", "twist"),
        ("Space", "fire"),
        ("Enter", "autopilot"),
        ("Tab", "engineering"),
        ("X", "simple X"),
        ("V", "valve mode"),
        ("1 2 3", "open a valve"),
        ("P", "pause"),
    )

    def __init__(self, hud: CockpitHud) -> None:
        self.hud, self.fight = hud, Fight()
        hud.vehicle = self.fight.mech
        self._autopilot = True
        self._seen: set[str] = set()
        self._panes: dict[str, pygame.Surface] = {}
        self.play(0)

    def update(self, seconds: float) -> None:
        self._take_switches()
        if not self.hud.paused:
            self.play(min(seconds, LONGEST_STEP_SECONDS))
        self.hud.update(seconds)
        for event in self.hud.take_events():
            if isinstance(event, ConfigReloaded):
                notice = self.hud["notice"]
                notice[Text].text = event.error or "The config was reloaded."
                notice[Timer].left = 3600 if event.error else 2

    def play(self, seconds: float) -> None:
        """Run the host's part of a frame."""
        self.fight.advance(seconds, self._flown() if self._autopilot else self._steered())
        self.fight.brief(self.hud)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(_HULL)
        for name, area in self.hud_areas(surface.get_size()).items():
            pane = self._panes.get(name)
            if pane is None or pane.size != area[2:]:
                pane = self._panes[name] = pygame.Surface(area[2:], 0, 32)
            if name == MAIN_OUTPUT:
                draw_view(pane, self.fight)
            self.hud.output(name).draw(pane)
            pygame.draw.rect(surface, _RIM, pygame.Rect(area).inflate(4, 4), border_radius=3)
            surface.blit(pane, area[:2])

    def hud_areas(self, size: Size) -> dict[str, Rect]:
        scale = min(have / want for have, want in zip(size, self.size, strict=True))
        gap = int(_BEZEL * scale)
        width, height = (max(1, int(side * scale)) for side in TILE_SIZE)
        left = width + 2 * gap
        areas = {
            MAIN_OUTPUT: Rect(left, gap, max(1, size[0] - 2 * left), max(1, size[1] - 2 * gap))
        }
        for x, surfaces in zip((gap, size[0] - gap - width), _SIDES, strict=True):
            for row, surface in enumerate(surfaces):
                y = gap + row * (size[1] - 2 * gap - height) // 2
                areas[f"surface_{surface}"] = Rect(x, y, width, height)
        return areas

    def tour(self) -> Frames:
        switches = {11: "engineering", 13: "engineering", 15: "simple_x", 16: "simple_x"}
        switches |= {4: "valve_control", 5: "valve_3", 6: "valve_2", 7: "valve_3"}
        for frame in range(18 * TOUR_RATE):
            second, part = divmod(frame, TOUR_RATE)
            if not part and (action := switches.get(second)):
                self.hud.press(action)
                self.hud.release(action)
            yield frame == _BEST_FRAME

    def _take_switches(self) -> None:
        hud, pressed = self.hud, self.hud.frame.input.pressed
        # A press stays in `pressed` until the HUD has run a frame, which not every update does.
        fresh, self._seen = pressed - self._seen, set(pressed)
        if "engineering" in fresh:
            hud.mode = _COMBAT if hud.mode == _ENGINEERING else _ENGINEERING
        if "simple_x" in fresh:
            hud.reticle.element_mask ^= PRIMARY_HUD_ON
        self.fight.mech.valve_control ^= "valve_control" in fresh
        for number, condenser in enumerate(self.fight.mech.condensers, 1):
            if f"valve_{number}" in fresh:
                condenser.opening = condenser.opening % _WIDEST_OPENING + 1
        hud.paused ^= "pause" in fresh
        self._autopilot ^= "autopilot" in fresh
        self._autopilot &= pressed.isdisjoint(_PILOTING)

    def _steered(self) -> Orders:
        down = self.hud.frame.input.down
        return Orders(
            throttle=down("faster") - down("slower"),
            turn=down("left") - down("right"),
            twist=down("twist_left") - down("twist_right"),
            fire=down("fire"),
        )

    def _flown(self) -> Orders:
        """Keep the cross on the target while the legs weave after it."""
        fight, mech = self.fight, self.fight.mech
        bearing, metres = fight.bearing(fight.target), fight.distance(fight.target)
        turn = max(-1, min(1, mech.computer.twist + 0.5 * math.sin(mech.seconds / 2)))
        pace = (19 if metres > 170 else 5) + 3 * math.sin(mech.seconds)
        return Orders(
            throttle=1 if mech.speed < pace else -0.6,
            turn=turn,
            twist=max(-1, min(1, 4 * bearing - 0.7 * turn)),
            fire=abs(bearing) < 0.04 and mech.core.temperature < mech.core.degrades_at + 15,
        )


def demo_hud(config: Path, watch: bool) -> CockpitHud:
    """A cockpit with the demo's keys, and a line for news of the config."""
    hud = CockpitHud(config, watch=watch)
    hud.reticle.calibration = Calibration(charging_light=1)  # The view is at dusk.
    for action, controls in _CONTROLS.items():
        hud.controls.bind(action, *controls)
    notice = Text(color="#ffd060", shadow=(0, 0, 0), wrap_width=600)
    hud.spawn("notice", Anchor(12, 10, pin="top_left"), notice, Timer(), Layer(100), saved=False)
    return hud
