"""examples/doom/hud.toml against the real game's screenshots, and against the game's rules."""

import json
import os
import random
import runpy
import shutil
import struct
from pathlib import Path

import numpy as np
import pytest

from ecs_hud import Hud, read_rgba
from ecs_hud.cli.layout_check import LayoutCheck, check_layout
from ecs_hud.testing import picture

EXAMPLE = Path(__file__).parents[1] / "examples" / "doom"
SCRIPT = runpy.run_path(str(EXAMPLE / "take_art.py"))
CLEAR = 255, 0, 255
#: The size of the version that the screenshots show. Others have other art.
FREEDOOM_BYTES = 27_284_992

AMMO = "bullets", "shells", "rockets", "cells"
ARMS = "pistol", "shotgun", "chaingun", "rocket", "plasma", "bfg"
USES = dict(zip(ARMS, (0, 1, 0, 2, 3, 3), strict=True)) | {"super_shotgun": 1}
WEAPONS = "fist", "chainsaw", *USES
KEYS = [f"{color}_{kind}" for kind in ("card", "skull") for color in ("blue", "yellow", "red")]
MOODS = "ST@0", "ST@1", "ST@2", "TL@0", "TR@0", "OUCH@", "EVL@", "KILL@"
FACES = ["STFGOD0", "STFDEAD0", *(f"STF{mood}".replace("@", n) for n in "01234" for mood in MOODS)]


def status_bar(folder, *mods):
    shutil.copyfile(EXAMPLE / "hud.toml", folder / "hud.toml")
    return Hud.from_layout(folder / "hud.toml", *mods)


def drawn(hud, state):
    hud.bind("player", state)
    hud.update(1 / 35)
    return picture(hud, (320, 200), background=CLEAR)


@pytest.fixture
def data(shared_data, tmp_path):
    (tmp_path / "art").mkdir()
    for file in (shared_data / "doom" / "art").glob("*.png"):
        shutil.copyfile(file, tmp_path / "art" / file.name)
    return shared_data / "doom"


def test_it_is_at_most_120_lines():
    assert len((EXAMPLE / "hud.toml").read_text("utf-8").splitlines()) <= 120


def test_it_equals_every_screenshot_of_the_real_game(data, tmp_path):
    hud, bare = status_bar(tmp_path), read_rgba(data / "art" / "STBAR.png")[..., :3]
    for state in json.loads((data / "states.json").read_text("utf-8")):
        ours, real = drawn(hud, state), read_rgba(data / state["file"])[..., :3]
        wrong = (ours != real).any(axis=2)
        # The game leaves the bare bar showing in a weapon number that has lit up during play.
        stale = wrong[172:188, 111:139] & (real[172:188, 111:139] == bare[4:20, 111:139]).all(2)
        assert wrong[168:].sum() == stale.sum() == state["stale_arms_pixels"], state["file"]
        message = (ours[:168] != CLEAR).any(axis=2)
        assert message.any() == bool(state["message"])
        assert not wrong[:168][message].any(), state["file"]


def test_check_finds_nothing_wrong_with_it(data, tmp_path):
    status_bar(tmp_path)
    report = check_layout(tmp_path / "hud.toml", LayoutCheck(scales=[0.5, 1]))
    assert report.faults + report.notes == []


def by_the_rules(state, art, offsets):
    """The status bar as the game draws it, one lump after another."""
    screen = np.full((264, 384, 3), CLEAR, np.uint8)

    def put(name, x, y):
        pixels, (dx, dy) = art[name], offsets[name]
        area = screen[32 + y + dy :, 32 + x + dx :][: len(pixels), : pixels.shape[1]]
        np.copyto(area, pixels[..., :3], where=pixels[..., 3:] > 0)

    def number(font, x, y, value, digits=3):
        if value == 1994:
            return
        left, lumps = abs(max(value, 1 - 10 ** (digits - 1))), []
        while len(lumps) < digits and (left or not lumps):
            x -= art[f"{font}0"].shape[1]
            lumps.insert(0, (f"{font}{left % 10}", x, y))
            left //= 10
        for lump in [("STTMINUS", x - 8, y)] * (value < 0) + lumps:
            put(*lump)

    put("STBAR", 0, 168)
    for x, key in (90, "health"), (221, "armor"):
        put("STTPRCNT", x, 171)
        number("STTNUM", x, 171, state[key])
    if state["ready_weapon"] in USES:
        number("STTNUM", 44, 171, state["ammo"][AMMO[USES[state["ready_weapon"]]]])
    for row, kind in enumerate(AMMO):
        number("STYSNUM", 288, 173 + 6 * row, state["ammo"][kind])
        number("STYSNUM", 314, 173 + 6 * row, state["max_ammo"][kind])
    if "frags" in state:
        number("STTNUM", 138, 171, state["frags"], digits=2)
    else:
        put("STARMS", 104, 168)
        for n, weapon in enumerate(ARMS):
            font = "STYSNUM" if weapon in state["weapons"] else "STGNUM"
            put(f"{font}{n + 2}", (111, 123, 135)[n % 3], (172, 182)[n // 3])
    if "seat" in state:
        put(f"STFB{state['seat']}", 143, 168)
    put(state["face"], 143, 168)
    for row in range(3):
        if held := [n for n in (row, row + 3) if KEYS[n] in state["keys"]]:
            put(f"STKEYS{held[-1]}", 239, 171 + 10 * row)
    x = 0
    for char in state["message"] or "":
        code = ord(char) - 32 * ("a" <= char <= "z")
        name = f"STCFN{code:03}" if 33 <= code <= 95 else None
        width = art[name].shape[1] if name else 4
        if x + width > 320:
            break
        if name:
            put(name, x, 0)
        x += width
    return screen[32:232, 32:352]


def random_states():
    dice = random.Random(1)

    def value():
        return dice.choice([0, 5, 1005, 1234, 1994, -7, -250, *dice.choices(range(700), k=9)])

    for face in FACES:
        letters = [chr(code) for code in range(32, 127)] + [" "] * 20 + ["é"]
        state = {
            "health": value(),
            "armor": value(),
            "ammo": {kind: value() for kind in AMMO},
            "max_ammo": {kind: value() for kind in AMMO},
            "weapons": dice.sample(WEAPONS, dice.randrange(9)),
            "ready_weapon": dice.choice(WEAPONS),
            "keys": dice.sample(KEYS, dice.randrange(7)),
            "face": face,
            "message": "".join(dice.choices(letters, k=dice.choice([0, 9, 90]))) or None,
        }
        yield state | dice.choice([{}, {}, {"seat": 0}, {"seat": 3, "frags": value()}])


def assert_follows_the_rules(hud, art, offsets):
    for state in random_states():
        assert np.array_equal(drawn(hud, state), by_the_rules(state, art, offsets)), state


def test_it_follows_the_rules_in_any_state(data, tmp_path):
    facts = json.loads((data / "art" / "offsets.json").read_text("utf-8"))
    art = {name: read_rgba(data / "art" / f"{name}.png") for name in facts if name != "PLAYPAL"}
    offsets = {name: fact["draw_offset"] for name, fact in facts.items()}
    assert_follows_the_rules(status_bar(tmp_path), art, offsets)


def made_up_wad(path):
    """Noise with a clear second row, of other sizes and offsets than Freedoom's."""
    dice = np.random.default_rng(1)
    sizes = {"STBAR": (320, 32), "STARMS": (40, 32), "STTMINUS": (7, 6), "STTPRCNT": (14, 16)}
    sizes |= dict.fromkeys([*FACES, "STFB0", "STFB3"], (24, 29))
    sizes |= {f"STCFN{code:03}": (4 + code % 6, 7) for code in range(33, 96)}
    for n in range(10):
        sizes[f"STTNUM{n}"], sizes[f"STKEYS{n}"] = (11 if n == 1 else 14, 16), (7, 5)
        sizes[f"STYSNUM{n}"] = sizes[f"STGNUM{n}"] = 4, 6
    palette = dice.integers(0, 255, (256, 3), np.uint8)
    lumps, art, offsets = {"PLAYPAL": palette.tobytes()}, {}, {}
    for name, (width, height) in sizes.items():
        is_moved = name == "STTNUM1" or name.startswith(("STF", "STCFN04"))
        offsets[name] = x, y = (1, 0) if name == "STTNUM1" else (0, 2 * is_moved)
        indices = dice.integers(0, 256, (width, height), np.uint8)
        runs = [[0, 1, 0, one[0], 0, 2, height - 2, 0, *one[2:], 0, 255] for one in indices]
        starts = [8 + 4 * width + n * len(runs[0]) for n in range(width)]
        head = struct.pack(f"<HHhh{width}I", width, height, -x, -y, *starts)
        lumps[name] = head + b"".join(map(bytes, runs))
        art[name] = np.dstack([palette[indices.T], np.ones((height, width), np.uint8)])
        art[name][1] = 0
    body, folder = b"", b""
    for name, lump in lumps.items():
        folder += struct.pack("<II8s", 12 + len(body), len(lump), name.encode())
        body += lump
    path.write_bytes(struct.pack("<4sII", b"IWAD", len(lumps), 12 + len(body)) + body + folder)
    return art, offsets


def test_another_wads_art_follows_the_rules_too(tmp_path):
    art, offsets = made_up_wad(tmp_path / "a.wad")
    SCRIPT["take_art"](tmp_path / "a.wad", tmp_path)
    assert_follows_the_rules(status_bar(tmp_path, tmp_path / "wad.toml"), art, offsets)


def test_the_script_takes_from_freedoom_the_art_of_the_screenshots(shared_data, tmp_path):
    wad = Path(os.environ.get("FREEDOOM_WAD", SCRIPT["FREEDOOM"]))
    if not wad.is_file() or wad.stat().st_size != FREEDOOM_BYTES:
        pytest.skip("install Debian's freedoom 0.12.1, or set FREEDOOM_WAD to its freedoom1.wad")
    SCRIPT["take_art"](wad, tmp_path)
    hud = status_bar(tmp_path, tmp_path / "wad.toml")
    state = json.loads((shared_data / "doom" / "states.json").read_text("utf-8"))[0]
    real = read_rgba(shared_data / "doom" / state["file"])[168:, :, :3]
    assert np.array_equal(drawn(hud, state)[168:], real)
