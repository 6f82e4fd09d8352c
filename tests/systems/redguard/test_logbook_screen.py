import numpy as np
import pytest

from ecs_hud.components import Panel, Text
from ecs_hud.components.redguard import Logbook, LogbookScreen, LogEntry
from ecs_hud.systems.redguard.logbook_screen import run_logbook_screen
from ecs_hud.systems.redguard.screens import run_screens
from ecs_hud.testing import Bench, shown, tap
from tests.redguard_fixtures import click, entry
from tests.redguard_installs import add_art


def update(hud, *actions):
    """One update of the reader. Returns its scroll."""
    click(hud, *actions)
    Bench(hud).run(run_screens, run_logbook_screen, seconds_per_frame=65536 / 1193182)
    return hud.world.single(LogbookScreen).scroll


def lines(hud):
    return [entry(hud, name) for name in shown(hud) if name.startswith("logbook_line")]


def write(hud, *entries):
    hud.world.single(Logbook).entries += entries


def test_records_are_split_and_spaced(hud):
    write(hud, LogEntry("A" * 65 + " B C"), LogEntry("D"))

    assert update(hud, "logbook") == 0
    assert lines(hud) == [(30, 70, "A" * 65), (30, 82, "B C"), (30, 102, "D")]
    assert hud["logbook_line_1"][Text].shadow is None


def test_it_opens_at_the_end_with_the_paper_scrolled(hud):
    write(hud, *(LogEntry(str(number)) for number in range(50)))

    assert update(hud, "logbook") == 50 * 20 - 340
    assert [entry(hud, f"logbook_paper_{n}") for n in (1, 2)] == [(0, -180, 0), (0, 300, 0)]
    assert lines(hud) == [(30, 70 - 660 + 20 * n, str(n)) for n in range(30, 50)]


def test_scrolling_keys(hud):
    write(hud, *[LogEntry("A")] * 50)
    update(hud, "logbook")
    moves = [(["down"], 660), (["up"], 650), (["page_up"], 600), (["up", "modifier"], 550)]
    moves += [(["home"], 0), (["up"], 0), (["down"], 10), (["page_down"], 60), (["end"], 660)]

    assert [(keys, update(hud, *keys)) for keys, _ in moves] == moves


def test_each_style_has_its_font_and_colour(install, build):
    install.system["3dfx"] = {"font_sel": (200, 201), "font_norm": (100, 101), "font_used": (5, 6)}
    hud = build()
    write(hud, *(LogEntry("A", style) for style in range(10)))
    update(hud, "logbook")

    texts = [hud[f"logbook_line_{n}"][Text] for n in range(1, 11)]
    assert [(text.font, *text.color[2:]) for text in texts] == [
        ("redsel", 200, 201),
        ("gui_low_font", 255, 255),
        ("gui_low_font", 255, 255),
        ("redsel", 100, 101),
        ("redsel", 5, 6),
        ("fontnors", 100, 200),
        ("redsel", 255, 180),
        ("fontnors", 100, 200),
        ("fontnorm", 5, 50),
        ("fontsels", 200, 255),
    ]
    ink = hud.assets.font("gui_low_font").glyph("A").art.pixels[0, 0, :3]
    assert list(ink) == list(install.palettes["logpaper"][7] << 2)


@pytest.mark.parametrize("key", ["logbook", "cancel", "use"])
def test_the_reader_replaces_the_hud_and_stops_the_icon(hud, key):
    hud.add_log("log1")
    tap(hud, "walk_mode")
    tap(hud, "logbook")
    hud.step(1000)
    assert list(shown(hud)) == ["logbook_paper_1", "logbook_paper_2", "logbook_line_1"]

    tap(hud, key)
    hud.step()
    assert list(shown(hud)) == ["candle", "health", "walk_notice", "item"]


def test_a_note_is_typed_in_upper_case_and_written_in_style_9(hud):
    update(hud, "logbook")
    update(hud, "view")
    hud.type_text("the old lighthouse keeperr")
    update(hud, "use", "logbook")
    update(hud, "erase")

    assert entry(hud, "note_frame") == (175, 140, 0)
    assert entry(hud, "note_title") == (320 - 46, 170, "Log Entry")
    assert entry(hud, "note_text") == (200, 200, "THE OLD LIGHTHOUSE\nKEEPER")
    update(hud, "confirm")
    update(hud)
    assert hud.world.single(Logbook).entries == [LogEntry("THE OLD LIGHTHOUSE KEEPER", 9)]
    assert (entry(hud, "note_text"), hud.screen) == (None, "logbook")


@pytest.mark.parametrize(
    ("typed", "key", "written"),
    [("x" * 99, "confirm", ["X" * 64]), ("", "confirm", []), ("x", "cancel", [])],
)
def test_a_note_is_cut_at_64_and_an_empty_or_cancelled_one_is_dropped(hud, typed, key, written):
    update(hud, "logbook")
    update(hud, "view")
    hud.type_text(typed)
    update(hud, key)
    update(hud)

    assert [record.text for record in hud.world.single(Logbook).entries] == written
    assert hud.screen == "logbook"


def test_the_cursor_starts_off_and_toggles_on_every_sixth_bios_tick(hud):
    hud.screen = "logbook"
    seen = ""
    for tick in range(1, 13):
        update(hud, *["view"] * (tick == 1))
        seen += entry(hud, "note_text")[2] or "."

    assert seen == ".....______."


def start_note(hud, text):
    update(hud, "logbook")
    update(hud, "view")
    hud.type_text(text)
    update(hud)


def test_the_cursor_counts_in_the_notes_wrap(hud):
    start_note(hud, "a" * 13 + " ")
    for _ in range(3):
        update(hud)

    assert entry(hud, "note_text")[2] == "A" * 13 + "\n_"


def test_enter_leaves_an_empty_note_open(hud):
    start_note(hud, "")
    update(hud, "confirm")

    assert entry(hud, "note_frame")
    assert hud.world.single(Logbook).entries == []


def test_shift_does_not_garble_backspace_or_enter(hud):
    start_note(hud, "ab")
    hud.press("modifier")
    update(hud, "erase")
    update(hud, "confirm")

    assert hud.world.single(Logbook).entries == [LogEntry("A", 9)]


def test_a_note_starts_the_icon_which_plays_once_the_reader_closes(hud):
    start_note(hud, "a")
    tap(hud, "confirm")
    tap(hud, "cancel")
    frames = []
    for _ in range(40):
        frames += [entry(hud, "logbook")[2]] if entry(hud, "logbook") else []
        hud.step()

    assert frames == list(range(32))


def test_the_notes_shade_includes_its_right_and_bottom_edges(install, build):
    add_art(install, "minimenu", np.zeros((200, 290)))
    hud = build()
    start_note(hud, "")

    assert entry(hud, "note_shade")[:2] == (175, 140)
    assert hud["note_shade"][Panel].size == (465 - 175 + 1, 340 - 140 + 1)


@pytest.mark.parametrize(
    ("start", "keys", "end"),
    [
        (0, ["up", "down"], 10),
        (200, ["home", "end"], 500),
        (200, ["page_up", "down"], 200),
        (200, ["page_down", "down"], 250),
    ],
)
def test_scrolling_keys_act_in_order_with_one_step(hud, start, keys, end):
    write(hud, *[LogEntry("A")] * 42)
    assert update(hud, "logbook") == 500
    hud.world.single(LogbookScreen).scroll = start

    assert update(hud, *keys) == end
