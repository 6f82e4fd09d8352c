import gzip
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_hud import Hud, HudError, HudWarning
from ecs_hud.components import Anchor, Bar, Timer
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.persist.recording import file
from ecs_hud.testing import picture, replay, shown
from tests.formats.damage import memory_under, mutations, quick, result_or_refusal
from tests.persist.layouts.writing import GREEN, write_base
from tests.persist.saves.test_saves import ODD, places


def count_to(hud, last):
    if "bar" not in hud:
        hud.spawn("bar", Bar())
    for number in range(1, last + 1):
        hud["bar"][Bar].value = number
        hud.step()


def counted(path):
    hud = Hud()
    return [shown(hud)["bar"].value for _ in replay(path, hud)]


def test_a_crash_at_any_byte_leaves_the_frames_before_it(tmp_path):
    hud = Hud()
    with hud.record(tmp_path / "a.rec"):
        start = (tmp_path / "a.rec").stat().st_size
        count_to(hud, 4)
        unfinished = (tmp_path / "a.rec").read_bytes()
    lengths = set()
    for end in (*range(start, len(unfinished), 9), len(unfinished)):
        (tmp_path / "cut.rec").write_bytes(unfinished[:end])
        values = counted(tmp_path / "cut.rec")
        assert values == [1, 2, 3, 4][: len(values)]
        lengths.add(len(values))
    assert lengths == {0, 1, 2, 3, 4}


def test_stop_ends_it_and_another_may_follow(tmp_path):
    hud = Hud()
    recording = hud.record(tmp_path / "a.rec")
    with pytest.raises(HudError, match="already"):
        hud.record(tmp_path / "b.rec")
    count_to(hud, 2)
    recording.stop()
    with hud.record(tmp_path / "b.rec"):
        recording.stop()
        count_to(hud, 3)
    assert (recording.frames, recording.active) == (2, False)
    assert (counted(tmp_path / "a.rec"), counted(tmp_path / "b.rec")) == ([1, 2], [1, 2, 3])


def test_at_a_limit_it_stops_with_a_warning_and_the_game_plays_on(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "MAX_ENTRIES", 5)
    hud = Hud()
    with hud.record(tmp_path / "a.rec"), pytest.warns(HudWarning, match="after 3 frames.*limit"):
        count_to(hud, 9)
    assert counted(tmp_path / "a.rec") == [1, 2, 3]


@pytest.mark.parametrize("name", ["missing/a.rec", "."])
def test_a_path_that_cannot_be_written_is_refused_at_once(tmp_path, name):
    hud = Hud()
    with pytest.raises(HudError, match=r"cannot be written|is not a file"):
        hud.record(tmp_path / name)
    hud.record(tmp_path / "a.rec").stop()


def test_another_kit_a_newer_version_and_other_files_are_refused_by_name(tmp_path):
    path = tmp_path / "a.rec"
    Hud().record(path).stop()
    with pytest.raises(HudError, match=r"a\.rec was saved by the 'hud' kit"):
        replay(path, RedguardHud())
    path.write_bytes(gzip.compress(b'{"format": "ecs-hud recording", "version": 3}\n'))
    with pytest.raises(HudError, match=r"a\.rec has format version 3, from a newer"):
        replay(path, Hud())
    path.write_text("version = 1")
    with pytest.raises(HudError, match=r"a\.rec is not an ecs-hud recording"):
        replay(path, Hud())


@pytest.mark.parametrize("filling", [b" ", b"[],"])
def test_a_huge_entry_is_refused_in_bounded_memory(tmp_path, monkeypatch, filling):
    monkeypatch.setattr(file, "MAX_ENTRY_BYTES", 1 << 20)
    monkeypatch.setattr(file, "MAX_ENTRY_VALUES", 1000)
    count = 20 << 20 if filling == b" " else 300_000
    (tmp_path / "a.rec").write_bytes(gzip.compress(b"[" + filling * count + b"1]\n", 1))
    with memory_under(4 << 20), pytest.raises(HudError, match=r"a\.rec has a frame of over"):
        replay(tmp_path / "a.rec", Hud((8, 8)))


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    hud = Hud.from_layout(write_base(folder))
    hud.bind("player", {"health": 40})
    with hud.record(folder / "a.rec"):
        hud.press("use")
        hud.update(0.1)
        hud["health"][Anchor].x = 3
        picture(hud, (64, 40))
        hud.step()
    return (folder / "a.rec").read_bytes()


def replays_or_is_refused(path, data):
    path.write_bytes(data)
    with result_or_refusal(path.name):
        list(replay(path, Hud()))


@quick
@given(st.data())
def test_damaged_bytes_replay_or_are_refused(tmp_path, sample, data):
    replays_or_is_refused(tmp_path / "a.rec", data.draw(mutations(sample)))


@quick
@given(st.integers(0, 10_000), st.sampled_from(ODD))
def test_entries_with_any_value_replaced_replay_or_are_refused(tmp_path, sample, index, value):
    entries = list(map(json.loads, gzip.decompress(sample).splitlines()))
    holder, key = (found := list(places(entries)))[index % len(found)]
    holder[key] = value
    text = "".join(json.dumps(entry) + "\n" for entry in entries)
    replays_or_is_refused(tmp_path / "a.rec", zlib.compress(text.encode(), wbits=31))


def test_a_recording_of_version_1_replays():
    """Of the layout in layouts/writing.py, with health 40, 30 and 20 at 2 s a frame."""
    hud = Hud()
    frames = [
        (shown(hud)["health"].value, hud["title"][Timer].left, tuple(picture(hud)[10, 110]))
        for _ in replay(Path(__file__).with_name("version_1.rec"), hud)
    ]
    assert frames == [(40, 3, GREEN), (30, 1, GREEN), (20, 0, GREEN)]


def test_a_recording_does_not_replace_a_read_only_file(tmp_path):
    path = tmp_path / "kept.rec"
    path.write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(HudError, match="read-only"):
        Hud().record(path)
    assert path.read_bytes() == b"old"
