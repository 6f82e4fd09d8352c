from ecs_hud import Announcement, SoundWanted
from ecs_hud.components import Anchor, Layer, Number, Text, Visibility


def announced(hud):
    hud.step()
    return [event.text for event in hud.take_events()]


def test_a_message_is_announced_when_it_appears_or_changes_and_only_then(hud):
    hint = hud.spawn("hint", Anchor(), Text("Run"), Visibility())
    hud.step()
    assert hud.take_events() == [Announcement("hint", "Run")]
    hint[Anchor].x, hint[Text].color = 9, "#f00"
    hud.world.add_component(hint, Layer(3))
    assert announced(hud) == []
    hint[Text].text = "Hide"
    assert announced(hud) == ["Hide"]
    hint[Visibility].shown = False
    assert announced(hud) == []
    hint[Visibility].shown = True
    assert announced(hud) == ["Hide"]


def test_numbers_blanks_and_quiet_texts_are_not_announced(hud):
    hud.spawn("score", Number(3))
    hud.spawn("blank", Text(""))
    hud.spawn("clock", Text("12:00", announce=False))
    assert announced(hud) == []


def test_a_translation_is_announced(hud):
    hud.spawn("hint", Text("Open", label="door"))
    assert announced(hud) == ["Open"]
    hud.strings["door"] = "Öffnen"
    assert announced(hud) == ["Öffnen"]


def test_events_that_are_never_taken_are_bounded(hud):
    for number in range(3000):
        hud.frame.emit(SoundWanted(number))
    assert [event.sound for event in hud.take_events()] == list(range(3000 - 1024, 3000))
    assert hud.take_events() == []


def test_a_handler_runs_outside_the_frame_and_so_may_run_another(hud):
    heard = []
    hud.subscribe(lambda event: (heard.append(event.text), hud.step()))
    hud.spawn("hint", Text("Run"))
    hud.step()
    assert heard == ["Run"]
