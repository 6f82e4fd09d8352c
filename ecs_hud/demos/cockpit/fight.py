"""A small seeded fight, which gives every instrument something to show."""

import math
import random
import re
from dataclasses import dataclass

from ecs_hud.arithmetic import fraction
from ecs_hud.demos.cockpit.mech import REST_TEMPERATURE, Mech, Pilot, Point3, Weapon
from ecs_hud.kits.cockpit import CockpitHud, Pip, valve_settings

EYE_HEIGHT, HEAD_HEIGHT = 9.0, 11.5
TWIST_LIMIT = math.radians(60)
SHOT_SECONDS = 0.35

_RIVALS = ("BASALT", "CINDER", "HALYARD", "MARROW", "QUILL", "TINDER", "VESPER")
_LOCK_CONE, _HIT_CONE = 0.12, 0.05
_WRECK_SECONDS = 4
_SALVO_GAP_SECONDS = 0.18
_MESSAGES_KEPT = 20


@dataclass
class Enemy:
    pilot: Pilot
    x: float
    z: float
    course: float
    reload_seconds: float
    damage: float = 0.0
    wrecked_seconds: float = 0.0


@dataclass
class Shot:
    """A beam between the player and a point."""

    far_end: Point3
    color: tuple[int, int, int]
    #: Where it meets the bottom of the view, from -1 to 1.
    side: float
    seconds_left: float = SHOT_SECONDS


@dataclass(frozen=True)
class Orders:
    """What the pilot is doing. The three axes run from -1 to 1, with left positive."""

    throttle: float = 0.0
    turn: float = 0.0
    twist: float = 0.0
    fire: bool = False


def _toward(value: float, goal: float, share: float) -> float:
    return value + (goal - value) * min(1.0, share)


class Fight:
    """Moves the mech and its enemies. The gauges read the mech; the reticle is told."""

    def __init__(self) -> None:
        self.mech = mech = Mech()
        self._random = random.Random(7)
        self.shots: list[Shot] = []
        self.enemies = [
            self._drop(Pilot(name, self._random.randrange(3), self._random.randrange(3)), index)
            for index, name in enumerate(_RIVALS)
        ]
        mech.pilots += [enemy.pilot for enemy in self.enemies]
        self._hits: list[tuple[float, float]] = []
        self._trigger_seconds = 0.0
        for message in ("REACTOR ONLINE", "SENSORS ONLINE", "SEVEN CONTACTS. WEAPONS FREE"):
            self._say(message)

    @property
    def facing(self) -> float:
        """The torso's heading."""
        return self.mech.heading + self.mech.computer.twist

    def in_camera(self, x: float, y: float, z: float) -> Point3:
        """A place in the world, as metres to the right, up and ahead."""
        dx, dz = x - self.mech.x, z - self.mech.z
        sin, cos = math.sin(self.facing), math.cos(self.facing)
        return dx * cos - dz * sin, y - EYE_HEIGHT, -dx * sin - dz * cos

    def bearing(self, enemy: Enemy) -> float:
        """How far to the left of the cross an enemy is, in radians."""
        right, _, ahead = self.in_camera(enemy.x, 0, enemy.z)
        return math.atan2(-right, ahead)

    def distance(self, enemy: Enemy) -> float:
        return math.hypot(enemy.x - self.mech.x, enemy.z - self.mech.z)

    @property
    def target(self) -> Enemy:
        """The nearest enemy; a wreck stays the target for a moment."""
        return min(self.enemies, key=lambda one: (one.wrecked_seconds > 1, self.distance(one)))

    def advance(self, seconds: float, orders: Orders) -> None:
        self._drive(seconds, orders)
        self._fire(seconds, orders.fire)
        self._cool(seconds)
        self._generate(seconds)
        for index, enemy in enumerate(self.enemies):
            self._play(enemy, seconds)
            if enemy.wrecked_seconds > _WRECK_SECONDS:
                self.enemies[index] = self._drop(enemy.pilot, self._random.randrange(2, 7))
        for shot in self.shots:
            shot.seconds_left -= seconds
        self.shots = [shot for shot in self.shots if shot.seconds_left > 0]
        mech, target = self.mech, self.target
        mech.sensor.contacts = [(one.x, 0.0, one.z) for one in self.enemies if one.damage < 1]
        mech.target_name, mech.target_damage = f"TARGET {target.pilot.name}", target.damage
        mech.computer.range = self.distance(target)

    def brief(self, hud: CockpitHud) -> None:
        """Tell the reticle how things stand."""
        mech, target, reticle = self.mech, self.target, hud.reticle
        in_sights = abs(self.bearing(target)) < _LOCK_CONE
        reticle.heading, reticle.twist = mech.heading, mech.computer.twist
        reticle.twist_limit, reticle.hud_damage = TWIST_LIMIT, mech.sensor.damage
        reticle.range = self.distance(target) if in_sights else None
        reticle.target_damage = (target.damage,) if in_sights else None
        reticle.hotbox = self.in_camera(target.x, HEAD_HEIGHT, target.z)
        reticle.pips = [
            Pip(one.reach, one.color, one.charge, one.damage >= 1) for one in mech.weapons
        ]
        while self._hits:
            hud.add_threat(*self._hits.pop())

    def _drop(self, pilot: Pilot, rank: int) -> Enemy:
        """Put an enemy on the field: the lower its rank, the nearer and the more in front."""
        bearing = self.mech.heading + (0.45, -0.1, 0.3, -1.7, 2.6, -0.5, 1.2)[rank]
        metres = 250 + 105 * rank
        x, z = self.mech.x - metres * math.sin(bearing), self.mech.z - metres * math.cos(bearing)
        return Enemy(pilot, x, z, self._random.uniform(0, math.tau), self._random.uniform(1, 6))

    def _say(self, message: str) -> None:
        minutes, seconds = divmod(int(self.mech.seconds), 60)
        self.mech.messages.append(f"{minutes:02}:{seconds:02} {message}")
        del self.mech.messages[:-_MESSAGES_KEPT]

    def _drive(self, seconds: float, orders: Orders) -> None:
        mech, computer = self.mech, self.mech.computer
        mech.seconds += seconds
        mech.speed = mech.top_speed * fraction(
            mech.speed + 9 * orders.throttle * seconds, 0, mech.top_speed
        )
        mech.heading = computer.heading = mech.heading + 0.5 * orders.turn * seconds
        twist = computer.twist + 0.7 * orders.twist * seconds
        computer.twist = min(max(twist, -TWIST_LIMIT), TWIST_LIMIT)
        mech.x -= math.sin(mech.heading) * mech.speed * seconds
        mech.z -= math.cos(mech.heading) * mech.speed * seconds

    def _fire(self, seconds: float, trigger: bool) -> None:
        self._trigger_seconds -= seconds
        for index, weapon in enumerate(self.mech.weapons):
            weapon.charge = min(1.0, weapon.charge + seconds / weapon.recharge_seconds)
            if trigger and weapon.charge >= 1 and weapon.damage < 1 and self._trigger_seconds <= 0:
                self._trigger_seconds = _SALVO_GAP_SECONDS
                self._shoot(weapon, 0.5 if index % 2 else -0.5)

    def _shoot(self, weapon: Weapon, side: float) -> None:
        mech, target = self.mech, self.target
        weapon.charge = 0.0
        weapon.temperature += 4 * weapon.heat
        mech.core.temperature += weapon.heat
        if weapon.name.startswith("LRM"):
            mech.missiles = mech.missiles - 5 or 120
        metres = min(self.distance(target), weapon.reach)
        end = mech.x - metres * math.sin(self.facing), 7.0, mech.z - metres * math.cos(self.facing)
        self.shots.append(Shot(end, weapon.color, side))
        if abs(self.bearing(target)) < _HIT_CONE and metres < weapon.reach and target.damage < 1:
            target.damage = min(1.0, target.damage + 0.8 * weapon.power)
            mech.score += 500 * weapon.power
            if target.damage >= 1:
                mech.pilot.kills += 1
                target.pilot.deaths += 1
                self._say(f"{target.pilot.name} DESTROYED BY {mech.pilot.name}")

    def _cool(self, seconds: float) -> None:
        mech, core = self.mech, self.mech.core
        strain = fraction(core.temperature, REST_TEMPERATURE, core.fails_at)
        core.leak = 3 * mech.zones[0].damage
        core.shedding = 0.11 * (core.temperature - REST_TEMPERATURE)
        core.temperature += (mech.speed / 12 - core.shedding) * seconds
        core.pressure = _toward(core.pressure, 0.3 + 0.8 * strain - 0.05 * core.leak, 2 * seconds)
        openings = [condenser.opening for condenser in mech.condensers]
        settings = valve_settings(openings, valve_control=mech.valve_control)
        for condenser, setting in zip(mech.condensers, settings, strict=True):
            condenser.valve = setting
        for part in (*mech.condensers, *mech.generators, *mech.weapons, mech.sensor):
            goal = (REST_TEMPERATURE + core.temperature) / 2
            part.temperature = _toward(part.temperature, goal, 0.6 * seconds)

    def _generate(self, seconds: float) -> None:
        """Each generator feeds every fourth weapon, and sags while they recharge."""
        mech = self.mech
        for index, generator in enumerate(mech.generators):
            fed = mech.weapons[index :: len(mech.generators)]
            drain = sum(0.3 * (1 - weapon.charge) for weapon in fed) + mech.speed / 200
            generator.output = _toward(generator.output, generator.rated * (1 - drain), 3 * seconds)
            for weapon in fed:
                weapon.voltage = generator.output
        mech.load = sum(1 - one.output / one.rated for one in mech.generators) / 2

    def _play(self, enemy: Enemy, seconds: float) -> None:
        if enemy.damage >= 1:
            enemy.wrecked_seconds += seconds
            return
        if self.distance(enemy) > 950:
            enemy.course = math.atan2(enemy.x - self.mech.x, enemy.z - self.mech.z)
        enemy.course += 0.15 * seconds
        enemy.x -= 9 * math.sin(enemy.course) * seconds
        enemy.z -= 9 * math.cos(enemy.course) * seconds
        enemy.reload_seconds -= seconds
        if enemy.reload_seconds <= 0:
            enemy.reload_seconds = self._random.uniform(4, 9)
            self._take_hit(enemy)

    def _take_hit(self, enemy: Enemy) -> None:
        mech = self.mech
        (zone,) = self._random.choices([*mech.zones, mech.sensor], (4, 4, 2, 1, 1, 1))
        zone.damage = min(1.0, zone.damage + self._random.uniform(0.05, 0.14))
        mech.weapons[0].damage = mech.zones[1].damage  # It is in the left arm.
        self._hits.append((enemy.x - mech.x, enemy.z - mech.z))
        self.shots.append(
            Shot((enemy.x, 8.0, enemy.z), (90, 255, 160), self._random.uniform(-1, 1))
        )
        self._say(
            f"{enemy.pilot.name} HIT YOUR {re.sub('(?<=.)(?=[A-Z])', ' ', zone.name).upper()}"
        )
        if mech.zones[0].damage >= 1:
            mech.pilot.deaths += 1
            enemy.pilot.kills += 1
            self._say(f"{mech.pilot.name} DESTROYED BY {enemy.pilot.name}. NEW MECH READY")
            for part in mech.subsystems:
                part.damage = 0.0
