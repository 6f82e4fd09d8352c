import esper
import pytest

from ecs_hud import Announcement, Hud, HudError, HudWarning, SoundWanted, SystemFailedError
from ecs_hud.components import Text
from ecs_hud.ecs.schedule import Schedule
from ecs_hud.systems import run_fades


def say(word):
    def system(_world, frame):
        frame.emit(SoundWanted(word))

    system.__name__ = word
    return system


def heard(hud):
    hud.step()
    return [event.sound for event in hud.take_events()]


def test_systems_run_where_they_were_placed(hud):
    first = say("first")
    hud.systems.add(say("default"))
    hud.systems.add(first, after="scale_ticks")
    hud.systems.add(say("second"), after=first)
    hud.systems.add(say("third"), before="default")
    assert heard(hud) == ["first", "second", "third", "default"]
    names = list(hud.systems)
    assert (names[:2], names[-2:]) == (["scale_ticks", "first"], ["default", "sort_layers"])


def test_a_replacement_keeps_the_name_and_the_place(hud):
    for word in "abc":
        hud.systems.add(say(word))
    assert heard(hud) == ["a", "b", "c"]
    hud.systems.replace("b", say("z"))
    hud.systems.remove("a")
    assert heard(hud) == ["z", "c"]
    assert "b" in hud.systems


def test_a_replaced_system_still_names_its_place(hud):
    hud.systems.replace(run_fades, say("first"))
    hud.systems.replace(run_fades, say("second"))
    hud.systems.add(say("next"), after=run_fades)
    assert heard(hud) == ["second", "next"]
    assert run_fades in hud.systems
    hud.systems.remove(run_fades)
    assert heard(hud) == ["next"]
    assert run_fades not in hud.systems


def test_a_change_after_the_layer_sort_is_drawn_at_once_and_announced_next(hud):
    def write(world, _frame):
        world.single(Text).text = "late"

    hud.spawn("note", Text())
    hud.systems.add(write, after="sort_layers")
    hud.systems.add(lambda world, frame: None, name="default")
    assert list(hud.systems)[-3:] == ["default", "sort_layers", "write"]
    hud.step()
    assert ([entry.text for entry in hud.display_list], hud.take_events()) == (["late"], [])
    hud.step()
    assert hud.take_events() == [Announcement("note", "late")]


def test_without_the_layer_sort_systems_go_last_and_elements_are_still_drawn(hud):
    hud.systems.remove("sort_layers")
    hud.systems.add(say("last"))
    hud.spawn("note", Text("here"))
    assert (heard(hud), list(hud.systems)[-1]) == (["last"], "last")
    assert [entry.text for entry in hud.display_list] == ["here"]


def test_a_world_has_one_schedule(hud):
    with pytest.raises(HudError, match="has a schedule already"):
        Schedule(hud.world, [say("twice")])
    assert heard(hud) == []


def test_a_system_may_remove_itself(hud):
    hud.systems.add(lambda world, frame: hud.systems.remove("once"), name="once")
    hud.systems.add(say("later"))
    assert heard(hud) == heard(hud) == ["later"]
    assert "once" not in hud.systems


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda systems: systems.add(say("x"), after="run_timer"), "Did you mean 'run_timers'"),
        (lambda systems: systems.add(say("x"), after="run_fades", before="run_fades"), "not both"),
        (lambda systems: systems.add(say("run_fades")), "already a system"),
        (lambda systems: systems.add(esper.Processor), "instance"),
        (lambda systems: systems.replace("run_fades", 3), "not a system"),
        (lambda systems: systems.remove("nothing"), "unknown system"),
    ],
)
def test_a_mistake_leaves_the_schedule_as_it_was(hud, mistake, message):
    before = list(hud.systems)
    with pytest.raises(HudError, match=message):
        mistake(hud.systems)
    assert list(hud.systems) == before


def test_a_processor_shared_by_two_huds_is_given_the_one_that_is_running():
    class Spy(esper.Processor):
        def process(self, frame):
            seen.append((self.world, frame.ticks))

    seen, spy, huds = [], Spy(), [Hud(), Hud()]
    for hud in huds:
        hud.systems.add(spy)
    huds[0].step(2)
    huds[1].step(3)
    assert seen == [(huds[0].world, 2), (huds[1].world, 3)]


def test_a_processor_need_not_take_the_frame(hud):
    class Marker(esper.Processor):
        def process(self):
            self.world.spawn("mark")

    hud.systems.add(Marker())
    hud.step()
    hud.systems.remove(Marker)
    hud.step()
    assert "mark" in hud


def test_global_esper_calls_earn_a_warning(hud):
    def astray(_world, _frame):
        esper.get_component(int)

    with pytest.warns(HudWarning, match="'astray' calls esper's global"):
        hud.systems.add(astray)


def test_a_failure_names_the_system_and_the_next_frame_runs(hud):
    divisors = [1, 0]
    hud.systems.add(lambda world, frame: 1 / divisors.pop(), name="divide")
    hud.systems.add(say("after"))
    with pytest.raises(SystemFailedError, match="'divide' failed") as raised:
        hud.step()
    assert isinstance(raised.value.__cause__, ZeroDivisionError)
    assert heard(hud) == ["after"]


def test_a_system_cannot_run_its_own_hud(hud):
    hud.systems.add(lambda world, frame: hud.step())
    with pytest.raises(HudError, match="its own HUD"):
        hud.step()


def test_timings_cover_every_system_only_when_asked_for(hud):
    hud.step()
    assert hud.systems.timings == {}
    hud.systems.timed = True
    hud.step()
    assert list(hud.systems.timings) == list(hud.systems)


def test_a_processor_may_take_the_world_and_the_frame_as_a_function_does(hud):
    class Both(esper.Processor):
        def process(self, world, frame):
            frame.emit(SoundWanted(world is self.world))

    hud.systems.add(Both())

    assert heard(hud) == [True]
