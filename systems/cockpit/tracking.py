"""The reticle's rules. They run whether or not it is shown."""

import math

from ecs_hud.arithmetic import fraction
from ecs_hud.components.cockpit.reticle import Reticle, Threat, Tracking
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.clock import ROUNDING

MAX_THREATS = 16
THREAT_SECONDS = 6
BLINK_CYCLE_SECONDS = 2
SPIN_DEGREES_A_FRAME = 4
#: A targeting computer whose zone is this damaged cannot lock.
BLINDING_DAMAGE = 0.75


def slide_range(world: World, frame: Frame) -> None:
    """Move the shown range toward the picked one, or toward the full range if there is none."""
    reticle, tracking = world.single(Reticle), world.single(Tracking)
    full, picked = reticle.calibration.full_range, reticle.range
    goal = full if picked is None or picked != picked else min(max(picked, 0), full)
    shown = full if tracking.shown_range is None else tracking.shown_range
    reach = reticle.calibration.slide_speed * frame.seconds
    arrives = abs(goal - shown) <= reach + ROUNDING
    tracking.shown_range = float(goal if arrives else shown + math.copysign(reach, goal - shown))


def hold_lock(world: World, frame: Frame) -> None:
    """Lock on while there is a live target and a working computer, and turn the ring."""
    reticle, tracking = world.single(Reticle), world.single(Tracking)
    zones = () if reticle.target_damage is None else reticle.target_damage
    tracking.locked = bool(
        0 <= reticle.target_zone < len(zones)
        and fraction(zones[reticle.target_zone], 0, 1) < 1
        and reticle.hud_damage < BLINDING_DAMAGE
    )
    if tracking.locked and not frame.paused:
        tracking.spin_degrees = (tracking.spin_degrees + SPIN_DEGREES_A_FRAME) % 360


def age_threats(world: World, frame: Frame) -> None:
    """Let the threat trail grow old, blink and expire."""
    tracking = world.single(Tracking)
    tracking.blink_seconds = (tracking.blink_seconds + frame.seconds) % BLINK_CYCLE_SECONDS
    for threat in tracking.threats:
        threat.age_seconds += frame.seconds
    tracking.threats = [
        threat
        for threat in tracking.threats[-MAX_THREATS:]
        if threat.age_seconds + ROUNDING < THREAT_SECONDS
    ]


def add_threat(world: World, x: float, z: float) -> None:
    """Note a hit from this direction along the ground. One from nowhere is ignored."""
    if x or z:
        threats = world.single(Tracking).threats
        threats.append(Threat(math.atan2(x, -z)))
        del threats[:-MAX_THREATS]
