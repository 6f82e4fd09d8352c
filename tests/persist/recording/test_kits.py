import shutil
import zlib
from dataclasses import dataclass
from itertools import islice

import pytest

from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.content import CONTENT
from ecs_hud.demos.demo import TOUR_RATE
from ecs_hud.kits.redguard import RedguardHud, Topic
from ecs_hud.testing import picture, replay, tap
from tests.persist.recording.playing import checksum, record, replayed


@dataclass
class Answer:
    text: str


def redguard_host(hud):
    for act in (
        lambda: hud.add_item(4, 3),
        lambda: hud.select_item(4),
        lambda: setattr(hud.player, "health", 35),
        lambda: setattr(hud.player, "heading", 700),
        lambda: hud.add_log("log1"),
        lambda: hud.show_bitmap(0, 1),
        lambda: hud.activate("door", owner=object()),
        lambda: hud.press("walk_mode"),
        lambda: hud.strings.update({"#won": "MARCHE", "#wof": "COURSE"}),
        lambda: setattr(hud, "screen", "inventory"),
        lambda: setattr(hud, "screen", None),
        lambda: hud.open_topics([Topic("talk", Answer("yes")), Topic("take", print)]),
    ):
        act()
        for _ in range(3):
            hud.update(1 / 30)
            yield (320, 240)


@pytest.mark.parametrize("cold_start", [False, True])
def test_redguard_replays_from_the_middle_of_a_game(tmp_path, cold_start):
    hud = RedguardHud(cold_start=cold_start)
    hud.add_item(7)
    tap(hud, "auto_defend")
    drawn = record(hud, tmp_path / "a.rec", redguard_host(hud))

    assert len(set(drawn)) > 15
    assert replayed(tmp_path / "a.rec", RedguardHud()) == drawn


def test_a_recording_holds_none_of_the_games_art(tmp_path):
    RedguardHud().record(tmp_path / "a.rec").stop()
    assert b"$array" not in zlib.decompress((tmp_path / "a.rec").read_bytes(), wbits=31)


def tour_checksums(kit, path, frames=None, stride=1):
    """What a kit's tour draws, and what its replay does."""
    demo, drawn = commands_of(kit).make_demo(None), {}
    size = demo.hud.size
    picture(demo.hud, size)
    with demo.hud.record(path) as recording:
        for _ in islice(demo.tour(), frames):
            before = recording.frames
            demo.update(1 / TOUR_RATE)
            if recording.frames > before and recording.frames % stride == 0:
                drawn[recording.frames] = checksum(demo.hud, size)
    hud = commands_of(kit).make_hud(None)
    return drawn, {f.number: checksum(hud, size) for f in replay(path, hud) if f.number in drawn}


@pytest.mark.parametrize("kit", KITS)
def test_each_kits_tour_replays_pixel_for_pixel(kit, tmp_path):
    drawn, again = tour_checksums(kit, tmp_path / "a.rec", frames=100, stride=5)
    assert len(set(drawn.values())) > 1
    assert again == drawn


def test_a_replay_writes_none_of_the_installs_files(tmp_path):
    hud = RedguardHud()
    with hud.record(tmp_path / "bug.rec"):
        tap(hud, "candle_mode")
    install = shutil.copytree(CONTENT / "redguard/install", tmp_path / "install")
    before = (install / "SYSTEM.INI").read_bytes()
    later = RedguardHud.from_install(install)

    assert list(replay(tmp_path / "bug.rec", later))
    assert (install / "SYSTEM.INI").read_bytes() == before
    tap(later, "candle_mode")
    assert (install / "SYSTEM.INI").read_bytes() != before
