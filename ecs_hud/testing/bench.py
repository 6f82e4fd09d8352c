"""A bare world for testing systems one at a time."""

from typing import Any

from ecs_hud.ecs.schedule import System, SystemList
from ecs_hud.ecs.world import Entity
from ecs_hud.hud import Hud
from ecs_hud.systems import scale_ticks
from ecs_hud.systems.layout.display_list import DisplayEntry


class Bench:
    """Runs only the systems that a test names, on a fresh HUD's world or on the given one's."""

    def __init__(self, hud: Hud | None = None) -> None:
        #: The HUD whose world it uses.
        self.hud = hud or Hud()
        #: That HUD's.
        self.world = self.hud.world
        #: That HUD's art, fonts and strings.
        self.assets = self.hud.assets
        #: Holds an action down.
        self.press = self.hud.press
        #: Lets it go.
        self.release = self.hud.release

    def spawn(self, *components: object, name: str | None = None) -> Entity:
        """Create an entity, by default under a made-up name."""
        if name is None:
            return self.world.create_entity(*components)
        return self.world.spawn(name, *components)

    def run(
        self,
        *systems: System,
        frames: int = 1,
        ticks_per_frame: float = 1,
        seconds_per_frame: float | None = None,
    ) -> None:
        """Run the systems in order for some frames. A system's exception is not wrapped."""
        frame = self.hud.frame
        steps = SystemList(self.world, systems).functions()
        for _ in range(frames):
            frame.paused = self.hud.paused
            frame.real_seconds = seconds_per_frame or 0.0
            frame.stepped_ticks = ticks_per_frame if seconds_per_frame is None else None
            scale_ticks(self.world, frame)
            for step in steps:
                if step is not scale_ticks:
                    step(self.world, frame)
            self.hud.controls.end_frame()

    @property
    def display_list(self) -> list[DisplayEntry]:
        """What is shown, back to front."""
        return self.hud.display_list

    def take_events(self) -> list[Any]:
        """The events that the systems have reported since the last call."""
        return self.hud.take_events()
