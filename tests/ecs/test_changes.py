import random
from dataclasses import dataclass

import pytest

from ecs_hud import Hud, World
from ecs_hud.components import Anchor, Bar, Text
from ecs_hud.systems.hierarchy import tree_of


@dataclass
class Health(Bar):
    regrowth: float = 1


def names(changes):
    return [[entity.name for entity in log] for log in changes.take()]


def test_a_tracker_hears_of_what_came_changed_and_went_once_each():
    world = World()
    old, doomed = world.spawn("old", Bar()), world.spawn("doomed", Bar())
    changes = world.track(Bar)
    assert names(changes) == [["old", "doomed"], [], []]
    world.spawn("new", Health())
    world.spawn("other", Text())[Text].text = "unheard"
    old[Bar].value, old[Bar].maximum = 5, 6
    doomed[Bar].value = 1
    world.delete_entity(doomed)
    world.delete_entity(world.spawn("fleeting", Bar()))
    assert names(changes) == [["new"], ["old"], ["doomed"]]
    assert not changes


def test_a_tracker_can_keep_to_some_fields_and_an_equal_value_is_no_change():
    world = World()
    bar = world.spawn("bar", Bar(1000.0))[Bar]
    values, styles = world.track(Bar, only=["value"]), world.track(Bar, ignore=["value"])
    values.clear(), styles.clear()
    bar.value = float("1000")
    assert not values
    bar.value = 1000
    assert (bool(values), bool(styles)) == (True, False)
    values.clear()
    bar.color = "#f00"
    assert (bool(values), bool(styles)) == (False, True)


def test_a_shared_component_reports_for_each_holder_until_it_is_taken_away():
    world, bar = World(), Bar()
    first, _, third = (world.spawn(name, bar) for name in "abc")
    changes = world.track(Bar)
    world.delete_entity(first)
    changes.clear()
    bar.value = 1
    assert names(changes) == [[], ["b", "c"], []]
    world.remove_component(third, Bar)
    bar.value = 2
    assert names(changes) == [[], ["b"], ["c"]]


@pytest.mark.parametrize("seed", range(10))
def test_trackers_queries_and_the_tree_follow_random_changes(seed):
    chance, world = random.Random(seed), World()
    changes, known = world.track(Bar, Text), set()
    for _ in range(300):
        name, kind = chance.choice("abcdefgh"), chance.choice([Bar, Text, Anchor])
        if name not in world:
            world.spawn(name, kind())
        elif (roll := chance.random()) < 0.15:
            world.delete_entity(world[name])
        elif roll < 0.4:
            world.add_component(world[name], kind())
        elif roll < 0.55:
            world.try_remove_component(world[name], kind)
        elif roll < 0.7:
            world.reorder(chance.sample(world.get_entities(), min(3, len(list(world)))))
        elif Anchor in world[name]:
            world[name][Anchor].parent = chance.choice([*"abc", None])
        if chance.random() < 0.5:
            continue
        entities = world.get_entities()
        added, _, removed = changes.take()
        known = known - set(removed) | set(added)
        assert known == {one for one in entities if Bar in one or Text in one}
        both = [(one, (one[Bar], one[Text])) for one in entities if Bar in one and Text in one]
        assert world.get_components(Bar, Text) == both
        for parent in entities:
            children = [one for one in entities if one.find(Anchor)]
            children = [one for one in children if one[Anchor].parent == parent.name]
            assert list(tree_of(world).children(parent)) == children


def test_remove_takes_the_children_too_even_in_a_loop_of_parents():
    hud = Hud()
    for name, parent in ("a", "c"), ("b", "a"), ("c", "b"), ("d", "c"), ("apart", None):
        hud.spawn(name, Anchor(parent=parent))
    hud.remove("b")
    assert [name for name in "abcd" if name in hud] == []
    assert "apart" in hud
