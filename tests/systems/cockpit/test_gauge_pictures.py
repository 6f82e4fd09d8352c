"""Every keyword at a low, a middle and a high value, side by side."""

import math

import numpy as np
import pytest

from ecs_hud.kits.cockpit import BATTLETECH, ENGINE
from ecs_hud.testing import picture
from tests.kits.cockpit.rigs import cockpit

LEVELS = 0, 0.5, 1
SWATCH = "box(40, 40, 9);"
CENTRED = "offset = 30, 26;"
PICTURES = {
    "frames": np.kron(
        [[1, 0, 0, 2, 0, 0, 3, 3, 3], [0, 0, 0, 2, 2, 0, 3, 0, 3]], np.ones((12, 12), int)
    ),
    **{f"ink{ink}": np.tri(12 * ink, dtype=int) * ink for ink in (1, 2, 3)},
}
#: Fixed gauges take the level as {n}, from 1 to 3.
STATEMENTS = {
    "numeric": "numeric(V, 5, 1, 1999, 5);",
    "digitalClock": "digitalClock(Seconds, 5);",
    "rankAndScore": "rankAndScore(Step, Seconds, 5);",
    "engine_vertBar": "vertBar(V, -0.1, 1, 12, 48, 1);",
    "segmentArc": CENTRED + "segmentArc(V, -0.1, 1, 14, 24, -120, 120, 10, 1);",
    "box": "box({n}0, {n}5, {n});",
    "text": 'text("Label {n}", {n});',
    "image": 'image("ink{n}");',
    "vertBar": "vertBar(V, 0.7, 1, 12, 48, 2);",
    "segmentArcRatio": CENTRED + "segmentArcRatio(Step, 3, 14, 24, 0, 360, 12, 1);",
    "vertNormalSlider": "vertNormalSlider(V, 11, 48, 1);",
    "oneOfSeveralPixInt": 'oneOfSeveralPixInt(Index, "frames", 3);',
    "headingPointer": CENTRED + "box(3, 3, 3); headingPointer(Turn, 22, 2);",
    "LeakGauge": "LeakGauge(Step, 3, 6, 12, 7, 4);",
    "cmHeat": SWATCH + "cmHeat(9, Seconds, 1500, 6000);",
    "cmArmor": SWATCH + "cmArmor(9, V);",
    "multiArmor": SWATCH + "multiArmor(9, 0.25, V);",
    "cmCrit": SWATCH + "cmCrit(9, V);",
    "map": CENTRED + "map(Home, Facing, V, Contacts, 24, 100, 1);",
    "sectorDisplay": "sectorDisplay(Place, 100, 5);",
    "pilotList": "pilotList(Pilots, 4, 1);",
    "PlayerStatus": "PlayerStatus(Name, V, 60, 1);",
    "messageBoard": "messageBoard(Messages, 14, 4, 1);",
    "GeneratorCluster": "GeneratorCluster(Part0, 16, 40, 1);",
    "vehicleSubSystems": "vehicleSubSystems(1, 2, 70, 26, 1);",
    "prepEngr": 'prepEngr({n}, "LABEL", 5);',
}


def vehicle(level):
    step = int(1 + 2 * level)
    part = {"AuxScreen": 1, "InputVoltage": 480 * level, "OutputVoltage": level, "RatedVoltage": 1}
    return {
        "V": level,
        "Step": step,
        "Index": step - 1,
        "Seconds": 6000 * level,
        "Turn": 2.4 * level,
        "Name": "KESTREL",
        "Home": (0, 0, 0),
        "Place": (2000 * level - 1000, 0, 500 * level),
        "Facing": (0, math.sin(level * math.pi / 4), 0, math.cos(level * math.pi / 4)),
        "Contacts": [(0, 0, -40), (-80, 0, 0)],
        "Pilots": [(f"PILOT {n}", n, 9 - n) for n in range(int(6 * level))],
        "Messages": [f"MESSAGE {n} IS TOO LONG" for n in range(int(6 * level))],
        **{f"Part{n}": part for n in range(step)},
        "Second": {"AuxScreen": 2},
        "Third": {"AuxScreen": 3},
    }


def test_every_keyword_has_pictures():
    assert {name.lower() for name in STATEMENTS} == {*BATTLETECH, "engine_vertbar"}


@pytest.mark.parametrize("name", STATEMENTS)
def test_low_middle_and_high(tmp_path, assert_picture, name):
    panels = []
    for n, level in enumerate(LEVELS, 1):
        hud = cockpit(
            tmp_path,
            "offset = 2, 2;" + STATEMENTS[name].format(n=n),
            vehicle(level),
            keywords=ENGINE if name.startswith("engine") else BATTLETECH,
            pictures=PICTURES,
            buffer_size=(156, 56),
            strict=True,
        )
        panels.append(picture(hud, output="surface_0"))

    assert len({panel.tobytes() for panel in panels}) == 3
    assert_picture(np.hstack(panels), name)
