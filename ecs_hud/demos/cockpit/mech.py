"""The demo's mech: a host's own classes, each publishing attributes on top of its parent's."""

import math
from dataclasses import dataclass, field
from typing import Any, ClassVar

Published = dict[str, Any]
Point3 = tuple[float, float, float]

REST_TEMPERATURE = 77.0


@dataclass
class Subsystem:
    name: str
    #: The engineering screen that lists it.
    screen: int | None = None
    damage: float = 0.0

    published: ClassVar[Published] = {
        "Damage": "damage",
        "Armor": lambda part: 1 - part.damage,
        "AuxScreen": "screen",
    }


@dataclass
class HeatSink(Subsystem):
    temperature: float = REST_TEMPERATURE
    degrades_at: float = 180.0
    fails_at: float = 300.0
    pressure: float = 0.3
    leak: float = 0.0
    valve: float = 1 / 3
    #: How far the pilot has opened its valve.
    opening: int = 1

    published: ClassVar[Published] = {
        "CurrentTemperature": "temperature",
        "DegradationTemperature": "degrades_at",
        "FailureTemperature": "fails_at",
        "NormalizedPressure": "pressure",
        "CoolantMassLeakRate": "leak",
        "ValveSetting": "valve",
    }


@dataclass
class AggregateHeatSink(HeatSink):
    shedding: float = 0.0

    published: ClassVar[Published] = {
        "AmbientTemperature": lambda _sink: 300,
        "HeatLossRate": "shedding",
    }


@dataclass
class Generator(HeatSink):
    output: float = 480.0
    rated: float = 480.0

    published: ClassVar[Published] = {"OutputVoltage": "output", "RatedVoltage": "rated"}


@dataclass
class PoweredSubsystem(HeatSink):
    voltage: float = 480.0

    published: ClassVar[Published] = {"InputVoltage": "voltage"}


@dataclass
class Weapon(PoweredSubsystem):
    reach: float = 500.0
    color: tuple[int, int, int] = (255, 0, 0)
    recharge_seconds: float = 2.0
    #: The damage of one hit, and the degrees that it adds to the core.
    power: float = 0.05
    heat: float = 9.0
    charge: float = 1.0

    published: ClassVar[Published] = {
        "OutputVoltage": lambda weapon: weapon.voltage * weapon.charge,
        "WeaponRange": "reach",
        "Loaded": lambda weapon: 2 if weapon.damage >= 1 else weapon.charge >= 1,
    }


@dataclass
class Sensor(PoweredSubsystem):
    contacts: list[Point3] = field(default_factory=list)

    published: ClassVar[Published] = {
        "RadarPercent": lambda sensor: 1 - sensor.damage / 2,
        "Contacts": "contacts",
    }


@dataclass
class Computer(Subsystem):
    heading: float = 0.0
    twist: float = 0.0
    range: float = 0.0

    published: ClassVar[Published] = {
        "CompassHeading": "heading",
        "TorsoTwist": "twist",
        "Range": "range",
    }


@dataclass
class Pilot:
    name: str
    kills: int = 0
    deaths: int = 0


def _weapons() -> list[Weapon]:
    amber, blue = (153, 102, 0), (0, 0, 255)
    return [
        *(Weapon(f"Laser{n}", 1, recharge_seconds=1.4 + 0.3 * n) for n in (1, 2, 3)),
        *(Weapon(f"LRM{n}", 1, reach=800, color=amber, recharge_seconds=3 + n) for n in (1, 2)),
        *(
            Weapon(f"PPC{n}", 1, reach=900, color=blue, recharge_seconds=4 + n, power=0.1, heat=24)
            for n in (1, 2)
        ),
    ]


class Mech:
    """The player's vehicle."""

    top_speed = 24.0

    published: ClassVar[Published] = {
        "Position": lambda mech: (mech.x, 0.0, mech.z),
        "Quaternion": lambda mech: (
            0.0,
            math.sin(mech.heading / 2),
            0.0,
            math.cos(mech.heading / 2),
        ),
        "LinearSpeed": "speed",
        "TopSpeed": "top_speed",
        "PowerLoad": "load",
        "Missiles": "missiles",
        "MissionTime": "seconds",
        "PilotName": "pilot.name",
        "Pilots": lambda mech: [(one.name, one.kills, one.deaths) for one in mech.pilots],
        "Rank": lambda mech: 1 + sum(one.kills > mech.pilot.kills for one in mech.pilots),
        "Score": "score",
        "Messages": "messages",
        "TargetName": "target_name",
        "TargetDamage": "target_damage",
    }

    def __init__(self) -> None:
        self.x, self.z, self.heading, self.speed = 1240.0, 860.0, 0.0, 0.0
        self.load = self.seconds = self.score = 0.0
        self.missiles = 120
        #: The game mode's flag, without which the condensers' valves ignore the pilot.
        self.valve_control = False
        self.pilot = Pilot("KESTREL")
        self.pilots = [self.pilot]
        self.messages: list[str] = []
        self.target_name: str | None = None
        self.target_damage: float | None = None
        self.core = AggregateHeatSink("HeatSink", 2)
        self.condensers = [HeatSink(f"Condenser{n}", 2) for n in (1, 2, 3)]
        self.generators = [Generator(f"Generator{letter}", 3) for letter in "ABCD"]
        self.weapons = _weapons()
        self.sensor, self.computer = Sensor("Sensor", 1), Computer("HUD")
        self.zones = [Subsystem(n) for n in ("Torso", "LeftArm", "RightArm", "LeftLeg", "RightLeg")]
        self.subsystems = [
            *(self.core, *self.condensers, *self.generators, *self.weapons),
            *(self.sensor, PoweredSubsystem("Gyro", 1), self.computer, *self.zones),
        ]
