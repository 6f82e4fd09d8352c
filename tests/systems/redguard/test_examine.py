import pytest

from ecs_hud import SoundWanted
from ecs_hud.components.redguard import Subtitles
from ecs_hud.kits.redguard import ExamineEnded, ExamineWanted
from ecs_hud.testing import shown, tap
from tests.redguard_fixtures import click, entry
from tests.support import events

REPORTS = ExamineWanted | ExamineEnded | SoundWanted


@pytest.fixture
def install(install):
    install.items[2]["description"] = "gold"
    install.texts["gold"] = b"A" * 30 + b" " + b"B" * 31 + b" CC"
    return install


def examining(hud, *keys):
    tap(hud, "inventory")
    tap(hud, "right")
    hud.take_events()
    click(hud, *keys)
    tap(hud, "view")
    return hud


def caption(hud):
    return [entry(hud, name) for name in shown(hud) if name.startswith("examine")]


def test_the_caption_is_split_at_30_and_takes_no_subtitle_slot(build):
    hud = examining(build())

    assert caption(hud) == [(170, 10, "A" * 30), (165, 33, "B" * 31), (310, 56, "CC")]
    assert events(hud, REPORTS) == [ExamineWanted(2), SoundWanted(61)]
    assert (hud.examined_item, hud.world.single(Subtitles).slots) == (2, {})


@pytest.mark.parametrize(("print_text", "text"), [(0, b"GOLD"), (1, None), (1, b"\x9eGOLD")])
def test_what_leaves_the_caption_out(install, build, print_text, text):
    install.system["dialog"]["dialog_print_text"] = print_text
    del install.texts["gold"]
    install.texts |= {"gold": text} if text else {}
    hud = examining(build())

    assert (hud.examined_item, caption(hud)) == (2, [])


@pytest.mark.parametrize(("wanted", "lines"), [(True, 3), (False, 0)])
def test_a_script_may_examine_an_item_with_or_without_text(build, wanted, lines):
    hud = build()
    hud.examine(2, caption=wanted)
    hud.step()
    assert len(caption(hud)) == lines

    hud.end_examine()
    hud.step()
    assert caption(hud) == []
    assert events(hud, REPORTS) == [SoundWanted(61), SoundWanted(60), ExamineEnded(2)]


def test_the_examined_cell_shows_no_icon_count_or_name_and_the_cursor_stays(hud):
    tap(examining(hud), "right")

    assert [name for name in shown(hud) if name.startswith("inventory_")] == [
        "inventory_shade", "inventory_border", "inventory_item_1", "inventory_item_3",
        "inventory_count_3", "inventory_item_4",
    ]  # fmt: skip


@pytest.mark.parametrize("key", ["inventory", "cancel", "use", "confirm", "modifier"])
def test_view_wins_over_a_closing_key(hud, key):
    examining(hud, key)

    assert (hud.screen, hud.examined_item, hud.selected_item) == ("inventory", 2, 1)


@pytest.mark.parametrize(
    ("leave", "screen"),
    [
        (lambda hud: tap(hud, "use"), None),
        (lambda hud: tap(hud, "confirm"), None),
        (lambda hud: tap(hud, "view"), "inventory"),
        (lambda hud: tap(hud, "cancel"), "inventory"),
        (lambda hud: hud.end_examine(), "inventory"),
        (lambda hud: hud.end_examine(close_inventory=True), None),
        (lambda hud: hud.restore(hud.snapshot()), None),
        (lambda hud: hud.new_game(), None),
    ],
)
def test_leaving_the_view_keeps_the_selection_and_may_close_the_inventory(hud, leave, screen):
    examining(hud).take_events()
    leave(hud)
    hud.step()

    assert (hud.screen, hud.examined_item, hud.selected_item) == (screen, None, 1)
    assert events(hud, REPORTS) == [SoundWanted(60), ExamineEnded(2)]


def test_with_sound_off_no_effect_is_asked_for(install, build):
    install.system["system"]["sound"] = "off"
    hud = build()
    for key in "inventory", "right", "view", "view":
        tap(hud, key)

    assert events(hud, REPORTS) == [ExamineWanted(2), ExamineEnded(2)]
