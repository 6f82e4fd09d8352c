import contextlib
import json
import math
import subprocess
import sys

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from ecs_hud import HudError
from ecs_hud.cli.cockpit import make_demo
from ecs_hud.demos.cockpit.mech import Mech
from ecs_hud.kits.cockpit import CockpitHud, Pip
from ecs_hud.testing import picture, replay
from tests.formats.damage import quick
from tests.kits.cockpit.rigs import cockpit, lettering, lit


def look(hud):
    return picture(hud).tobytes(), picture(hud, output="composite").tobytes()


def fought(frames):
    demo = make_demo(None)
    for _ in range(frames):
        demo.update(1 / 20)
    return demo


@pytest.mark.parametrize("frames", [0, 1, 50, 83])
def test_a_save_at_any_frame_gives_the_same_later_frames(tmp_path, frames):
    demo = fought(frames)
    demo.hud.save(tmp_path / "save.toml")
    loaded = CockpitHud(vehicle=demo.fight.mech)
    loaded.load(tmp_path / "save.toml")

    for _ in range(9):
        demo.fight.advance(1 / 60, demo._flown())
        demo.hud.step()
        loaded.step()
        assert look(loaded) == look(demo.hud)


def test_a_load_shows_at_once_and_drawing_changes_nothing():
    demo = fought(60)
    saved, before = demo.hud.snapshot(), look(demo.hud)
    assert demo.hud.snapshot() == saved
    demo.update(1)
    assert look(demo.hud) != before

    demo.hud.restore(saved)

    assert look(demo.hud) == before


def test_an_old_save_does_not_bring_an_old_config_back(tmp_path):
    saved = cockpit(tmp_path, "box(9, 9, 1); vertBar(V, V, V, 9, 9, 1);", {"V": 1}).snapshot()
    hud = cockpit(tmp_path, 'text("new", 1); vertBar(0, 0, W, 1, 1, 0);', {"W": 1})

    hud.restore(saved)
    hud.step()

    assert lit(hud) == lettering("new") - {(x, 0) for x in (1, 2, 3)}
    assert "p/box/1" not in hud


def test_a_save_without_the_reticle_is_refused():
    hud = CockpitHud()
    saved = hud.snapshot()
    next(row for row in saved["elements"] if row["name"] == "reticle")["components"].clear()

    with pytest.raises(HudError, match="must have a Reticle"):
        hud.restore(saved)


@pytest.mark.parametrize("field", ["heading", "element_mask", "pips", "hotbox"])
def test_a_save_that_no_frame_could_run_is_refused(field):
    spoilt, hud = CockpitHud(), CockpitHud()
    setattr(spoilt.reticle, field, "north")

    with pytest.raises(HudError):
        hud.restore(spoilt.snapshot())

    hud.step()


def test_a_recording_replays_without_the_vehicle(tmp_path):
    demo, seen = fought(45), []
    with demo.hud.record(tmp_path / "fight.rec"):
        for frame in range(20):
            demo.hud.mode = 1 + (8 < frame < 12)
            demo.update(1 / 20)
            seen.append(look(demo.hud))

    fresh = CockpitHud()
    replayed = [look(fresh) for frame in replay(tmp_path / "fight.rec", fresh) if frame.simulated]

    assert replayed == seen


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: CockpitHud(7),
        lambda: CockpitHud("no such.cfg"),
        lambda: CockpitHud(buffer_size=(99999, 1)),
        lambda: CockpitHud(keywords={}),
        lambda: CockpitHud(pictures={"a": [[1]]}),
        lambda: CockpitHud(pictures=[1]),
        lambda: CockpitHud(model=7).build(),
        lambda: CockpitHud().add_threat(math.nan, 1),
        lambda: setattr(CockpitHud(), "mode", -1),
        lambda: CockpitHud().press("fire"),
    ],
)
def test_misuse_is_a_hud_error(misuse):
    with pytest.raises(HudError):
        misuse()


def test_the_kit_loads_no_command_line_or_picture_library():
    script = "import sys, ecs_hud.kits.cockpit; print({'typer', 'rich', 'PIL'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


numbers = st.floats() | st.floats(-2, 2) | st.integers(-2000, 2000)
values = st.recursive(
    st.none() | numbers | st.just(10**400) | st.text(max_size=9), st.lists, max_leaves=9
)


class Host(RuleBasedStateMachine):
    """Any numbers at all are drawn or passed over, and every frame's state can be saved."""

    def __init__(self):
        super().__init__()
        self.mech = Mech()
        self.hud = CockpitHud(vehicle=self.mech)

    @rule(
        name=st.sampled_from(["heading", "twist", "twist_limit", "range", "hud_damage"]), x=numbers
    )
    def aim(self, name, x):
        setattr(self.hud.reticle, name, x)

    @rule(x=numbers, y=numbers, z=numbers)
    def target(self, x, y, z):
        reticle = self.hud.reticle
        reticle.hotbox, reticle.position, reticle.target_damage = (x, y, z), (y, x), (z,)
        reticle.pips = [Pip(x, recharge=y), Pip(z, column=3)]
        self.mech.x, self.mech.sensor.contacts = x, [(y, 0, z)]
        with contextlib.suppress(HudError):
            self.hud.add_threat(x, z)

    @rule(name=st.sampled_from(["speed", "seconds", "score", "messages", "target_name"]), x=values)
    def publish(self, name, x):
        setattr(self.mech, name, x)
        self.mech.core.temperature = self.mech.sensor.contacts = self.mech.computer.heading = x

    @rule(mode=st.integers(0, 3), mask=st.integers(0, 63), paused=st.booleans())
    def switch(self, mode, mask, paused):
        self.hud.mode, self.hud.reticle.element_mask, self.hud.paused = mode, mask, paused

    @rule(
        ticks=st.sampled_from([0, 1, 16, 100_000]),
        size=st.sampled_from([(640, 0), (1, 1), (9, 400), (333, 200)]),
    )
    def run(self, ticks, size):
        self.hud.resize(size)
        self.hud.step(ticks)
        self.hud.overlay()

    @rule()
    def save_and_load(self):
        self.hud.step()
        saved = json.dumps(self.hud.snapshot(), allow_nan=False)
        loaded = CockpitHud(vehicle=self.mech)
        loaded.build()
        loaded.restore(json.loads(saved))
        assert (loaded.buffer == self.hud.buffer).all()
        self.hud = loaded


TestHost = Host.TestCase
TestHost.settings = settings(quick, max_examples=8, stateful_step_count=14)
