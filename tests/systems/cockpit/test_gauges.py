"""Each keyword's pixels, worked out by hand from its rule."""

import math

import pytest

from ecs_hud.kits.cockpit import ENGINE
from ecs_hud.testing import picture
from tests.kits.cockpit.rigs import block, cockpit, lettering, lit

QUARTER_TURN_LEFT = 0, math.sqrt(0.5), 0, math.sqrt(0.5)


@pytest.fixture
def drawn(tmp_path):
    return lambda statements, **values: lit(cockpit(tmp_path, statements, values))


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("2.5, 4, 0, 1", "   3"),
        ("-2.5, 4, 0, 1", "  -3"),
        ("-0.04, 4, 1, 1", " 0.0"),
        ("10, 5, 2, 3.6", "36.00"),
        ("999.5, 3, 0, 1", "***"),
        ("Huge, 3, 0, 99999999999999", "***"),
    ],
)
def test_numeric(drawn, arguments, text):
    assert drawn(f"numeric({arguments}, 1);", Huge=1e300) == lettering(text)


@pytest.mark.parametrize(("seconds", "text"), [(-5, "00:00"), (754.9, "12:34"), (6000, "99:59")])
def test_digital_clock(drawn, seconds, text):
    assert drawn(f"digitalClock({seconds}, 1);") == lettering(text)


def test_rank_and_score(drawn):
    assert drawn("rankAndScore(1, 12.5, 1);") == lettering("RANK 1", "SCORE 13")


@pytest.mark.parametrize(("value", "rows"), [(5, 0), (12.5, 3), (99, 10)])
def test_engine_bar_fills_from_the_bottom(tmp_path, value, rows):
    hud = cockpit(tmp_path, f"vertBar({value}, 10, 20, 2, 10, 1);", keywords=ENGINE)

    assert lit(hud) == block(0, 10 - rows, 2, rows)


@pytest.mark.parametrize(
    ("value", "warn", "rows", "marker"),
    [
        (0, 50, [], 5),
        (30, 50, [0, 1, 2], 5),
        (90, 50, [0, 1, 2, 3, 4, 5, 7], 5),
        (20, 100, [0, 1], 9),
    ],
)
def test_two_part_bar_is_striped_from_its_marker_up(drawn, value, warn, rows, marker):
    bar = {(x, 9 - row) for x in (0, 1) for row in rows}

    assert drawn(f"vertBar({value}, {warn}, 100, 2, 10, 1);") == bar | block(2, 9 - marker, 3, 1)


@pytest.mark.parametrize(("start", "end"), [(-120, 120), (0, 360), (200, 20), (-300, 400)])
@pytest.mark.parametrize(("value", "count"), [(0, 0), (2.5, 3), (9, 7)])
def test_arcs_light_the_middle_of_their_first_slots(drawn, start, end, value, count):
    def is_lit(x, y):
        angle = math.degrees(math.atan2(x, -y))
        slots = ((angle + turn - start) / (end - start) * 7 for turn in (-360, 0, 360))
        return 100 <= x * x + y * y <= 400 and any(
            0 <= at < count and 0.1 <= at % 1 <= 0.9 for at in slots
        )

    expected = {(x, y) for x, y in block(0, 0, 61, 61) if is_lit(x - 30, y - 30)}
    shape = f"10, 20, {start}, {end}, 7, 1"

    assert drawn(f"offset = 30, 30; segmentArc({value + 1}, 1, 8, {shape});") == expected
    assert drawn(f"offset = 30, 30; segmentArcRatio({value}, 7, {shape});") == expected


def test_text_shows_other_characters_as_question_marks(drawn):
    assert drawn('offset = 3, 4; text("a~é剣\t", 1);') == lettering("a~???", x=3, y=4)


def test_image_holds_its_inks_to_the_top_and_skips_zero(tmp_path):
    hud = cockpit(tmp_path, 'box(4, 2, 5); image("lamp.pcc");')

    assert hud.inks("p")[:2, :4].tolist() == [[5, 5, 1, 1], [2, 63, 3, 3]]


@pytest.mark.parametrize(("value", "top"), [(-1, 7), (0.5, 3), (2, 0)])
def test_slider(drawn, value, top):
    assert drawn(f"vertNormalSlider({value}, 5, 10, 1);") == block(2, 0, 1, 10) | block(
        0, top, 5, 3
    )


@pytest.mark.parametrize(
    ("index", "pixels"),
    [(-0.5, set()), (0.9, block(0, 1, 2, 1)), (1, block(0, 0, 2, 2)), (2, set())],
)
def test_one_of_several(drawn, index, pixels):
    assert drawn(f'oneOfSeveralPixInt({index}, "lamp.pcc", 2);') == pixels


@pytest.mark.parametrize(
    ("heading", "pixels"),
    [
        (0, block(20, 10, 1, 11)),
        (math.pi / 2, block(10, 20, 11, 1)),
        (-3 * math.pi / 4, {(20 + step, 20 + step) for step in range(8)}),
    ],
)
def test_heading_pointer_turns_left_for_a_positive_heading(drawn, heading, pixels):
    assert drawn("offset = 20, 20; headingPointer(H, 10, 1);", H=heading) == pixels


@pytest.mark.parametrize(
    "statement",
    [
        "vertBar(V, 1, 1, 2, 20, 1);",
        "segmentArcRatio(V, 1, 10, 20, 90, 180, 4, 1);",
        "LeakGauge(V, 1, 5, 4, 2, 1);",
        "PlayerStatus(Name, Damage, 20, 1);",
    ],
)
def test_a_meter_is_empty_and_full_only_at_its_ends(drawn, statement):
    empty, least, most, full = (
        drawn(statement, V=share, Damage=1 - share, Name="A") for share in (0, 0.001, 0.999, 1)
    )
    assert empty < least < most < full


@pytest.mark.parametrize(("leak", "blocks"), [(0, 0), (1e-12, 1), (0.28, 7), (5, 25)])
def test_any_leak_shows(drawn, leak, blocks):
    expected = {pixel for n in range(blocks) for pixel in block(0, 3 * n, 4, 2)}

    assert drawn("LeakGauge(Leak, 1, 25, 4, 2, 1);", Leak=leak) == expected


@pytest.mark.parametrize(
    ("mapper", "color"),
    [
        ("cmHeat(9, 77, 100, 200)", [0, 255, 0]),
        ("cmHeat(9, 125, 100, 200)", [128, 255, 0]),
        ("cmHeat(9, 999, 100, 200)", [255, 0, 0]),
        ("cmArmor(9, 0)", [0, 255, 0]),
        ("cmArmor(9, 0.75)", [255, 128, 0]),
        ("multiArmor(9, 0.1, 0.5, 0)", [255, 255, 0]),
        ("cmCrit(9, 0)", [0, 255, 0]),
        ("cmCrit(9, 0.01)", [255, 255, 0]),
        ("cmCrit(9, 1)", [255, 0, 0]),
    ],
)
def test_colour_mappers_set_one_entry_and_no_pixel(tmp_path, mapper, color):
    hud = cockpit(tmp_path, f"{mapper}; box(2, 1, 4); box(1, 1, 9);")

    assert picture(hud, output="surface_0")[0, :2].tolist() == [color, [0, 0, 255]]
    assert lit(hud) == block(0, 0, 2, 1)


@pytest.mark.parametrize(
    ("facing", "health", "dots"),
    [
        ((0, 0, 0, 1), 1, [(50, 30), (80, 50)]),
        (QUARTER_TURN_LEFT, 1, [(70, 50), (50, 80)]),
        ((0, 3, 0, 3), 0.5, [(70, 50)]),
        ((0, 0, 0, 0), 0, []),
    ],
)
def test_map_puts_forward_up(drawn, facing, health, dots):
    contacts = [(100, 900, -400), (400, 0, -200), (100, 0, 201)]  # North, east, and too far.
    statements = f"offset = 50, 50; map(P, Q, {health}, C, 40, 400, 1);"
    rim = {(x, y) for x, y in block(0, 0, 99, 99) if abs(math.hypot(x - 50, y - 50) - 40) <= 0.5}

    pixels = drawn(statements, P=(100, 5, -200), Q=facing, C=contacts)

    assert pixels == rim.union(*(block(x - 1, y - 1, 3, 3) for x, y in [(50, 50), *dots]))


def test_sector_display_floors(drawn):
    assert drawn("sectorDisplay(P, 100, 1);", P=(250, 999, -1)) == lettering("SECTOR 2 -1")


def test_pilot_list_ranks_by_kills_deaths_and_name(drawn):
    pilots = [("Bo", 2, 1), ("Last", 0, 0), ("Al", 2, 1), ("A very long name", 2, 0), ("Z", 10, 9)]

    assert drawn("pilotList(Pilots, 4, 1);", Pilots=pilots) == lettering(
        "NAME         KILLS DEATHS",
        "Z               10      9",
        "A very long      2      0",
        "Al               2      1",
        "Bo               2      1",
    )


@pytest.mark.parametrize(("damage", "width"), [(0, 10), (0.25, 8), (1, 0)])
def test_player_status(drawn, damage, width):
    pixels = drawn(f"PlayerStatus(Who, {damage}, 10, 1);", Who="Ace")

    assert pixels == lettering("Ace") | block(0, 8, width, 4)


@pytest.mark.parametrize(
    ("messages", "lines"),
    [([], []), (["hi"], ["hi"]), ([*map(str, range(1000)), "overlong"], ["999", "over"])],
)
def test_message_board_shows_the_newest_lowest(drawn, messages, lines):
    assert drawn("messageBoard(M, 4, 2, 1);", M=messages) == lettering(*lines)


def test_generator_cluster(drawn):
    pixels = drawn(
        "GeneratorCluster(GENA, 3, 8, 1);", GenA={"OutputVoltage": 30, "RatedVoltage": 120}
    )

    assert pixels == lettering("GenA") | block(0, 14, 3, 2)


def test_engineering_panels_list_what_each_subsystem_has(drawn):
    def panel(x, y, *lines):
        return block(x, y, 70, 40) - block(x + 1, y + 1, 68, 38) | lettering(
            *lines, x=x + 2, y=y + 2
        )

    pixels = drawn(
        "vehicleSubSystems(3, 2, 70, 40, 1);",
        Gun={"AuxScreen": 3, "WeaponRange": 500, "InputVoltage": 0, "CurrentTemperature": 76.5},
        Elsewhere={"AuxScreen": 4},
        Nowhere={"InputVoltage": 1},
        Gyro={"AuxScreen": 3, "InputVoltage": 12, "CurrentTemperature": math.nan},
        Leg={"AuxScreen": 3},
    )

    assert pixels == (
        panel(0, 0, "Gun", "TEMP 77", "VOLT 0", "RANGE 500M")
        | panel(70, 0, "Gyro", "VOLT 12")
        | panel(0, 40, "Leg")
    )


@pytest.mark.parametrize(("screen", "text"), [(3, "ENG 03 GUNS"), (4, "")])
def test_a_screens_label_needs_a_subsystem_on_it(drawn, screen, text):
    assert drawn('prepEngr(3, "GUNS", 1);', Gun={"AuxScreen": screen}) == lettering(text)
