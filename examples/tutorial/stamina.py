from dataclasses import dataclass

from ecs_hud.components import Anchor, Bar, Visibility
from ecs_hud.kits.redguard import Player, RedguardHud


@dataclass
class Stamina:
    left: float = 100


def run_stamina(world, frame):
    rate = -40 if frame.input.down("sprint") else 15
    for _, (stamina, bar, visibility) in world.get_components(Stamina, Bar, Visibility):
        bar.value = stamina.left = min(100, max(0, stamina.left + rate * frame.seconds))
        visibility.shown, visibility.reason = not world.single(Player).lockout, "a cutscene"


hud = RedguardHud()
hud.controls.bind("sprint", "lshift")
green_bar = Bar(size=(130, 12), color="#7c4", border="#dc9")
hud.spawn("stamina", Stamina(), Anchor(70, 86), green_bar, Visibility())
hud.systems.add(run_stamina, after="health_to_candle")
