"""The reticle. Its unit is half the viewport's height, from the centre, with y up."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_hud.color import Color
from ecs_hud.draw.figures import Vector
from ecs_hud.ecs.fields import between

#: The bits of `Reticle.element_mask`: the four weapon groups, and the full HUD.
WEAPON_GROUPS, PRIMARY_HUD_ON = 0x0F, 0x20

Place = Annotated[float, between(-10, 10)]


@dataclass(frozen=True, slots=True)
class Calibration:
    """The reticle's measures."""

    #: The range ladder's x.
    origin_x: Place = 0.35
    #: The ladder's top.
    origin_y: Place = 0.25
    #: Its length.
    scale_y: Place = 0.5
    #: The metres at the ladder's top.
    full_range: Annotated[float, between(1, 1e9)] = 1200
    #: Of the range caret, in metres a second.
    slide_speed: Annotated[float, between(0, 1e9)] = 500
    #: The twist tape's left end.
    bot_x: Place = -0.25
    #: The tape's y.
    bot_y: Place = -0.35
    #: Its length.
    span: Place = 0.5
    #: The length of the long marks on the ladder and the tape.
    tick_major: Place = 0.03
    #: That of the short ones.
    tick_minor: Place = 0.015
    #: The camera's projection for each axis: 1 / tan(half the vertical field of view).
    projection: tuple[Place, Place] = (2.8145, 2.8145)
    #: A hotbox further out than this becomes an arrow.
    edge_limit: Place = 1.6
    #: The share of its colour that a charging weapon's ring has. Raise it over a dark view.
    charging_light: Annotated[float, between(0, 1)] = 0.35


@dataclass(slots=True)
class Pip:
    """One weapon's mark on the range ladder."""

    #: The weapon's reach in metres.
    range: float
    #: Its colour while it is lit.
    color: Color = (255, 0, 0)
    #: Lit at 1 or more.
    recharge: float = 1.0
    #: Whether the weapon is lost.
    destroyed: bool = False
    #: Front 1, rear 2, left 4, right 8.
    groups: int = 1
    #: By default, the number of earlier weapons with the same range.
    column: int | None = None


@dataclass(slots=True)
class Reticle:
    """What the host tells the reticle. Angles are radians, positive to the left."""

    #: False hides the whole reticle.
    on: bool = True
    #: So does False here, as for an outside camera.
    cockpit_view: bool = True
    #: Bits 1, 2, 4 and 8 show the weapon groups. Without 0x20, a simple X replaces everything.
    element_mask: int = PRIMARY_HUD_ON | WEAPON_GROUPS
    #: The torso's boresight, which the cross follows.
    position: Vector = (0.0, 0.0)
    #: The mech's, which turns the compass.
    heading: float = 0.0
    #: The torso's angle from the legs.
    twist: float = 0.0
    #: The twist at either end of the tape.
    twist_limit: float = 0.0
    #: Metres to whatever is under the cross, terrain included.
    range: float | None = None
    #: The damage of each of the target's zones, from 0 to 1; None with no target.
    target_damage: tuple[float, ...] | None = None
    #: The zone aimed at. A whole mech is judged by zone 0.
    target_zone: int = 0
    #: The damage of the zone that holds the targeting computer.
    hud_damage: float = 0.0
    #: The target's head in camera metres: right, up and ahead.
    hotbox: tuple[float, float, float] | None = None
    #: One for each weapon.
    pips: list[Pip] = field(default_factory=list)
    #: The reticle's measures.
    calibration: Calibration = Calibration()


@dataclass(slots=True)
class Threat:
    """A hit that was taken."""

    #: Toward the attacker, in radians clockwise from north.
    bearing: Annotated[float, between(-4, 4)]
    age_seconds: Annotated[float, between(0, 1e6)] = 0.0


@dataclass(slots=True)
class Tracking:
    """What the reticle works out for itself."""

    #: None until it first slides, which it does from the full range.
    shown_range: Annotated[float, between(0, 1e9)] | None = None
    locked: bool = False
    spin_degrees: Annotated[int, between(0, 359)] = 0
    #: Where old threats are in their two-second blink.
    blink_seconds: Annotated[float, between(0, 2)] = 0.0
    threats: list[Threat] = field(default_factory=list)
