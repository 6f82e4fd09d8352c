import pytest

from ecs_hud.kits.explore import Character, CharacterDied, MessageShown, Prop, RoomEntered
from tests.kits.explore.rooms import go, open_rooms, ran, room_text, states
from tests.support import events


def block(function, trigger="touch", symbol="X"):
    return f'[legend.{symbol}]\ntrigger = "{trigger}"\nfunction = {{ {function} }}\n'


def crate(x):
    return f"[[object]]\nmodel = 7\nat = [{x}, 0]\n"


def operate(hud, x):
    hud.operate((x, 0))
    hud.step()


def test_nothing_cannot_be_entered_but_normal_can(room):
    hud = room("..-.")

    go(hud, "right", "right", "right")

    assert hud.leader.tile == (1, 0)


def test_an_exit_takes_the_whole_party_to_another_room(tmp_path):
    first = room_text(".X ..", block('kind = "exit", room = 2, to = [1, 1]'))
    settings = "party = [0, 1, 2]\nstart_at = [1, 1]"
    hud = open_rooms(tmp_path, first, room_text("... ... ..."), settings=settings)

    go(hud, "up")

    assert events(hud, RoomEntered) == [RoomEntered(2)]
    assert [member.tile for member in hud.party] == [(1, 1), (2, 1), (0, 1)]


def test_an_exit_to_room_0_moves_the_party_without_loading_or_touching(room):
    trap = block('kind = "damage", amount = 9', symbol="T")
    hud = room(".X.T...", block('kind = "exit", room = 0, to = [3, 0]') + trap + crate(5))
    prop = hud["object/0"][Prop]

    go(hud, "right")
    hud.step(2)

    assert (hud.leader.tile, hud.leader.health) == ((3, 0), 100)
    assert hud["object/0"][Prop] is prop


def test_an_npc_takes_no_exit(room):
    npc = "[[npc]]\nmodel = 8\nat = [3, 0]"
    hud = room("..X.", block('kind = "exit", room = 0, to = [1, 0]') + npc)
    hud.walk((-1, 0), "npc/0")

    hud.step()

    assert (ran(hud), hud.leader.tile) == ([2], (0, 0))


def test_only_the_first_exit_of_a_step_is_taken(room):
    exits = (
        block(f'kind = "exit", room = 0, to = [{x}, 0]', "operate", symbol)
        for symbol, x in (("A", 3), ("B", 4))
    )
    hud = room(".AB..", "".join(exits))
    hud.operate((2, 0))

    operate(hud, 1)

    assert hud.leader.tile == (3, 0)


def test_the_worked_chain_of_switches_ends_despite_its_cycle(room):
    hud = room(
        "ABCDE",
        """
        [legend]
        B = { group = 3 }
        C = { group = 2, function = { kind = "switch", group = 3 }, flipped.function = "normal" }
        D = { group = 3, function = { kind = "switch", group = 1 } }
        E = { group = 2 }
        [legend.A]
        group = 1
        function = { kind = "switch", group = 2 }
        trigger = "operate"
        change = "operate"
        """,
    )
    story = []
    for _ in range(3):
        operate(hud, 0)
        story.append(("".join("ABCDE"[x] for x in ran(hud)), states(hud)))

    assert story == [("ACEBD", "11111"), ("ACE", "01010"), ("ACEBD", "10101")]


def test_a_room_full_of_switches_runs_each_once(room):
    hud = room(
        " ".join(["X" * 60] * 60), block('kind = "switch", group = 1', "operate") + "group = 1"
    )
    heard = []
    hud.frame.emit = heard.append

    operate(hud, 5)

    assert len(heard) == 2 * 60 * 60
    assert states(hud) == "1" * 60


@pytest.mark.parametrize(("enter", "stop", "later"), [("right", 4, "1"), ("left", 6, "0")])
def test_the_worked_pusher_slides_until_the_director_refuses(room, enter, stop, later):
    hud = room(
        "..P.CD..",
        block('kind = "pusher", direction = "right", tiles = 4', "touch_object", "P")
        + block(f'kind = "director", enter = "{enter}"', "never", "D")
        + '[legend.C]\nchange = { kind = "touch_object", model = 7 }\n'
        + crate(1),
    )

    go(hud, "right")
    assert (hud.leader.tile, hud["object/0"][Prop].tile) == ((1, 0), (stop, 0))
    assert states(hud)[4] == "0"

    hud.step()
    assert states(hud)[4] == later


def test_a_pusher_slides_a_character_but_shoves_nothing(room):
    hud = room(".X.....", block('kind = "pusher", direction = "right", tiles = 9') + crate(4))

    go(hud, "right")

    assert (hud.leader.tile, hud["object/0"][Prop].tile) == ((3, 0), (4, 0))


def test_a_ring_of_pushers_advances_one_hop_a_step(room):
    ways = {"R": "right", "D": "down", "L": "left", "U": "up"}
    ring = (block(f'kind = "pusher", direction = "{way}"', symbol=key) for key, way in ways.items())
    hud = room(".RD -UL", "".join(ring))
    go(hud, "right")

    tiles = [hud.step() or hud.leader.tile for _ in range(5)]

    assert tiles == [(2, 1), (1, 1), (1, 0), (2, 0), (2, 1)]


def test_a_director_admits_one_way_and_lets_go_any_way(room):
    hud = room(".X. ...", block('kind = "director", enter = "bottom"', "never"))

    go(hud, "right")
    assert hud.leader.tile == (0, 0)

    go(hud, "down", "right", "up")
    assert hud.leader.tile == (1, 0)

    go(hud, "left")
    assert hud.leader.tile == (0, 0)


def test_damage_hurts_heals_up_to_the_maximum_and_kills(room):
    spring = block('kind = "damage", amount = 45, heals = true', "operate", "H")
    hud = room(".XH", block('kind = "damage", amount = 60', "operate") + spring)

    health = [operate(hud, x) or hud.party[0].health for x in (1, 2, 2, 1, 1)]

    assert health == [40, 85, 100, 40, 0]
    assert events(hud, CharacterDied) == [CharacterDied("hero/0", 0)]
    assert hud.leader is None
    assert hud.explain("hero/0") == "hidden: it is dead"


def test_a_switched_block_acts_on_whoever_stands_on_it(room):
    trap = block('kind = "damage", amount = 5', "never", "T") + "group = 1\n"
    npc = "[[npc]]\nmodel = 8\nat = [2, 0]"
    hud = room(".XTT", block('kind = "switch", group = 1', "operate") + trap + npc)

    operate(hud, 1)

    assert (hud.leader.health, hud["npc/0"][Character].health) == (100, 95)


@pytest.mark.parametrize(
    ("well", "hero", "first", "second"),
    [(200, 81, 140, 140), (81, 200, 141, 141), (250, 0, 125, 125)],
)
def test_a_well_evens_out_entropy_cutting_toward_zero(room, well, hero, first, second):
    hud = room(".X", block(f'kind = "well", natural = {well}, level = {well}', "operate"))
    hud.leader.entropy = hero

    assert [operate(hud, 1) or hud.leader.entropy for _ in range(2)] == [first, second]


@pytest.mark.parametrize(("seconds", "level"), [(0, 100), (4, 104), (20, 110)])
def test_a_well_drifts_by_one_a_second_to_its_natural_level(room, seconds, level):
    hud = room(".X", block('kind = "well", natural = 110, level = 100', "operate"))
    hud.leader.entropy = 0
    hud.step(30 * seconds)

    operate(hud, 1)

    assert hud.leader.entropy == level // 2


def test_a_sign_shows_the_rooms_string_before_the_global_one(room):
    signs = (block(f'kind = "sign", string = {n}', "operate", f"{n}") for n in (1, 2))
    hud = room(".12", "".join(signs) + '[strings]\n1 = "room one"')

    operate(hud, 1)
    operate(hud, 2)
    hud.strings["room1.1"] = "translated"
    operate(hud, 1)

    shown = [event.text for event in events(hud, MessageShown)]
    assert shown == ["room one", "global two", "translated"]


@pytest.mark.parametrize(
    ("what", "model", "names"),
    [
        ("object", 7, ["object/0"]),
        ("npc", 8, ["npc/0"]),
        ("hero", 3, ["hero/3"]),
        ("hero", 0, []),
        ("empty", 0, []),
    ],
)
def test_a_spawn_fills_its_tile_only_while_that_is_free(room, what, model, names):
    hud = room(".X", block(f'kind = "spawn", what = "{what}", model = {model}', "operate"))

    operate(hud, 1)
    operate(hud, 1)

    assert [sprite.name for sprite in hud.sprites if sprite.x == 32] == names


def test_no_fifth_hero_is_spawned(room):
    spawn = block('kind = "spawn", what = "hero", model = 4', "operate")
    hud = room("....X", spawn, settings="party = [0, 1, 2, 3]")

    operate(hud, 4)

    assert hud.explain("hero/4") == "hidden: it is not in the party"


def test_a_spawn_reuses_the_slots_of_its_dead(room):
    hud = room(".X", block('kind = "spawn", what = "npc", model = 8', "operate"))

    for _ in range(3):
        operate(hud, 1)
        hud.kill("npc/0")

    assert [name for name in hud.world if name.startswith("npc/")] == ["npc/0"]
