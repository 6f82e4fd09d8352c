import math

import pytest

from ecs_hud import HudError, HudWarning
from ecs_hud.components import Bar
from ecs_hud.kits.explore import Blocks, ExploreHud, ItemTaken, Lamp, Prop
from ecs_hud.testing import picture, shown
from tests.kits.explore.rooms import go, open_rooms, room_text, write_rooms
from tests.support import events


@pytest.fixture
def hud():
    return ExploreHud()


def test_the_first_frame(hud, assert_picture):
    assert_picture(hud)


def test_the_panel_shows_the_party_with_stock_widgets(hud):
    hud.hurt("hero/1", 25)
    hud.items[:] = [Prop(model=3, image=2, description=3)]
    go(hud, "next_hero")

    entries = shown(hud)
    assert entries["panel/title"].text == "The Gatehouse"
    assert entries["panel/member_1/title"].text == "Wren"
    assert entries["panel/member_1/health"].value == 65
    assert hud["panel/member_1/health"][Bar].maximum == 90
    assert [name for name in entries if name.endswith("leads")] == ["panel/member_1/leads"]
    assert entries["panel/item_0/icon"].frame == 2
    assert entries["panel/item_name"].text == "A brass key."
    assert hud.explain("panel/member_3") == "hidden: the party has nobody in this place"


def test_the_panel_turns_to_the_page_of_the_selected_item(hud):
    hud.items[:] = [Prop(model=3, image=int(number == 5)) for number in range(6)]

    go(hud, *["next_item"] * 5)

    icons = {name: entry.frame for name, entry in shown(hud).items() if name.endswith("icon")}
    assert icons == {"panel/item_0/icon": 1}


def test_a_message_shows_for_a_while_and_waits_out_a_pause(hud):
    hud.paused = True
    hud.step(600)
    assert shown(hud)["message/text"].text == "Find the last ember, and light the altar."

    hud.paused = False
    hud.step(600)
    assert hud.explain("message") == "hidden: there is nothing to read"


def test_a_long_accented_message_is_drawn_in_a_small_room(tmp_path):
    tables = f'[strings]\n1 = "{"déjà vu " * 1000}"'
    hud = ExploreHud(write_rooms(tmp_path, room_text("..", tables, "description = 1")))

    assert picture(hud).shape == (240, 64 + 112, 3)
    assert shown(hud)["message"].height == 240


def test_a_tile_is_described_by_its_character_then_its_object_then_its_block(tmp_path):
    tables = """
    [strings]
    1 = "a floor"
    2 = "a guard"
    [legend.X]
    description = 1
    [[object]]
    name = "coin"
    model = 5
    at = [0, 1]
    [[npc]]
    model = 8
    at = [0, 1]
    description = 2
    """
    hud = open_rooms(tmp_path, room_text(". X", tables))
    assert hud.describe() == "a guard"
    hud.kill("npc/0")
    assert hud.describe() == "global two"
    assert hud.take()
    assert events(hud, ItemTaken) == [ItemTaken("object/coin", 5)]
    assert (hud.describe(), hud.describe((-4, 99)), hud.take()) == ("a floor", "", False)


def test_rooms_with_loose_ends_warn_and_play_on(tmp_path):
    tables = """
    [legend.X]
    image = 200
    trigger = "touch"
    function = { kind = "exit", room = 9, to = [0, 0] }
    [[object]]
    model = 1
    at = [2, 0]
    image = 200
    """
    with pytest.warns(HudWarning, match="001.toml.*3 in all"):
        hud = open_rooms(tmp_path, room_text(".X.", tables))

    go(hud, "right", "left")

    assert hud.room == 1
    assert not picture(hud)[:, 32:64].any()
    assert hud.explain("object/0") == "hidden: the picture 'art.png' has no image 200"


def test_a_system_of_the_hosts_runs_in_each_step_and_is_named_if_it_fails(hud):
    seen = []

    def count_steps(world, frame):
        seen.append(1 // (4 - world.single(Blocks).steps))

    hud.step_systems.add(count_steps, after="advance_counters")
    hud.step(3)
    assert len(seen) == 3

    with pytest.raises(HudError, match="count_steps"):
        hud.step()
    hud.step()


def test_a_huge_frame_runs_a_thousand_steps(hud):
    hud.step(100_000)

    assert hud["explore"][Blocks].steps == 1000


def test_lamps_say_why_they_are_dark(hud):
    hud["lamp/0"][Lamp].on = False
    hud["lamp/1"][Lamp].at = -5, 10**9
    hud["lamp/2"][Lamp].light = -(10**30)
    hud["lamp/3"][Lamp].light = 10**30

    hud.step()

    assert [hud.explain(f"lamp/{slot}") for slot in range(4)] == [
        "hidden: the lamp is off",
        "hidden: it is outside the room",
        "hidden: its level is 0",
        "shown",
    ]


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("hit", (-1,)),
        ("hit", (math.nan,)),
        ("hit", (1, (0, 10**30))),
        ("hit_entropy", ("hot",)),
        ("hurt", ("hero/7", 1)),
        ("hurt", ("hero/0", math.inf)),
        ("kill", ("lamp/0",)),
        ("operate", (5,)),
        ("operate", (None, ["hero/0"])),
        ("use", (0,)),
        ("walk", ((2, 0),)),
        ("choose_party", ([],)),
        ("choose_party", (3,)),
        ("choose_party", ([0, 1, 2, 3, 4],)),
        ("choose_party", ([8],)),
        ("travel", (9, (0, 0))),
        ("travel", (2, (20, 0))),
        ("press", ("jump",)),
    ],
)
def test_an_absurd_call_is_refused_and_changes_nothing(hud, method, arguments):
    before = hud.snapshot()

    with pytest.raises(HudError):
        getattr(hud, method)(*arguments)

    assert hud.snapshot() == before
