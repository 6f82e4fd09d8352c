"""The bundled Redguard install has the game's shapes, and art that shows what it should."""

import string
from functools import cache
from importlib.resources import files
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest

from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import RLE, read_gxa
from ecs_hud.formats.redguard.ini import read_ini
from ecs_hud.formats.redguard.rtx import Rtx

INSTALL = Path(str(files("ecs_hud.content") / "redguard" / "install"))
FONTS = ["REDSEL", "FONTNORS", "FONTSELS", "FONTNORM", "ARIALVB"]
ITEM_IDS = [*range(15), 18, 45, 83]


@cache
def bitmaps(name):
    return read_gxa(INSTALL / "system" / f"{name}.GXA")


@cache
def font(name):
    return read_fnt(INSTALL / "fonts" / f"{name}.FNT")


def pixels(name):
    return [frame.pixels for frame in bitmaps(name).frames]


def colours(name, frame):
    """Red, green and blue planes, black where the frame is clear."""
    indices = pixels(name)[frame]
    return (bitmaps(name).palette[indices].astype(int) * 4 * (indices > 0)[..., None]).transpose(
        2, 0, 1
    )


def glyph(name, character):
    return font(name).glyphs[character.encode("cp437")[0] - 32]


def text_width(name, text):
    return (
        sum(glyph(name, c).pixels.shape[1] + 1 for c in text)
        + text.count(" ") * glyph(name, "!").pixels.shape[1]
    )


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("SNUFF", [(50, 98)] * 81),
        ("COMPASS2", [(73, 65)] * 32),
        ("SCROLL", [(73, 58)] * 32),
        ("POWERUP", [(39, 61), (54, 61)]),
        ("PICKUPS", [(119, 83)] * 18),
        ("PICKUPSS", [(119, 83)] * 18),
        ("INVBORDR", [(460, 384)]),
        ("INVARROW", [(14, 10)] * 2),
        ("LOGPAPER", [(640, 480)]),
        ("MINIMENU", [(290, 200)]),
        ("MAPMAP", [(640, 440)]),
        ("CROSS", [(26, 26)] * 8),
        ("VOYAGE", [(640, 480)] * 2),
    ],
)
def test_frames_have_their_sizes_and_all_differ(name, sizes):
    assert [frame.shape[::-1] for frame in pixels(name)] == sizes
    assert len({frame.tobytes() for frame in pixels(name)}) == len(sizes)
    assert {frame.offset for frame in bitmaps(name).frames} == {(0, 0)}


def test_the_map_has_its_crosses_palette_and_each_cross_has_more_ink():
    assert np.array_equal(bitmaps("MAPMAP").palette, bitmaps("CROSS").palette)
    assert all(a < b for a, b in pairwise(map(np.count_nonzero, pixels("CROSS"))))


def test_candle_is_run_length_encoded_like_the_games():
    assert {frame.compression for frame in bitmaps("SNUFF").frames} == {RLE}


def wax_top(frame):
    """The first row that is wider than any flame."""
    return int(np.argmax((pixels("SNUFF")[frame] > 0).sum(axis=1) >= 14))


@pytest.mark.parametrize("level", range(11))
def test_flame_flickers_over_a_still_candle(level):
    loop = pixels("SNUFF")[6 * level : 6 * level + 5]
    wax = wax_top(6 * level) + 3
    for before, after in pairwise([*loop, loop[0]]):
        assert ((before > 0) != (after > 0))[:wax].sum() >= 8
        assert np.array_equal(before[wax:], after[wax:])


def test_wax_shortens_through_every_level_and_transition():
    tops = [wax_top(6 * level + step) for level in range(11) for step in (0, 5)]
    assert all(higher < lower for higher, lower in pairwise(tops))


def test_snuffing_goes_from_flame_through_smoke_to_nothing():
    def above_wick(frame):
        red, _, blue = colours("SNUFF", frame)[:, : wax_top(80) - 6]
        return bool((red > blue + 100).any()), bool(((blue > 100) & (blue >= red)).any())

    assert [above_wick(frame) for frame in (66, 74, 80)] == [
        (True, False),
        (False, True),
        (False, False),
    ]


@pytest.mark.parametrize(
    ("frame", "direction"), [(0, (0, -1)), (8, (-1, 0)), (16, (0, 1)), (24, (1, 0))]
)
def test_compass_north_turns_anticlockwise(frame, direction):
    red, green, _ = colours("COMPASS2", frame)
    rows, columns = np.nonzero((red > 200) & (green < 90))
    on_card = rows > 10
    offset = np.array([columns[on_card].mean() - 36, rows[on_card].mean() - 30])
    assert offset / np.hypot(*offset) == pytest.approx(direction, abs=0.35)


def test_scroll_unrolls_and_is_then_written_on():
    widths = [frame.any(axis=0).sum() for frame in pixels("SCROLL")[:10]]
    ink = [(colours("SCROLL", frame)[0, 16:38, 16:56] < 150).sum() for frame in (10, 31)]
    assert all(narrower < wider for narrower, wider in pairwise(widths))
    assert ink[0] == 0
    assert ink[1] > 100


@pytest.mark.parametrize("frame", range(len(ITEM_IDS)))
def test_icon_keeps_to_its_cell_and_its_highlight_surrounds_it(frame):
    plain, lit = pixels("PICKUPS")[frame] > 0, pixels("PICKUPSS")[frame] > 0
    assert plain.sum() == plain[3:-3, 8:97].sum() > 500
    assert lit[plain].all()
    assert lit.sum() > plain.sum()


def test_inventory_border_touches_no_icon_in_any_cell():
    any_icon = np.any(pixels("PICKUPS"), axis=0)
    for column, row in product(range(4), range(3)):
        x, y = 100 + 105 * column - 90, 87 + 102 * row - 49
        assert not pixels("INVBORDR")[0][y : y + 83, x : x + 119][any_icon].any()


def test_paper_is_opaque_and_tiles_without_a_seam():
    paper = colours("LOGPAPER", 0)
    steps = np.abs(paper - np.roll(paper, 1, axis=1)).mean(axis=(0, 2))
    assert pixels("LOGPAPER")[0].all()
    assert steps[0] <= steps[1:].max()


@pytest.mark.parametrize("name", FONTS)
def test_font_has_a_distinct_glyph_for_ascii_and_accented_letters(name):
    accented = bytes([*range(128, 155), *range(160, 166)]).decode("cp437")
    characters = string.ascii_letters + string.digits + string.punctuation + accented
    glyphs = [glyph(name, character) for character in characters]
    assert (font(name).first_code, len(font(name).glyphs)) == (32, 208)
    assert all(g.enabled and g.pixels.any() for g in glyphs)
    assert all(0 <= g.top <= font(name).line_height - len(g.pixels) for g in glyphs)
    assert len({(g.top, g.pixels.shape, g.pixels.tobytes()) for g in glyphs}) == len(characters)
    assert not glyph(name, "╬").enabled


def test_hud_font_has_the_games_metrics():
    assert font("REDSEL").line_height == 26
    assert text_width("REDSEL", " ") == 11
    assert 15 <= len(glyph("REDSEL", "H").pixels) <= 17
    assert 13 <= text_width("REDSEL", string.ascii_uppercase) / 26 <= 14.5


@pytest.mark.parametrize("name", FONTS[1:])
def test_a_long_logbook_line_fits_the_paper(name):
    line = ("THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG " * 2)[:75]
    assert text_width(name, line) <= 580


def test_every_item_has_its_own_icon_and_words():
    items, rtx = read_ini(INSTALL / "ITEM.INI"), Rtx(INSTALL / "ENGLISH.RTX")
    assert [items.integer("items", f"bitmap[{item}]", None) for item in ITEM_IDS] == list(range(18))
    for key in ("name", "description"):
        assert len({rtx[items.text("items", f"{key}[{item}]", None)] for item in ITEM_IDS}) == 18


def test_new_game_has_53_gold_and_6_potions():
    items = read_ini(INSTALL / "ITEM.INI")
    start = items.integers("items", "start_item_list", None)
    totals = items.indexed_integer("items", "player_total")
    assert {item: totals[item] + 1 for item in start} == {1: 1, 2: 53, 4: 6, 18: 1}


def test_keys_are_bound_as_in_the_game():
    keys = read_ini(INSTALL / "KEYS.INI")
    expected = {"prev_key": 51, "next_key": 52, "key_d[0]": 18, "inventory_key": 23, "log_key": 38}
    assert {key: keys.integer("input", key, None) for key in expected} == expected


def test_rtx_has_the_notices_and_a_clip():
    rtx = Rtx(INSTALL / "ENGLISH.RTX")
    assert len({rtx[label] for label in ("#won", "#wof", "#don", "#dof")}) == 4
    assert rtx["door"] == b"OPEN THE DOOR"
    assert np.frombuffer(rtx.speech("bell").pcm, "<i2").max() > 10_000


def test_install_stays_small():
    assert sum(path.stat().st_size for path in INSTALL.rglob("*.*")) < 2_000_000
