import copy
import gc
import threading
import weakref
from dataclasses import dataclass

import esper
import pytest

from ecs_hud import Hud, HudError, SystemFailedError, World


@dataclass
class Fuel:
    litres: int = 0


@dataclass
class Heat:
    degrees: int = 0


class CompiledLoader:
    """As under Nuitka: there is no code to run again, and only one set of globals."""

    def create_module(self, _spec):
        return esper

    def exec_module(self, _module):
        esper.clear_database()


@pytest.fixture(autouse=True, params=["source", "compiled"])
def esper_form(request, monkeypatch):
    if request.param == "compiled":
        monkeypatch.setattr(esper.__spec__, "loader", CompiledLoader())


@pytest.fixture
def world():
    return World()


def test_an_element_is_found_by_name_and_its_component_by_type(world):
    fuel = Fuel(3)
    tank = world.spawn("tank", fuel)
    assert world["tank"] is tank
    assert tank[Fuel] is world.component_for_entity(tank, Fuel) is world.single(Fuel) is fuel
    assert (Fuel in tank, Heat in tank, world.try_component(tank, Heat)) == (True, False, None)
    assert copy.deepcopy(tank) is tank


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda world: world["tonk"], "Did you mean 'tank'"),
        (lambda world: world["TANK"], "Did you mean 'tank'"),
        (lambda world: world["tank"][Heat], "has no Heat"),
        (lambda world: world.spawn("tank"), "already an element"),
        (lambda world: world.spawn(Fuel()), "name first"),
        (lambda world: world.spawn("other", Fuel), r"write Fuel\(...\)"),
        (lambda world: world.spawn("other", Fuel(), Fuel()), "two components of one type"),
        (lambda world: world.add_component(99, Fuel()), "no entity 99"),
        (lambda world: world.remove_component(world["tank"], Heat), "has no Heat"),
        (lambda world: world.single(Heat), "but 0 have"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(world, mistake, message):
    world.spawn("tank", Fuel())
    with pytest.raises(HudError, match=message):
        mistake(world)
    assert list(world) == ["tank"]


def test_queries_come_in_spawn_order_and_follow_changes(world):
    made = [world.create_entity(Fuel(n), Heat()) for n in range(100)]
    assert [fuel.litres for _, (fuel, _) in world.get_components(Fuel, Heat)] == list(range(100))
    for entity in made[:97]:
        world.remove_component(entity, Heat)
    world.add_component(made[5], Heat())
    world.reorder([made[99], made[98]])
    assert [fuel.litres for _, (fuel, _) in world.get_components(Fuel, Heat)] == [5, 97, 99, 98]


def test_deleting_is_immediate_safe_in_a_loop_and_safe_twice(world):
    tanks = [world.create_entity(Fuel()) for _ in range(3)]
    for entity, _ in world.get_component(Fuel):
        world.delete_entity(entity)
        world.delete_entity(entity)
    world.process()
    assert world.get_component(Fuel) == world.get_entities() == []
    assert not world.entity_exists(tanks[0])
    assert not world.has_component(tanks[0], Fuel)
    assert not world.has_components(tanks[0], Fuel, Heat)


def test_an_element_with_no_components_lives_on(world):
    bare, emptied = world.spawn("bare"), world.spawn("emptied", Fuel())
    world.remove_component(emptied, Fuel)
    for entity in bare, emptied:
        assert world.components_for_entity(entity) == ()
        world.add_component(entity, Heat(1))
    assert len(world.get_component(Heat)) == 2


def test_processors_run_by_priority_and_handlers_are_held_weakly(world):
    seen = []

    class Early(esper.Processor):
        def process(self, note):
            world.dispatch_event("ran", f"early {note}")

    class Late(esper.Processor):
        def process(self, note):
            world.dispatch_event("ran", f"late {note}")

    def hear(note):
        seen.append(note)

    world.set_handler("ran", hear)
    world.add_processor(Late())
    world.add_processor(early := Early(), priority=1)
    assert world.get_processor(Early) is early
    world.process(1)
    world.remove_processor(Early)
    world.process(2)
    world.remove_handler("ran", hear)
    world.process(3)
    world.set_handler("ran", hear)
    del hear
    world.process(4)
    assert seen == ["early 1", "late 1", "late 2"]


def test_the_hosts_esper_is_untouched_in_and_after_a_failing_frame(host_entity):
    seen = []

    def spy(_world, _frame):
        seen.append(look_at_host())
        raise ValueError("broken")

    def look_at_host():
        return esper.current_world, [entity for entity, _ in esper.get_component(Fuel)]

    hud = Hud()
    hud.spawn("tank", Fuel())
    hud.systems.add(spy)
    esper.add_component(host_entity, Fuel())
    with pytest.raises(SystemFailedError):
        hud.step()
    assert seen == [look_at_host()] == [("host", [host_entity])]


def test_a_host_thread_sees_its_own_world_in_the_middle_of_a_frame(host_entity):
    seen = []

    def look_at_host():
        seen.append((esper.current_world, esper.get_component(Fuel)))

    def wait_for_thread(_world, _frame):
        thread = threading.Thread(target=look_at_host)
        thread.start()
        thread.join()

    hud = Hud()
    hud.spawn("tank", Fuel(1))
    hud.systems.add(wait_for_thread)
    esper.add_component(host_entity, Fuel(2))
    hud.step()
    assert seen == [("host", [(host_entity, Fuel(2))])]


def test_huds_on_their_own_threads_keep_apart():
    def burn(world, _frame):
        world.single(Fuel).litres += 1

    def play(hud, frames):
        for _ in range(frames):
            hud.step()

    huds = {frames: Hud() for frames in (300, 500, 700)}
    for hud in huds.values():
        hud.spawn("tank", Fuel())
        hud.systems.add(burn)
    threads = [threading.Thread(target=play, args=(hud, frames)) for frames, hud in huds.items()]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [hud["tank"][Fuel].litres for hud in huds.values()] == [300, 500, 700]


def test_a_dropped_hud_is_collected():
    hud = Hud()
    hud.spawn("tank", Fuel())
    hud.step()
    world = weakref.ref(hud.world)
    del hud
    gc.collect()
    assert world() is None


def test_a_revived_entity_has_its_old_place_and_is_reported():
    world = World()
    first, second = world.spawn("first", "a"), world.spawn("second", "b")
    changes = world.track(str)
    changes.clear()
    world.delete_entity(first)
    assert world.get_component(str) == [(second, "b")]
    world.revive(first, "c")

    assert world.get_component(str) == [(first, "c"), (second, "b")]
    assert (changes.removed, changes.added) == ({first: "a"}, {first: "c"})
    with pytest.raises(HudError, match="already an element called 'first'"):
        world.revive(first)
