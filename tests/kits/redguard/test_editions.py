"""The free demo's engine, and the settings in which editions differ."""

import pytest

from ecs_hud import HudError
from ecs_hud.components.redguard import Subtitles
from ecs_hud.kits.redguard import RedguardHud
from tests.redguard_fixtures import entry, frames_until_hidden
from tests.redguard_installs import as_the_demo


@pytest.fixture
def demo(install, build):
    as_the_demo(install)
    return build()


def said(hud, label):
    hud.say(label, by_player=True)
    hud.step()
    return (entry(hud, "subtitle") or [None])[-1]


def test_the_demo_draws_an_unvoiced_line_for_15_a_byte(demo):
    slot = demo.say("line")

    assert demo.world.single(Subtitles).slots[slot].life == 300
    assert frames_until_hidden(demo, "subtitle", demo.step) == 15
    assert not demo.is_saying(slot)


def test_the_demo_hides_a_voiced_line(demo):
    assert said(demo, "bell") is None
    assert demo.is_saying(0)


def test_the_demo_replaces_patched_and_missing_lines_only_when_they_are_spoken(demo):
    assert [said(demo, label) for label in ("d2dc", "D2DC", "lost")] == ["PATCHED"] * 2 + ["BUSY"]
    assert demo.speech("d2dc") is None
    demo.press("use")
    assert not demo.activate("d2dc")


def test_a_missing_line_is_refused_if_cbu1_is_missing_too(install, build):
    del as_the_demo(install).texts["cbu1"]

    with pytest.raises(HudError, match="lost"):
        build().say("lost")


def test_only_15_pairs_are_patched_and_a_clip_follows_its_line(install, build):
    patches = {"bad[14]": "talk", "good[14]": "bell", "bad[15]": "door", "good[15]": "bell"}
    as_the_demo(install).system["rtx_patch"] = patches
    hud = build()

    assert (hud.speech("talk"), hud.speech("door")) == (hud.speech("bell"), None)


@pytest.mark.parametrize(
    ("engine_build", "slots"), [(None, [1] * 21), (1, [*range(1, 20), None, None])]
)
def test_unvoiced_lines_free_their_slots_only_in_build_5(install, build, engine_build, slots):
    as_the_demo(install)
    hud, given = build(engine_build=engine_build), []
    for _ in range(21):
        given.append(hud.say("line"))
        hud.step(15)
        hud.step()

    assert given == slots


def test_build_5_runs_retail_data_and_build_1_has_no_patches(install, shipped_folder, build):
    assert said(RedguardHud.from_install(shipped_folder, engine_build=5), "door") == "OPEN DOOR"
    as_the_demo(install)
    with pytest.raises(HudError, match="d2dc"):
        build(engine_build=1).say("d2dc")
    with pytest.raises(HudError, match="engine_build is 1"):
        build(engine_build=2)


@pytest.mark.parametrize("off", [0, "off"])
def test_sound_off_turns_speech_off_and_subtitles_on(install, build, off):
    install.system["system"]["sound"], install.system["dialog"]["dialog_print_text"] = off, 0
    hud = build()
    slot = hud.say("bell")
    assert hud.world.single(Subtitles).slots[slot].life == 512

    hud.step()
    assert entry(hud, "subtitle")[2] == "DING DONG"
