import pytest

from ecs_hud import Hud, HudWarning, TrueTypeFont
from ecs_hud.components import Anchor, Bind, Toasts


def queue(hud, messages, anchor=None, **options):
    toasts = Toasts(list(messages), seconds=1, font="pixel", fade_seconds=0, **options)
    return hud.spawn("log", anchor or Anchor(10, 20), toasts)


def on_screen(hud, dt=0.5):
    hud.update(dt)
    return [(entry.text, entry.x, entry.y) for entry in hud.display_list]


def test_messages_wait_their_turn_and_leave_nothing_behind(hud):
    queue(hud, "abc", capacity=2)
    before = list(hud.world)
    frames = [on_screen(hud) for _ in range(7)]
    assert frames[0] == frames[1] == [("a", 10, 20), ("b", 10, 30)]
    assert frames[3] == frames[4] == [("c", 10, 20)]
    assert list(hud.world) == before


def test_a_queue_at_the_bottom_right_stacks_upward_and_aligns_right(hud):
    queue(hud, ["one\ntwo", "three"], Anchor(-4, -4, "bottom_right"))
    assert on_screen(hud) == [("one\ntwo", 636 - 18, 476 - 16), ("three", 636 - 30, 476 - 26)]


def test_each_message_is_announced_once_even_if_it_repeats(hud):
    queue(hud, ["Gold", "Gold"], capacity=1)
    for _ in range(20):
        hud.update(0.25)
    assert [event.text for event in hud.take_events()] == ["Gold", "Gold"]


def test_a_binding_posts_each_time_its_text_changes(hud):
    game = {}
    hud.bind("game", game)
    hud.world.add_component(queue(hud, []), Bind({"toasts.post": "game.news"}))
    for game["news"] in None, "Gold", "Gold", "", "Gold", "Key":
        hud.update(0.01)
    assert [entry.text for entry in hud.display_list] == ["Gold", "Gold", "Key"]


def test_a_flood_keeps_the_newest_thousand(hud):
    queue(hud, map(str, range(5000)), capacity=1)
    with pytest.warns(HudWarning, match="over 1,000 messages waiting"):
        assert on_screen(hud) == [("4000", 10, 20)]


def test_a_deleted_queue_takes_its_messages_with_it(hud):
    before = list(hud.world)
    log = queue(hud, "ab")
    hud.step()
    hud.world.delete_entity(log)
    assert on_screen(hud) == []
    assert list(hud.world) == before


def test_a_message_can_replace_the_one_that_shows_and_has_its_whole_time(hud):
    toasts = queue(hud, "a", capacity=1, replace=True)[Toasts]
    hud.update(0.5)
    toasts.waiting += "bc"
    assert [on_screen(hud) for _ in range(3)] == [[("c", 10, 20)], [("c", 10, 20)], []]


def test_a_real_time_queue_runs_during_a_pause(hud):
    queue(hud, "ab", capacity=1, real_time=True)
    hud.paused = True
    frames = [[text for text, _, _ in on_screen(hud)] for _ in range(7)]
    assert frames == [["a"], ["a"], [], ["b"], ["b"], [], []]


@pytest.mark.parametrize("real_time", [False, True])
def test_a_long_frame_does_not_spend_a_new_message(hud, real_time):
    queue(hud, "a", real_time=real_time)
    assert [len(on_screen(hud, dt)) for dt in (10, 0.5, 0.5, 0.5)] == [1, 1, 1, 0]


def test_messages_can_be_labels_and_stack_by_their_wrapped_height(hud):
    hud.strings["found"] = "You found gold"
    queue(hud, ["found", "other"], labels=True, wrap_width=60)
    assert on_screen(hud) == [("You found gold", 10, 20), ("other", 10, 38)]


@pytest.mark.filterwarnings("ignore::ecs_hud.HudWarning")
def test_a_saved_queue_whose_font_has_gone_runs_out_and_is_explained(hud):
    old = Hud()
    old.assets.add_font("old", TrueTypeFont())
    old.step()
    old.spawn("log", Toasts(["a", "b"], seconds=1, capacity=1, font="old"))
    old.update(0.25)
    hud.restore(old.snapshot())
    assert on_screen(hud, 0.1) == []
    assert "unknown font 'old'" in hud.explain("log/1")
    assert [on_screen(hud) for _ in range(9)] == [[]] * 9
    assert hud["log"][Toasts].waiting == hud["log"][Toasts].showing == []
