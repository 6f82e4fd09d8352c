import contextlib
import json

import numpy as np
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from ecs_hud import HudError
from ecs_hud.cli.explore import make_demo
from ecs_hud.components import Scene
from ecs_hud.components.explore.blocks import Memory
from ecs_hud.components.explore.party import Party
from ecs_hud.kits.explore import Blocks, Character, ExploreHud, Prop
from ecs_hud.testing import picture
from tests.formats.damage import quick
from tests.kits.explore.rooms import go, open_rooms, room_text, states


def looks(hud):
    return hud["room"][Scene].tiles, hud.display_list


def test_a_twin_loaded_at_any_step_of_the_win_shows_the_same_frames():
    """The twin goes back to the start before each load, so nothing but the save can carry over."""
    demo, twin = make_demo(None), make_demo(None)
    start, handle = twin.hud.snapshot(), demo.handle_event
    demo.handle_event = lambda event: (handle(event), twin.handle_event(event))

    for number, _ in enumerate(demo.tour()):
        if number % 23 == 0:
            twin.hud.restore(start)
            twin.hud.restore(demo.hud.snapshot())
            assert looks(twin.hud) == looks(demo.hud)
        demo.update(1 / 60)
        twin.update(1 / 60)
        assert twin.hud["room"][Scene].tiles == demo.hud["room"][Scene].tiles, number

    assert twin.hud.room == 4
    assert twin.hud.snapshot() == demo.hud.snapshot()


BUSY = """
[legend]
P = { trigger = "touch_object", function = { kind = "pusher", direction = "right", tiles = 2 } }
C = { change = "touch_object", save = true }
T = { change = { kind = "timed", seconds = 1 }, flipped.transparent = false }
W = { trigger = "touch", function = { kind = "well", natural = 9, level = 200 } }
S.trigger = { kind = "timed", seconds = 1 }
S.function = { kind = "spawn", what = "npc", model = 8 }
X = { trigger = "touch", function = { kind = "exit", room = 1, to = [0, 0] } }
[[object]]
model = 7
at = [1, 0]
[[lamp]]
locked = "leader"
kind = "flicker"
amplitude = 90
every = 2
"""


def test_a_file_saved_at_each_step_gives_a_fresh_hud_the_same_future(tmp_path):
    def fresh():
        text = room_text("..P.C. TWX..S", BUSY, "ambient = 0")
        return open_rooms(tmp_path, text, settings="steps_per_second = 3")

    ways = ["right", "down", "up", "down", "right", "down", "right", "left", "up"]
    hud, frames = fresh(), []
    for number, way in enumerate(ways):
        hud.save(tmp_path / f"step{number}.save")
        go(hud, way)
        frames.append((looks(hud), states(hud), hud.leader.entropy))

    for number in range(len(ways)):
        loaded = fresh()
        loaded.load(tmp_path / f"step{number}.save")
        later = [
            go(loaded, way) or (looks(loaded), states(loaded), loaded.leader.entropy)
            for way in ways[number:]
        ]
        assert later == frames[number:]
        assert loaded.snapshot() == hud.snapshot()


def test_a_save_holds_what_other_rooms_remember():
    hud, loaded = ExploreHud(), ExploreHud()
    hud.operate((7, 7))
    hud.step()
    hud.travel(3, (9, 12))
    hud.take((16, 2))

    loaded.restore(json.loads(json.dumps(hud.snapshot())))
    loaded.travel(1, (9, 10))

    assert loaded["explore"][Blocks].state[7].nonzero()[0].tolist() == [7, 9]
    assert [item.model for item in loaded.items] == [5, 6, 4]


def game(kind):
    return lambda hud: hud["explore"][kind]


@pytest.mark.parametrize(
    ("find", "field", "value"),
    [
        (game(Blocks), "room", 9),
        (game(Blocks), "state", np.zeros((2, 2), np.uint8)),
        (game(Blocks), "state", np.full((15, 20), 2, np.uint8)),
        (game(Blocks), "counters", np.zeros((3, 15, 20), np.float32)),
        (game(Party), "members", []),
        (lambda hud: game(Memory)(hud).rooms[1], "objects_on", [True]),
        (lambda hud: hud["object/0"][Prop], "tile", (99, 0)),
        (lambda hud: hud["object/0"][Prop], "name", "object/1"),
        (lambda hud: hud["hero/0"][Character], "model", 9),
    ],
)
def test_a_save_that_does_not_fit_the_rooms_is_refused_whole(find, field, value):
    source, hud = ExploreHud(), ExploreHud()
    source.travel(2, (9, 12))
    setattr(find(source), field, value)
    before = hud.snapshot()

    with pytest.raises(HudError, match="The snapshot"):
        hud.restore(source.snapshot())

    assert hud.snapshot() == before


TILES = st.tuples(st.integers(-1, 20), st.integers(-1, 15))
NAMES = st.sampled_from(["hero/0", "hero/1", "hero/3", "npc/0", "npc/1", "npc/wisp"])
ACTIONS = ["up", "right", "down", "left", "operate", "use", "look", "next_item", "next_hero"]


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.hud = ExploreHud()
        self.saved = self.hud.snapshot()

    @rule(actions=st.sets(st.sampled_from(ACTIONS), max_size=3), ticks=st.integers(0, 40))
    def hold(self, actions, ticks):
        for action in sorted(actions):
            self.hud.press(action)
        self.hud.step(ticks)
        self.hud.controls.release_all()

    @rule(method=st.sampled_from(["operate", "take", "describe"]), tile=TILES)
    def reach(self, method, tile):
        with contextlib.suppress(HudError):
            getattr(self.hud, method)(tile)

    @rule(amount=st.integers(0, 300), tile=TILES, who=NAMES)
    def fight(self, amount, tile, who):
        self.hud.hit(amount, tile)
        self.hud.hit_entropy(amount - 100, tile)
        with contextlib.suppress(HudError):
            self.hud.hurt(who, amount - 50)

    @rule(room=st.integers(1, 4), tile=TILES)
    def travel(self, room, tile):
        with contextlib.suppress(HudError):
            self.hud.travel(room, tile)

    @rule(models=st.lists(st.integers(0, 7), min_size=1, max_size=4, unique=True))
    def choose_party(self, models):
        self.hud.choose_party(models)

    @rule()
    def save(self):
        self.saved = self.hud.snapshot()

    @rule()
    def load(self):
        self.hud.restore(self.saved)
        assert self.hud.snapshot() == self.saved

    @rule(size=st.tuples(st.integers(1, 500), st.integers(1, 300)))
    def draw(self, size):
        assert picture(self.hud, size).shape == (size[1], size[0], 3)

    @invariant()
    def only_living_members_are_in_play(self):
        heroes = [self.hud[f"hero/{model}"][Character] for model in range(8)]
        living = {member.name for member in self.hud.party if member.health}
        assert {hero.name for hero in heroes if hero.on} == living


TestPlay = Play.TestCase
TestPlay.settings = settings(quick, phases=[Phase.generate], max_examples=8, stateful_step_count=25)
