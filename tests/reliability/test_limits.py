"""The limits on totals, which no single file or line passes. Times are `tools.limits`'s job."""

import shutil

import numpy as np
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Toasts
from ecs_hud.content import CONTENT
from ecs_hud.formats import toml
from ecs_hud.formats.explore import folder
from ecs_hud.formats.redguard import gxa
from ecs_hud.kits.cockpit import CockpitHud
from tests.formats.redguard import samples
from tools.limits import CASES


def test_only_signs_outside_strings_and_comments_count_as_parts(monkeypatch):
    monkeypatch.setattr(toml, "MAX_TOML_PARTS", 6)
    five = (
        'a = ",\\",\\\\" # ,",\n'
        "b = ',\\'\n"
        'c = """,\n"",\\""","""""\n'
        "d = ''',\n'',''''\n"
        '"e.," = ""\n'
    )
    assert list(toml.parse_toml(five + "f = 1", "a.toml")) == [*"abcd", "e.,", "f"]
    with pytest.raises(HudError, match=r"a\.toml passes the limit of 6 keys"):
        toml.parse_toml(five + "f = [1]", "a.toml")


@pytest.mark.parametrize("limit", ["MAX_TOML_PARTS", "MAX_FILE_BYTES"])
def test_a_save_too_large_to_load_does_not_replace_the_old_one(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(toml, limit, 1000)
    hud, path = Hud(), tmp_path / "slot.toml"
    hud.save(path)
    old = path.read_bytes()
    hud.spawn("news", Toasts(["a"] * 1000))
    with pytest.raises(HudError, match=r"slot\.toml .*limit (of|is) 1,000"):
        hud.save(path)
    assert path.read_bytes() == old


def test_too_much_rle_is_refused_and_is_never_written(monkeypatch):
    monkeypatch.setattr(gxa, "MAX_RLE_BYTES", 100)
    runs = samples.frame(30, 1, b"\x80\1" * 30, compression=gxa.RLE)
    with pytest.raises(HudError, match="RLE frames take 120 bytes; the limit is 100"):
        gxa.parse_gxa(samples.gxa(runs, runs), "A.GXA")
    frame = gxa.GxaFrame(np.arange(60, dtype=np.uint8)[None], compression=gxa.RLE)
    data = gxa.encode_gxa(gxa.Gxa(np.zeros((256, 3), np.uint8), [frame, frame]))
    frames = gxa.parse_gxa(data, "A.GXA").frames
    assert [one.compression for one in frames] == [gxa.RLE, gxa.RAW]
    assert all(np.array_equal(one.pixels, frame.pixels) for one in frames)


def test_calls_cannot_multiply_a_configs_arguments(tmp_path):
    path = CASES["Cockpit, tens of widest gauges"].write(tmp_path, 79)
    with pytest.raises(HudError, match="over 50,000 arguments"):
        CockpitHud(path).build()


def test_rooms_share_one_limit_on_art(tmp_path, monkeypatch):
    rooms = shutil.copytree(CONTENT / "explore", tmp_path / "rooms")
    monkeypatch.setattr(folder, "MAX_ART_PIXELS", 16 * 16 * 2)
    with pytest.raises(HudError, match="art passes the limit of 512 pixels"):
        folder.read_environment(rooms)
