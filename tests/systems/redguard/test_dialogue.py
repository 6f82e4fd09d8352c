"""Subtitles and the topic menu."""

from functools import partial

import pytest

from ecs_hud import HudError
from ecs_hud.components import Text
from ecs_hud.kits.redguard import SpeechSkipped, Topic, TopicChosen
from ecs_hud.systems.redguard.player import read_player
from ecs_hud.systems.redguard.screens import run_screens
from ecs_hud.systems.redguard.subtitles import run_subtitles
from ecs_hud.systems.redguard.topic_menu import run_topic_menu
from ecs_hud.testing import Bench, shown
from tests.redguard_fixtures import click, entry, frames_until_hidden
from tests.support import events

SELECTED, NORMAL, USED = (255, 255, 255, 255), (125, 125, 125, 255), (125, 125, 125, 128)
TOPICS = [Topic("door", 10), Topic("talk", 20, used=True), Topic("log1", 30)]
BIOS_TICK = 65536 / 1193182
WORD = "A" * 24  # 240 pixels.


@pytest.mark.parametrize(
    ("text", "lines", "top"),
    [
        (f"{WORD} {WORD}", [f"{WORD} {WORD}"], 418),
        (f"{WORD} {WORD}A", [WORD, WORD + "A"], 418),
        # The dropped space counts: without it the second line would be 492 wide.
        (f"{WORD}A {WORD} {WORD}", [WORD + "A", WORD, WORD], 392),
        ("A" * 50, ["", "A" * 50], 418),
    ],
)
def test_subtitles_wrap_between_words_and_grow_upward(bench, hud, text, lines, top):
    hud.strings["line"] = text
    hud.say("line")
    bench.run(run_subtitles)

    width = max(len(line) * 10 + line.count(" ") * 2 for line in lines)
    assert entry(hud, "subtitle") == (320 - width // 2, top, "\n".join(lines))


def test_the_narrowest_subtitle_is_150_and_there_are_at_least_16_slots(install, build):
    install.system["dialog"] |= {"dialog_max_text_width": 1, "dialog_max_dialog_lines": 1}
    install.texts["bell"] = b"AAAAAA AAAAAAA A"
    hud = build()

    assert [hud.say("bell") for _ in range(16)] == [*range(1, 16), None]
    Bench(hud).run(run_subtitles)
    assert entry(hud, "subtitle")[2] == "AAAAAA AAAAAAA\nA"


def test_the_player_has_slot_0_which_is_drawn_first_and_dimmer(bench, hud):
    hud.settings.use_speech = False
    assert [hud.say("door"), hud.say("talk")] == [1, 2]
    bench.run(run_subtitles)
    assert (entry(hud, "subtitle")[2], hud["subtitle"][Text].color) == ("OPEN DOOR", SELECTED)

    assert [hud.say("log1", by_player=True), hud.say("log2", by_player=True)] == [0, 0]
    bench.run(run_subtitles)
    assert (entry(hud, "subtitle")[2], hud["subtitle"][Text].color) == ("SECOND", NORMAL)

    hud.stop_saying(1)
    assert [hud.is_saying(1), hud.is_saying(2), hud.say("door")] == [False, True, 1]


def test_a_line_from_too_far_never_starts(hud):
    assert [hud.say("bell", distance=1601), hud.say("bell", distance=1600)] == [None, 1]


@pytest.mark.parametrize(
    ("use_speech", "label", "ticks"),
    # 2 s x 12.14; 2 s x 256 / 21; 9 bytes x 15 / 21; 14 x 15 / 21.
    [(True, "bell", 25), (False, "bell", 25), (False, "door", 7), (True, "mine", 10)],
)
def test_subtitle_lifetimes(bench, hud, use_speech, label, ticks):
    hud.settings.use_speech, hud.strings["mine"] = use_speech, "A" * 14
    slot = hud.say(label)

    assert frames_until_hidden(hud, "subtitle", partial(bench.run, run_subtitles)) == ticks
    assert not hud.is_saying(slot)


def test_with_speech_on_a_text_only_line_is_never_drawn_or_freed(bench, hud):
    slot = hud.say("door")
    bench.run(run_subtitles, frames=3, ticks_per_frame=1000)

    assert (entry(hud, "subtitle"), hud.is_saying(slot)) == (None, True)


def test_lines_that_never_run_give_way_once_they_fill_the_slots(hud):
    assert [hud.say("door") for _ in range(20)] == [*range(1, 20), None]
    hud.strings["own"] = "STILL HEARD"

    assert [hud.say("own"), hud.say("own")] == [1, 2]
    hud.step()
    assert entry(hud, "subtitle")[2] == "STILL HEARD"


def test_a_later_slot_does_not_age_while_it_waits(bench, hud):
    hud.settings.use_speech = False
    hud.say("door")
    hud.say("door")

    assert frames_until_hidden(hud, "subtitle", partial(bench.run, run_subtitles)) == 14


def test_print_text_off_hides_a_line_and_keeps_its_timing(bench, hud):
    hud.settings.use_speech = hud.settings.print_text = False
    slot = hud.say("door")
    bench.run(run_subtitles, frames=7)
    assert (entry(hud, "subtitle"), hud.is_saying(slot)) == (None, True)

    bench.run(run_subtitles)
    assert not hud.is_saying(slot)


@pytest.mark.parametrize("lockout", [0, 1, 2])
def test_skip_clears_every_slot_under_lockout_1(bench, hud, lockout):
    hud.player.lockout = lockout
    slots = [hud.say("bell"), hud.say("door")]
    click(hud, "skip")
    bench.run(read_player, run_subtitles)

    assert [hud.is_saying(slot) for slot in slots] == [lockout != 1] * 2
    assert len(events(hud, SpeechSkipped)) == (lockout == 1)


def test_the_host_can_get_a_lines_clip(hud):
    assert hud.speech("BELL").pcm == b"\x80" * 22050
    assert hud.speech("door") is None


def highlight(bench, **pace):
    bench.run(run_screens, read_player, run_topic_menu, **pace)
    return [bench.hud[f"topic_{n}"][Text].color for n in (1, 2, 3)].index(SELECTED)


def test_topics_are_listed_in_their_styles(bench, hud):
    hud.open_topics(TOPICS)
    bench.run(run_topic_menu)

    assert [entry(hud, name) for name in shown(hud)] == [
        (35, 25, "OPEN DOOR"),
        (35, 51, "TALK"),
        (35, 77, "FIRST"),
    ]
    assert [hud[name][Text].color for name in shown(hud)] == [SELECTED, USED, NORMAL]


def test_the_highlight_wraps_and_up_wins_over_down(bench, hud):
    hud.open_topics(TOPICS)
    for actions, after in (["up"], 2), (["down"], 0), (["down", "up"], 2):
        click(hud, *actions)
        assert highlight(bench) == after


@pytest.mark.parametrize(
    ("delay", "seen"), [(4, [1, 1, 1, 2, 2, 2, 0]), (0, [1, 2, 0, 1, 2, 0, 1])]
)
def test_a_held_direction_repeats_after_the_delay(install, build, delay, seen):
    # The original never moves `last` on while it waits, so 4 goes as 1 + 2 + 3.
    install.system["dialog"]["menu_traverse_delay"] = delay
    install.system["system"]["normal_frame_rate"] = 18
    bench = Bench(build())
    bench.hud.open_topics(TOPICS)
    bench.press("down")

    assert [highlight(bench, seconds_per_frame=BIOS_TICK) for _ in seen] == seen


def test_a_topic_is_chosen_when_use_is_released(bench, hud):
    hud.open_topics(TOPICS)
    click(hud, "down")
    highlight(bench)
    hud.press("use")
    hud.press("down")
    bench.run(run_topic_menu, frames=5)
    assert hud.topics_open

    hud.release("use")
    bench.run(run_topic_menu)
    assert events(hud, TopicChosen) == [TopicChosen("talk", 20)]
    assert (hud.topics_open, shown(hud)) == (False, {})


def test_the_press_that_opened_the_menu_does_not_commit_it(bench, hud):
    hud.press("use")
    hud.open_topics(TOPICS)
    bench.run(run_topic_menu, frames=3)
    hud.release("use")
    bench.run(run_topic_menu, frames=3)

    assert hud.topics_open


@pytest.mark.parametrize(("lockout", "place"), [(0, 1), (1, 0)])
def test_the_next_menu_starts_on_the_same_text_until_a_lockout(bench, hud, lockout, place):
    hud.open_topics(TOPICS)
    click(hud, "up")
    highlight(bench)
    hud.player.lockout = lockout
    hud.open_topics([Topic("log2"), Topic("log1"), Topic("door")])

    assert highlight(bench) == place


def test_a_menu_holds_300_topics(bench, hud):
    hud.open_topics(Topic("talk", value) for value in range(10**9))
    for action in "up", "use":
        click(hud, action)
        bench.run(run_topic_menu, frames=2)

    assert events(hud, TopicChosen) == [TopicChosen("talk", 299)]


def test_a_bad_menu_is_refused(hud):
    for topics in [], ["door"], None, 5, [Topic("lost")], [Topic(None)]:
        with pytest.raises(HudError):
            hud.open_topics(topics)

    assert not hud.topics_open
