import pytest

from ecs_hud.kits.blupi import ActionChosen, ButtonClicked, CellClicked, SelectionChanged
from ecs_hud.testing import shown
from tests.kits.blupi.support import click, crops, drawn, middle

CELL = (106, 97)


def marks(hud):
    return [(icon, at) for _, icon, at in drawn(hud, "blupi_halves") if icon < 120]


@pytest.mark.parametrize(
    ("tile", "icon"),
    [
        ({"object": 6}, 114),
        ({"worker": 0}, 114),
        ({"worker": 1}, 119),
        ({"floor": 9}, 119),
        ({"object": 22}, 119),
    ],
)
def test_the_hovered_cell_shows_whether_the_selected_can_go_there(hud, tile, icon):
    hud.add_character((100, 100), selected=True)
    hud.set_tile(CELL, **tile)
    hud.hover(middle(hud, CELL))

    assert marks(hud) == [(icon, (414, 240))]


def test_the_host_can_mark_cells_and_choose_the_hover_icon(hud):
    hud.hover(middle(hud, CELL))
    assert marks(hud) == [(119, (414, 240))]

    hud.hover_icon, hud.highlights = 118, [((107, 97), 115)]

    assert marks(hud) == [(115, (444, 255)), (118, (414, 240))]


def test_the_lowest_friend_under_the_pointer_is_hovered_and_nothing_is_outlined(hud):
    hud.set_tile((104, 96), object=6)
    hud.add_character(CELL)
    hud.add_character((105, 96))
    hud.add_character(CELL, kind=1, offset=(0, 2))

    hud.hover((444, 226))

    assert marks(hud) == [(113, (414, 240))]
    assert (hud.hovered_character, hud.hovered_cell) == (0, (105, 96))
    assert drawn(hud, "outline_0") == []


def test_a_clear_pixel_of_a_sprite_is_not_its_character(hud):
    hud.add_character(CELL)

    assert click(hud, (416, 207)) == [CellClicked((104, 96), (416, 207))]


def test_a_click_selects_and_with_shift_adds_or_takes_away(hud):
    first, second = (middle(hud, hud.add_character(cell).cell) for cell in (CELL, (100, 100)))

    assert click(hud, first) == [SelectionChanged((0,))]
    hud.press("extend")
    assert click(hud, second) == [SelectionChanged((0, 1))]
    assert click(hud, first) == [SelectionChanged((1,))]
    assert click(hud, first, "order") == [CellClicked(CELL, first, direct=True)]


def drag(hud, start, end):
    hud.hover(middle(hud, start))
    hud.press("point")
    hud.hover(middle(hud, end))


def test_a_drag_box_outlines_objects_and_selects_the_friends_within(hud):
    for cell, kind in (((104, 98), 0), ((106, 99), 8), ((105, 98), 1), ((107, 99), 0)):
        hud.add_character(cell, kind=kind)
    for x in (100, 102, 108, 110):
        hud.set_tile((x, 100), object=x - 100)
    hud.select([3])

    drag(hud, (106, 97), (103, 99))

    assert marks(hud) == [(113, (414, 240)), (113, (264, 225))]
    assert [icon for _, icon, _ in drawn(hud, "outline_0")] == [2, 8]
    hud.release("point")
    hud.step(0)
    assert hud.selected == (0, 1)
    assert drawn(hud, "hili") == []


def test_the_dashes_crawl_and_are_cut_to_their_edges(hud):
    drag(hud, (106, 97), (107, 97))
    hud.tick = 1

    assert [at for _, _, at in drawn(hud, "hili")] == [
        *[(438, 236), (502, 268), (408, 251), (472, 283)],
        *[(408, 225), (468, 255)],
    ]
    widths = [(icon, crop[0], crop[2]) for icon, crop in crops(hud, "hili")]
    assert widths == [(0, 6, 58), (0, 0, 2)] * 2 + [(1, 6, 30)] * 2


@pytest.mark.parametrize(
    ("pixel", "cell"), [((54, 56), (94, 94)), ((51, 60), (97, 99)), ((74, 6), (54, 34))]
)
def test_a_click_on_the_minimap_centres_the_camera(hud, pixel, cell):
    click(hud, (8 + pixel[0], 15 + pixel[1]))

    assert hud.corner == (cell[0] - 10, cell[1] - 2)


def test_a_button_shows_its_state_and_reports_a_click(hud):
    def plate():
        hud.step(0)
        return shown(hud)["save_plate"].frame

    hud.hover((100, 440))
    assert (plate(), shown(hud)["slot_label"].text) == (2, "Save")
    hud.press("point")
    assert plate() == 1
    hud.hover((60, 440))
    hud.release("point")
    assert plate() == 0
    assert ButtonClicked("settings") not in hud.take_events()

    assert click(hud, (100, 440)) == [ButtonClicked("save")]
    hud.disabled_buttons = ["save"]
    assert (click(hud, (100, 440)), plate()) == ([], 4)
    assert click(hud, (384, 5)) == [ButtonClicked("briefing")]
    assert shown(hud)["briefing_tab"].frame == 75


@pytest.mark.parametrize(
    ("count", "position", "rect"),
    [
        (4, (300, 200), (280, 180, 40, 160)),
        (5, (300, 200), (280, 180, 80, 120)),
        (5, (620, 460), (544, 345, 80, 120)),
        (1, (144, 15), (144, 15, 40, 40)),
    ],
)
def test_the_menu_opens_on_the_click_within_the_viewport(hud, count, position, rect):
    hud.open_menu(["go", "stop", "eat", "take", "drop"][:count], position)
    hud.step(0)

    assert shown(hud)["menu"].rect == rect


def test_the_menu_reports_a_choice_and_closes(hud):
    actions = ["go", "stop", "eat", "fell_tree", "drop"]
    hud.open_menu(actions, (444, 255), disabled=["stop"])

    assert click(hud, (444, 295)) == []
    assert (shown(hud)["menu_label"].text, hud.owns_input("cancel")) == ("Stop", True)
    assert click(hud, (484, 255)) == [ActionChosen("fell_tree", CELL)]
    assert hud.explain("menu") == "hidden: no menu is open"

    hud.open_menu(actions, (444, 255))
    assert click(hud, (200, 100)) == []
    assert "menu" not in shown(hud)


def test_the_tooltip_comes_after_ten_still_frames(hud):
    hud.set_tile(CELL, object=36)
    hud.strings["Planks"] = "Planches"
    hud.hover((444, 255))
    for _ in range(10):
        hud.step(1)
    assert "tooltip" not in shown(hud)

    hud.step(1)
    tooltip = shown(hud)["tooltip"]
    assert (tooltip.text, tooltip.x, tooltip.y) == ("Planches", 454, 275)

    hud.hover((445, 255))
    hud.step(1)
    assert "tooltip" not in shown(hud)


@pytest.mark.parametrize(
    ("cursor", "pointer", "expected"),
    [
        ("fill", (300, 200), (352, 279, 149)),
        ("auto", (60, 60), (350, 29, 34)),
        ("auto", (0, 0), (359, -18, -16)),
    ],
)
def test_the_cursor_has_its_hot_spot_on_the_pointer(hud, cursor, pointer, expected):
    hud.hover(pointer)
    hud.step(0)
    assert "cursor" not in shown(hud)

    hud.cursor, hud.edge_scrolling = cursor, True
    hud.step(0)

    entry = shown(hud)["cursor"]
    assert (entry.frame, entry.x, entry.y) == expected
