import numpy as np
import pytest
from hypothesis import given

from ecs_hud import HudError, HudWarning
from ecs_hud.components.cockpit.panel import Instrument
from ecs_hud.kits.cockpit import BATTLETECH, CockpitHud, ConfigReloaded, Keywords, Pen, params
from tests.formats.damage import mutations, quick, result_or_refusal
from tests.kits.cockpit.rigs import OPENING, at_line, block, cockpit, lit, pcc, write_config


def chain(length, calls):
    """Procedures that each call the next so many times."""
    links = (f"p{n} {{ {f'p{n + 1};' * calls} }}" for n in range(length))
    return f"p0; }} {' '.join(links)} p{length} {{"


def test_nothing_is_built_until_the_first_frame(tmp_path):
    hud = CockpitHud(write_config(tmp_path, OPENING + "box(1, 1, 1); }"))
    assert "p/box/1" not in hud

    hud.update(1 / 60)

    assert hud.explain("p/box/1") == "shown"
    assert hud.build() is hud.build()


def test_a_call_inherits_the_settings_and_restores_them(tmp_path):
    hud = cockpit(
        tmp_path,
        """offset = 10, 20; rate = half; mode = 3; Inner; box(1, 1, 1); }
        inner { box(1, 1, 1); configure(Q, 1, 0x40, "#ffffff"); port = q;
                offset = 1, 1; offset = 2, 3; rate = slow; mode = 5; box(1, 1, 1);""",
    )

    settings = [
        (gauge.port, gauge.position, gauge.rate, gauge.mode)
        for _, gauge in hud.world.get_component(Instrument)
    ]

    assert settings == [("p", (10, 20), 0x5555, 3), ("q", (12, 23), 1, 5), settings[0]]


FAULTS = [
    ("Pag; } Page {", "Did you mean 'Page'"),
    ("a; } a { b; } b { A;", "'a' > 'b' > 'a'"),
    ("testInit;", "calls itself"),
    (chain(40, 1), "nest more than 32"),
    (chain(30, 2), "over 10,000 statements"),
    ("port = later;", "must be configured"),
    ('configure(P, 1, 0x40, "default");', "configured already"),
    ('configure(q, 6, 0x40, "default");', "no surface 6"),
    ('configure(q, 1, 0, "default");', "not one run"),
    ('configure(q, 1, 0x0140, "default");', "not one run"),
    ('configure(q, 1, 0x7FC0, "default");', "not one run"),
    ('configure(q, 1, 0x10000, "default");', "out of range"),
    ('configure(q, 1, -64, "default");', "out of range"),
    ('configure(q, 1, 0x60, "default");', "overlaps 0x003f"),
    ('configure(q, 1, 0x40, "#12345");', "not a colour"),
    ('configure(q, 1, 0x40, "lamp.pcc");', "no palette"),
    ("rate = 0x10000;", "out of range"),
    ("mode = -1;", "out of range"),
    ("offset = 0, 99999999;", "out of range"),
    ("box(1, 1, 64);", "has no ink 64"),
    ("cmArmor(-1, 0);", "has no ink -1"),
    ("box(0, 1, 1);", "w in box(w, h, ink): 0 is out of range"),
    ("box(1, 999999999999, 1);", "h in box"),
    ("numeric(1, 0, 0, 1, 1);", "cells in"),
    ("numeric(1, 1, 99, 1, 1);", "decimals in"),
    ("segmentArc(1, 0, 1, 9, 5, 0, 90, 3, 1);", "r1 in"),
    ("segmentArc(1, 0, 1, 5, 9, 0, 90, 1000000, 1);", "n in"),
    ("sectorDisplay(Position, 0, 1);", "metres in"),
    ('prepEngr(13, "X", 1);', "screen in"),
    ('oneOfSeveralPixInt(0, "lamp.pcc", 3);', "not 3 equal frames"),
    ('oneOfSeveralPixInt(0, "lamp.pcc", 0);', "not 0 equal frames"),
    (f'text("{"x" * 300}", 1);', "300 characters"),
    ("box(1024, 1024, 1);" * 40, "fewer or smaller"),
    ('image("gone.pcc");', "is missing"),
    ('image("test.cfg");', "not a PCC"),
    ('image("../lamp.pcc");', "outside this folder"),
    ('font = "lamp.pcc";', "no font"),
]


@pytest.mark.parametrize(("statements", "words"), FAULTS, ids=[words for _, words in FAULTS])
def test_a_fault_names_its_line_and_leaves_the_running_cockpit(tmp_path, statements, words):
    hud = cockpit(tmp_path, "vertBar(Heat, 9, 4, 1, 4, 1);", vehicle={"Heat": 0})
    before = list(hud.world), hud.snapshot(), hud.build()
    bad = write_config(tmp_path, OPENING + "box(9, 9, 1);" + statements + "}")

    with pytest.raises(HudError, match=at_line(2, words)):
        hud.load_config(bad)

    assert (list(hud.world), hud.snapshot(), hud.build()) == before
    hud.vehicle["Heat"] = 2
    hud.step()
    assert lit(hud) == block(0, 2, 1, 2) | block(1, 0, 3, 1)


@pytest.mark.parametrize(
    ("text", "model", "line", "words"),
    [
        ("aInit {\n box(1, 1, 1); }", None, 2, "has no port"),
        ("bhk1Init {}", "bhk2", 1, "Did you mean 'bhk1Init'"),
        ("# nothing", None, 1, "there is no entry"),
    ],
)
def test_a_failed_first_build_leaves_nothing(tmp_path, text, model, line, words):
    hud = CockpitHud(write_config(tmp_path, text), model)
    before = list(hud.world)

    with pytest.raises(HudError, match=at_line(line, words)):
        hud.step()

    assert list(hud.world) == before


def test_skips_and_unresolved_bindings_are_reported(tmp_path):
    statements = """later(1);
        digitalClock(Time, 1);
        digitalClock(Clock/Time, 1);
        GeneratorCluster(G, 1, 1, 1);"""

    report = cockpit(tmp_path, statements, {"time": None, "G": {"OutputVoltage": 1}}).build()

    assert report.skips == (("later", 2),)
    assert report.resolved == (("Time", 3),)
    assert report.unresolved == (("Clock/Time", 4), ("G/RatedVoltage", 5))
    assert len(report.problems) == 3


@pytest.mark.parametrize("statement", ["later(1);", "digitalClock(later, 1);"])
def test_strict_mode_refuses_them(tmp_path, statement):
    with pytest.raises(HudError, match=at_line(2, "later is")):
        cockpit(tmp_path, statement, strict=True)


def test_a_users_table_adds_keywords_and_hides_others(tmp_path):
    table = Keywords(BATTLETECH)

    @table.add("horizBar")
    def horizontal_bar(pen: Pen, v: params.Live, h: params.Length, ink: params.Ink):
        pen.box(0, 0, int(v), h, ink)

    @table.add("BOX")
    def dot(pen, x: int):
        pen.box(x, 9, 1, 1, 1)

    hud = cockpit(tmp_path, "HORIZBAR(V, 2, 1); box(7); cmCrit(1, 0);", {"V": 3}, keywords=table)

    assert lit(hud) == block(0, 0, 3, 2) | {(7, 9)}
    assert not hud.build().skips
    assert "horizBar" not in BATTLETECH


@pytest.mark.parametrize(
    ("name", "function", "words"),
    [
        ("two words", lambda pen: None, "not a name"),
        ("configure", lambda pen: None, "taken"),
        ("lamp", lambda pen, bare: None, "cannot take 'bare'"),
    ],
)
def test_a_bad_keyword_is_refused(name, function, words):
    with pytest.raises(HudError, match=words):
        Keywords().add(name)(function)


def test_file_names_ignore_case_and_the_hosts_pictures_come_first(tmp_path):
    (tmp_path / "Art").mkdir()
    (tmp_path / "Art" / "Other.PCC").write_bytes(pcc())
    statements = 'image("ART\\other.pcc"); offset = 0, 5; image("lamp.pcc");'

    hud = cockpit(tmp_path, statements, pictures={"LAMP.pcc": np.array([[0, 999]])})

    assert lit(hud) == block(2, 0, 2, 1) | block(0, 1, 4, 1) | {(1, 5)}


def test_a_font_is_a_strip_of_96_cells(tmp_path):
    strip = np.zeros((3, 96 * 2), int)
    strip[0, 2 * (ord("R") - 32)] = strip[2, 2 * (ord("?") - 32) + 1] = 9
    statements = 'font = "f"; text("é", 1); offset = 10, 0; rankAndScore(1, 1, 1);'

    hud = cockpit(tmp_path, statements, pictures={"f": strip})

    assert lit(hud) == {(1, 2), (10, 0), (16, 3)}


def test_an_edit_is_followed_and_a_bad_one_keeps_the_cockpit(tmp_path):
    hud = cockpit(tmp_path, "box(1, 1, 1);", watch=True)

    write_config(tmp_path, OPENING + "box(2, 2, 1); }")
    hud.step()
    assert lit(hud) == block(0, 0, 2, 2)
    assert hud.take_events() == [ConfigReloaded(None)]

    write_config(tmp_path, OPENING + 'image("new.pcc"); }')
    with pytest.warns(HudWarning, match=at_line(2, "missing")):
        hud.step()
    hud.step()
    assert lit(hud) == block(0, 0, 2, 2)
    assert ["missing" in event.error for event in hud.take_events()] == [True]

    (tmp_path / "new.pcc").write_bytes(pcc(b"\x01", (1, 1), 1))
    hud.step()
    assert lit(hud) == {(0, 0)}


VALID = (
    OPENING
    + """rate = half | 2; offset = 40, 40; Page; later("(", (1)); } define N = 0x08;
    Page { segmentArc(A/B, 0, 1.5, 3, 9, -90, 90, N, 2); text("hi", 1); # note
           oneOfSeveralPixInt(1, "lamp.pcc", 2); numeric(A/B, 4, 1, 3.6, 5); }"""
).encode()


@quick
@given(mutations(VALID))
def test_any_damage_gives_a_cockpit_or_a_refusal(tmp_path, data):
    path = write_config(tmp_path, "")
    path.write_bytes(data)

    with result_or_refusal("test.cfg"):
        CockpitHud(path, vehicle={"A": {"B": 1}}).step()
