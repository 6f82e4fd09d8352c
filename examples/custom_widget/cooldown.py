"""A widget of your own: an ability's ring, which empties on use and fills again."""

from dataclasses import dataclass

from ecs_hud import Frame, Hud, World
from ecs_hud.components import Anchor, Gauge, Text

READY, CHARGING = "#6e8", "#889"


@dataclass
class Cooldown:
    action: str
    seconds: float = 2.0
    left: float = 0.0


@dataclass(frozen=True)
class AbilityUsed:
    """Tells the host, which does whatever the ability does."""

    action: str


def run_cooldowns(world: World, frame: Frame) -> None:
    for _, (cooldown, gauge) in world.get_components(Cooldown, Gauge):
        cooldown.left = max(0.0, cooldown.left - frame.seconds)
        if cooldown.action in frame.input.pressed and not cooldown.left and not frame.paused:
            cooldown.left = cooldown.seconds
            frame.emit(AbilityUsed(cooldown.action))
        gauge.value = 100 * (1 - cooldown.left / cooldown.seconds)
        gauge.color = CHARGING if cooldown.left else READY


def add_ability(hud: Hud, action: str, key: str, anchor: Anchor, seconds: float) -> None:
    hud.controls.bind(action, key, owned=True)
    hud.spawn(action, anchor, Cooldown(action, seconds), Gauge(radius=16, start=0, end=360))
    label = Text(key.upper(), "pixel", announce=False)
    hud.spawn(f"{action}_key", Anchor(to="center", parent=action), label)
    if "run_cooldowns" not in hud.systems:
        hud.systems.add(run_cooldowns, after="apply_bindings")
