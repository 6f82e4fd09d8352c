"""Every condition, once as a trigger and once as a change."""

import pytest

from ecs_hud.kits.explore import BlockFlipped, BlockRan, ItemUsed
from tests.kits.explore.rooms import go, states
from tests.support import events

KEYS = "[[object]]\nmodel = 5\nat = [0, 0]\n[[object]]\nmodel = 5\nat = [0, 1]\n"
CRATE = "[[object]]\nmodel = 7\nat = [1, 0]\n"
GUARDS = "".join(
    f"[[npc]]\nmodel = {model}\nat = [{x}, 1]\n" for x, model in enumerate((8, 9, 8, 9))
)


class Watch:
    """A room whose tile (2, 0) has one condition, and a way to ask whether it was met."""

    def __init__(self, room, role):
        self._room, self._role = room, role

    def open(self, condition, tables="", settings=""):
        legend = f"{tables}\n[legend.X]\n{self._role} = {{ {condition} }}"
        self.hud = self._room("..X.. .....", legend, settings=settings)
        return self.hud

    def met(self, *directions):
        """Take a step, in a direction if one is given."""
        go(self.hud, *directions) if directions else self.hud.step()
        heard = {type(event) for event in self.hud.take_events()} & {BlockRan, BlockFlipped}
        assert heard <= {BlockRan if self._role == "trigger" else BlockFlipped}
        return bool(heard)

    def walk(self, steps):
        return [int(self.met("right")) for _ in range(steps)]


@pytest.fixture(params=["trigger", "change"])
def watch(room, request):
    return Watch(room, request.param)


def test_never_is_met_by_nothing(watch):
    hud = watch.open('kind = "never"', CRATE)
    hud.operate((2, 0))
    hud.hit(255, (2, 0))
    hud.hit_entropy(255, (2, 0))

    assert watch.walk(3) == [0, 0, 0]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", [0, 1, 0]),
        (", leaving = true", [0, 0, 1]),
        (", model = 0", [0, 1, 0]),
        (", model = 1", [0, 0, 0]),
    ],
)
def test_touch_is_met_on_arriving_or_leaving(watch, fields, expected):
    watch.open(f'kind = "touch"{fields}')

    assert watch.walk(3) == expected


def test_touch_is_not_met_by_standing_there(watch):
    watch.open('kind = "touch"', settings="start_at = [2, 0]")

    assert [watch.met(), watch.met()] == [False, False]


@pytest.mark.parametrize(("fields", "expected"), [("", True), (", model = 1", False)])
def test_operate_is_met_by_operating_the_faced_tile(watch, fields, expected):
    watch.open(f'kind = "operate"{fields}')

    assert not watch.met("operate", "right")
    assert watch.met("operate") is expected


@pytest.mark.parametrize(
    ("fields", "expected", "left"),
    [
        ("model = 5", True, 2),
        ("model = 5, expend = true", True, 1),
        ("model = 6, expend = true", False, 2),
    ],
)
def test_use_object_is_met_by_the_right_item(watch, fields, expected, left):
    hud = watch.open(f'kind = "use_object", {fields}', KEYS)
    hud.use(5, (2, 0))
    assert not watch.met()

    go(hud, "operate", "operate", "right")

    assert (watch.met("use"), len(hud.items)) == (expected, left)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", [1, 0, 0]),
        (", leaving = true", [0, 1, 0]),
        (", model = 7", [1, 0, 0]),
        (", model = 5", [0, 0, 0]),
    ],
)
def test_touch_object_is_met_by_a_shoved_object(watch, fields, expected):
    watch.open(f'kind = "touch_object"{fields}', CRATE)

    assert watch.walk(3) == expected


def test_taking_an_object_is_its_leaving(watch):
    hud = watch.open('kind = "touch_object", leaving = true', "[[object]]\nmodel = 5\nat = [2, 0]")

    assert hud.take((2, 0))
    assert watch.met()


def test_attack_is_met_once_the_damage_adds_up(watch):
    hud = watch.open('kind = "attack", damage = 10')

    assert [hud.hit(damage, (2, 0)) or watch.met() for damage in (4, 5, 1)] == [False, False, True]
    assert not watch.met()


@pytest.mark.parametrize(
    ("target", "hits"), [(120, (30, -20, 29, 1)), (40, (-39, 100, -100, -1)), (50, (999, -199, -1))]
)
def test_entropy_attack_is_met_at_or_past_its_target(watch, target, hits):
    hud = watch.open(f'kind = "entropy_attack", natural = 80, target = {target}')

    met = [hud.hit_entropy(change, (2, 0)) or watch.met() for change in hits]

    assert met == [False] * (len(hits) - 1) + [True]


@pytest.mark.parametrize(("seconds", "steps"), [(2, [10, 20, 30]), (0, [])])
def test_timed_is_met_every_so_many_seconds(watch, seconds, steps):
    watch.open(f'kind = "timed", seconds = {seconds}', settings="steps_per_second = 5")

    assert [step for step in range(1, 35) if watch.met()] == steps


@pytest.mark.parametrize(
    ("fields", "expected"),
    [("slot = 1", [0, 1, 0, 0]), ("slots = [0, 2]", [0, 0, 1, 0]), ("model = 9", [0, 0, 0, 1])],
)
def test_death_is_met_by_the_last_of_its_set(watch, fields, expected):
    hud = watch.open(f'kind = "death", {fields}', GUARDS)

    assert [hud.kill(f"npc/{slot}") or int(watch.met()) for slot in range(4)] == expected


def test_a_flip_resets_the_damage_but_a_trigger_does_not(room):
    attack = '{ kind = "attack", damage = 10 }'
    hud = room("TC", f"[legend]\nT.trigger = {attack}\nC.change = {attack}")
    for damage in (10, 9):
        hud.hit(damage, (0, 0))
        hud.hit(damage, (1, 0))
        hud.step()

    assert (len(events(hud, BlockRan)), states(hud)) == (2, "01")


def test_an_item_is_expended_once_though_trigger_and_change_both_take_it(room):
    wants = '{ kind = "use_object", model = 5, expend = true }'
    hud = room(".X ..", f"{KEYS}[legend.X]\ntrigger = {wants}\nchange = {wants}")
    go(hud, "operate", "operate")

    hud.use(5, (1, 0))
    hud.step()

    assert events(hud, ItemUsed) == [ItemUsed(5, (1, 0), True)]
    assert (len(hud.items), states(hud)) == (1, "01")


def test_one_item_cannot_be_expended_on_two_blocks_in_a_step(room):
    hud = room(
        ".XX ...", KEYS + '[legend.X]\nchange = { kind = "use_object", model = 5, expend = true }'
    )
    hud.take((0, 0))

    hud.use(5, (1, 0))
    hud.use(5, (2, 0))
    hud.step()

    assert states(hud) == "010"


def test_a_block_marked_twice_in_a_step_flips_once(room):
    hud = room(".X", '[legend.X]\nchange = "operate"')

    hud.operate((1, 0))
    hud.operate((1, 0))
    hud.step()

    assert states(hud) == "01"
