from dataclasses import dataclass

from ecs_hud.components import Bar


@dataclass
class Stamina:
    left: float = 100
    drain: float = 40


def run_stamina(world, frame):
    for _, (stamina, bar) in world.get_components(Stamina, Bar):
        rate = -stamina.drain if frame.input.down("sprint") else 15
        bar.value = stamina.left = min(100, max(0, stamina.left + rate * frame.seconds))
