import numpy as np
import pytest

from ecs_hud import Announcement, Rect
from ecs_hud.kits.adventure import (
    AdventureHud,
    AnswerChosen,
    PageDismissed,
    SceneClicked,
    Style,
    Zone,
)
from ecs_hud.systems.painting import text_mask
from ecs_hud.testing import picture
from tests.kits.adventure.games import GROUND, click, flat, hud_of, point
from tests.support import events

SAFE = "This safe has not been opened in years"


def shown(act, **fields):
    hud = hud_of(**fields)
    act(hud)
    hud.step()
    return hud


def inks(hud, name):
    x, y, width, height = hud.area_of(name)
    return set(hud.front[y + 1 : y + height - 10, x + 1 : x + width - 1].ravel()) - {1}


def test_the_worked_balloon_pixel_for_pixel():
    hud = shown(lambda hud: hud.say(SAFE))
    expected = flat(GROUND, 139, 38)
    expected[:30] = 0
    expected[1:29, 1:138] = 1
    for row, line in enumerate(["This safe has not", "been opened in years"]):
        rows, columns = np.nonzero(text_mask(hud.assets.font("pixel"), line))
        expected[rows + 4 + 10 * row, columns + 10] = 0
    tail = [
        "#oooooooo#",
        " ##oooooo#",
        "   #oooo# ",
        "   #oooo# ",
        "    #ooo# ",
        "   #ooo#  ",
        "  #ooo#   ",
        " #oo##    ",
        "#oo#      ",
        "###       ",
    ]
    for y, row in enumerate(tail, 28):
        for x, char in enumerate(reversed(row), 63):
            if char != " ":
                expected[y, x] = char == "o"
    assert hud.area_of("balloon") == Rect(140, 10, 139, 38)
    assert np.array_equal(hud.front[10:48, 140:279], expected)
    assert (hud.back == GROUND).all()


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("x" * 10 + " " + "x" * 10, 126, 1),
        ("x" * 10 + " " + "x" * 11, 66, 2),
        ("a " + "x" * 25 + " b", 150, 3),
        ("one / two", 18, 2),
        ("one/two   six", 66, 1),
        ("one\ntwo", 18, 2),
    ],
)
def test_lines_fill_greedily(text, widest, lines):
    hud = shown(lambda hud: hud.say(text))
    assert hud.area_of("balloon")[2:] == (widest + 19, (lines - 1) * 10 + 20 + 8)


def test_a_line_may_be_exactly_the_wrap_width():
    assert (
        shown(lambda hud: hud.say("ab cd"), style=Style(wrap_width=30)).area_of("balloon").width
        == 49
    )


@pytest.mark.parametrize(("ending", "width"), [(False, 144), (True, 139)])
def test_a_comment_has_a_thick_border_and_no_tail(ending, width):
    hud = shown(lambda hud: hud.comment(SAFE, ending=ending))
    assert hud.area_of("balloon") == Rect(5, 5, width, 35)
    assert hud.front[4:9, 8].tolist() == [GROUND, 0, 0, 1, 1]


@pytest.mark.parametrize(("mood", "tip"), [(1, 140 + 72), (17, 140 + 63)])
def test_the_mood_picks_the_face_and_turns_the_tail(mood, tip):
    hud = shown(lambda hud: hud.say(SAFE, "guard", mood))
    assert (hud.area_of("face")[:2], hud.front[80, 190], hud.front[47, tip]) == ((190, 80), 15, 0)


def test_answers_step_down_and_right():
    hud = shown(lambda hud: hud.ask(["a", SAFE, "c", "d", "e"]))
    corners = [hud.area_of(f"answer_{number}")[:2] for number in range(1, 6)]
    assert corners == [(80, 10), (120, 40), (150, 80), (150, 110), (150, 140)]
    assert hud.area_of("face")[:2] == (10, 80)


def test_the_hovered_answer_is_black_and_the_face_keeps_its_mood():
    hud, seen = shown(lambda hud: hud.ask(["Yes", "No"], [1, 2])), []
    for pointer in ((120, 41), (121, 41), (0, 0)):  # On the border, inside it, and away.
        point(hud, pointer)
        seen.append((inks(hud, "answer_1"), inks(hud, "answer_2"), hud.front[80, 10]))
    assert seen == [({3}, {3}, 11), ({3}, {0}, 12), ({3}, {3}, 12)]


def test_only_a_release_on_an_answer_chooses_it():
    hud = shown(lambda hud: hud.ask(["Yes", "No"]))
    click(hud, (0, 0))
    assert not hud.dismiss()
    hud.hover((125, 45))
    hud.press("click")
    hud.step()
    assert hud.play_stopped
    hud.release("click")
    hud.step()
    assert events(hud, AnswerChosen | SceneClicked) == [AnswerChosen(1, "No")]
    assert np.array_equal(hud.front, hud.back)


def test_an_only_answer_is_black_and_any_click_takes_it():
    hud = shown(lambda hud: hud.ask(["Yes"]))
    assert inks(hud, "answer_1") == {0}
    click(hud, (0, 199))
    assert events(hud, AnswerChosen) == [AnswerChosen(0, "Yes")]


def test_null_shows_no_balloon():
    hud = shown(lambda hud: (hud.say("NULL"), hud.ask(["NULL"]), hud.ask(["NULL", "a", "b"])))
    assert events(hud, PageDismissed | AnswerChosen) == [
        PageDismissed("speech", "NULL"),
        AnswerChosen(0, "NULL"),
    ]
    assert (hud.area_of("answer_1"), hud.area_of("answer_2")[:2]) == (None, (80, 10))


def test_examining_shows_the_players_face():
    hud = shown(lambda hud: hud.examine("safe"), zones={"safe": Zone((0, 0, 9, 9), text=SAFE)})
    assert (hud.area_of("balloon")[:2], hud.front[80, 190]) == ((140, 10), 10)


def test_examining_with_a_picture_shows_the_detail_and_the_head():
    hud = shown(lambda hud: hud.describe(SAFE, "close_up"))
    corners = [hud.area_of(name)[:2] for name in ("balloon", "detail", "head")]
    assert (corners, hud.area_of("face")) == ([(0, 90), (140, 69), (100, 152)], None)
    assert (hud.front[69, 140], hud.front[152, 100]) == (16, 13)


def test_pages_come_in_turn_and_each_text_is_announced_once():
    hud = shown(lambda hud: (hud.say("One / two"), hud.ask(["Yes", "No"])))
    for _ in range(50):
        hud.step()
    click(hud, (0, 0))
    point(hud, (125, 45))
    hud.choose(0)
    assert hud.take_events() == [
        Announcement("balloon", "One two"),
        PageDismissed("speech", "One / two"),
        Announcement("answer_1", "Yes"),
        Announcement("answer_2", "No"),
        AnswerChosen(0, "Yes"),
    ]


def test_the_bundled_fonts_have_accents():
    hud = AdventureHud()
    hud.dismiss()
    hud.say("¿Perché? Grüße, garçon")
    hud.step()
    assert events(hud, Announcement)[-1].text == "¿Perché? Grüße, garçon"


def test_a_slide_covers_the_scene_in_its_own_colours_until_a_click():
    hud = shown(lambda hud: (hud.say("Later"), hud.show_slide("menu")))
    assert (picture(hud) == (255, 130, 4)).all()
    assert (hud.back == GROUND).all()
    click(hud, (5, 5))
    assert hud.take_events() == [PageDismissed("slide", "menu"), Announcement("balloon", "Later")]
    assert hud.front[199, 0] == GROUND


def test_a_menu_reports_clicks_and_stays():
    hud = shown(lambda hud: hud.show_slide("menu", until_click=False))
    click(hud, (5, 5))
    assert (hud.take_events(), hud.play_stopped) == ([SceneClicked((5, 5), None, None)], True)
    assert (hud.dismiss(), hud.play_stopped) == (True, False)
