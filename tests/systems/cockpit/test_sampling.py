import math
from collections import deque
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar

import numpy as np
import pygame
import pytest

from ecs_hud import HudError
from ecs_hud.components import Bar, Bind
from ecs_hud.kits.cockpit import CockpitHud
from tests.kits.cockpit.rigs import cockpit, lettering, lit

DIGITS = "numeric({}, 2, 0, 1, 1);"


@dataclass
class Sink:
    name: str
    heat: float = 11

    published: ClassVar = {"Heat": "heat", "Limit": lambda _sink: 22}


@dataclass
class BigSink(Sink):
    published: ClassVar = {"LIMIT": lambda _sink: 33, "_Spare": lambda sink: 4 * sink.heat}


@dataclass
class Walker:
    subsystems: list[Sink] = field(default_factory=list)
    speed: float = 55

    published: ClassVar = {"Speed": "speed"}


@pytest.mark.parametrize(
    ("binding", "text"),
    [
        ("speed", "55"),
        ("SMALL/limit", "22"),
        ("Big/Heat", "11"),
        ("Big/Limit", "33"),
        ("Big/_spare", "44"),
        ("Small/_Spare", ""),
        ("Small/Speed", ""),
        ("subsystems", ""),
        ("Big/__class__", ""),
    ],
)
def test_a_subclass_inherits_and_overrides_its_parents_table(tmp_path, binding, text):
    walker = Walker([Sink("Small"), BigSink("Big"), Sink("BIG", heat=99)])

    hud = cockpit(tmp_path, DIGITS.format(binding), walker)

    assert lit(hud) == lettering(text)
    assert bool(hud.build().unresolved) == (not text)


def test_a_gauge_is_blank_while_its_subsystem_is_gone(tmp_path):
    walker = Walker([Sink("Sink")])
    hud = cockpit(tmp_path, DIGITS.format("Sink/Heat"), walker)

    walker.subsystems.clear()
    hud.step()
    assert not lit(hud)
    assert hud.explain("p/numeric/1") == "hidden: its binding Sink/Heat has no value"

    walker.subsystems.append(Sink("Sink", 12))
    hud.step()
    assert lit(hud) == lettering("12")


def test_the_vehicle_may_be_a_component_and_stock_widgets_read_it_too(tmp_path):
    hud = cockpit(tmp_path, DIGITS.format("Sink/Heat"))
    hud.vehicle = hud.spawn("mech", Walker([Sink("Sink", 42)]))[Walker]
    hud.spawn("bar", Bar(), Bind({"bar.value": "vehicle.parts.sink.heat"}))
    saved = hud.snapshot()
    hud.vehicle.subsystems[0].heat = 0
    hud.step()

    hud.restore(saved)
    hud.step()

    assert lit(hud) == lettering("42")
    assert hud["bar"][Bar].value == 42


@pytest.mark.parametrize("value", [None, math.nan, -math.inf, "7", [7], 7j, object()], ids=type)
def test_an_unusable_value_draws_nothing(tmp_path, value):
    hud = cockpit(tmp_path, "vertNormalSlider(V, 5, 9, 1);", {"V": value})

    assert not lit(hud)
    assert hud.explain("p/vertNormalSlider/1").startswith("hidden: its binding V ")


@pytest.mark.parametrize("one", [True, np.float32(1), np.int8(1), np.True_, Fraction(1)], ids=type)
def test_any_real_number_serves(tmp_path, one):
    assert lit(cockpit(tmp_path, DIGITS.format("V"), {"V": one})) == lettering(" 1")


@pytest.mark.parametrize("kind", [list, deque, np.array, pygame.Vector3])
def test_any_sequence_serves_and_is_copied(tmp_path, kind):
    place = kind([1, 2, 3])
    hud = cockpit(tmp_path, "rate = slow; sectorDisplay(P, 1, 1);", {"P": place})

    place[0] = 9
    hud.step()
    assert lit(hud) == lettering("SECTOR 1 3")

    hud.step(15)
    assert lit(hud) == lettering("SECTOR 9 3")


@pytest.mark.parametrize("subsystems", [7, [object()]])
def test_a_malformed_vehicle_is_refused(subsystems):
    with pytest.raises(HudError, match="each have a `name`"):
        CockpitHud(vehicle=Walker(subsystems))


@pytest.mark.parametrize(
    ("rate", "ticks"),
    [
        ("every", range(20)),
        ("quarter", range(0, 20, 4)),
        ("slow", [0, 16]),
        ("6", [0, 1, 2, 17, 18]),
        ("0", [0]),
    ],
)
def test_a_gauge_samples_on_the_ticks_of_its_rate(tmp_path, rate, ticks):
    hud = cockpit(tmp_path, f"rate = {rate};" + DIGITS.format("V"), {"V": 10})

    for tick in range(1, 20):
        hud.vehicle["V"] = 10 + tick
        hud.step()
        assert lit(hud) == lettering(str(10 + max(due for due in ticks if due <= tick)))


@pytest.mark.parametrize(("ticks", "text"), [(0, "10"), (15, "10"), (16, "20"), (100_000, "20")])
def test_a_long_frame_samples_if_any_of_its_ticks_is_due(tmp_path, ticks, text):
    hud = cockpit(tmp_path, "rate = slow;" + DIGITS.format("V"), {"V": 10})
    hud.vehicle["V"] = 20

    hud.step(ticks)

    assert lit(hud) == lettering(text)


def test_a_gauge_samples_as_it_becomes_active_even_while_paused(tmp_path):
    hud = cockpit(tmp_path, "rate = 0; mode = 3;" + DIGITS.format("V"), {"V": 10})
    hud.vehicle["V"], hud.paused = 20, True
    shown = []

    for mode in (2, 0, 1):
        hud.mode = mode
        hud.step()
        shown.append(lit(hud))

    assert shown == [lettering("10"), set(), lettering("20")]
    hud.mode = 4
    assert "its mode 0x3" in hud.explain("p/numeric/1")
