"""The counts that the specification gives for its example, which is read in place."""

import re
from collections import Counter

import pytest

from ecs_hud.components.cockpit.panel import Cockpit, Instrument
from ecs_hud.demos.cockpit.mech import Mech
from ecs_hud.formats.cockpit.config import read_config
from ecs_hud.kits.cockpit import BATTLETECH, ENGINE, CockpitHud
from tests.kits.cockpit.rigs import write_config


@pytest.fixture
def example(shared_data, tmp_path):
    specification = (shared_data.parent / "spec" / "cockpit.md").read_text("utf-8")
    return write_config(tmp_path, re.search(r"```cfg\n(.*?)```", specification, re.S)[1])


def test_statements_are_counted(example):
    config = read_config(example, BATTLETECH.signatures)
    found = [one for procedure in config.procedures.values() for one in procedure.statements]

    def names(kind):
        return Counter(one.name for one in found if one.kind == kind)

    assert (len(config.defines), len(config.procedures), len(found)) == (2, 8, 86)
    kinds = Counter(one.kind for one in found)
    assert kinds == {"call": 8, "configure": 10, "gauge": 28, "skip": 1, "setting": 39}
    assert names("setting") == {"offset": 25, "port": 8, "rate": 3, "mode": 3}
    assert len(names("gauge")) == len(BATTLETECH) == 25
    assert names("gauge")["box"] == 4


@pytest.mark.parametrize(
    ("model", "table", "gauges", "skips", "bindings", "active"),
    [
        ("bhk1", BATTLETECH, 28, 1, (30, 25), [26, 27, 22]),
        ("trainer", BATTLETECH, 13, 0, (15, 14), [13, 13, 13]),
        ("bhk1", ENGINE, 11, 18, (8, 8), [11, 11, 10]),
    ],
)
def test_each_entry_builds_its_counts(example, model, table, gauges, skips, bindings, active):
    hud = CockpitHud(example, model, vehicle=Mech(), keywords=table)

    report = hud.build()

    assert len(report.gauges) == len(hud.world.get_component(Instrument)) == gauges
    assert len(report.skips) == skips
    assert (len(report.resolved), len({name.lower() for name, _ in report.resolved})) == bindings
    assert not report.unresolved
    for mode, count in zip((1, 2, 4), active, strict=True):
        hud.mode = mode
        hud.step()
        assert len(hud.world.single(Cockpit).samples) == count


def test_settings_reach_their_gauges(example):
    hud = CockpitHud(example, "bhk1")

    assert hud.build().skips == (("futureWidget", 48),)
    assert hud["sec/box/1"][Instrument].position == (276, 110)
    assert hud["overlay/sectorDisplay/1"][Instrument].rate == 0x1111
    assert hud["comm/pilotList/1"][Instrument].rate == 0xFFFF
