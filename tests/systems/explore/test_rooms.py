import pytest

from ecs_hud.kits.explore import Character, Lamp, Prop
from tests.kits.explore.rooms import go, open_rooms, room_text, states


@pytest.fixture
def two_rooms(tmp_path):
    return lambda rows, tables: open_rooms(tmp_path, room_text(rows, tables), room_text(".."))


def leave_and_return(hud):
    hud.travel(2, (0, 0))
    hud.step()
    hud.travel(1, (0, 0))


def test_a_block_keeps_its_state_only_with_save(two_rooms):
    legend = """
    [legend]
    a = { change = "operate" }
    b = { like = "a", save = true }
    c = { like = "a", state = 1 }
    """
    hud = two_rooms("abc", legend)
    for x in range(3):
        hud.operate((x, 0))
    hud.step()
    assert states(hud) == "110"

    leave_and_return(hud)

    assert states(hud) == "011"


@pytest.mark.parametrize(("save", "shoves", "x"), [("true", 2, 3), ("true", 1, 1), ("false", 2, 1)])
def test_an_object_stays_only_on_its_goal_and_with_save(two_rooms, save, shoves, x):
    hud = two_rooms(".....", f"[[object]]\nmodel = 7\nat = [1, 0]\ngoal = [3, 0]\nsave = {save}")
    go(hud, *["right"] * shoves)

    leave_and_return(hud)

    assert hud["object/0"][Prop].tile == (x, 0)


def test_a_piece_may_begin_away_from_its_origin(two_rooms):
    hud = two_rooms("....", "[[npc]]\nmodel = 8\nat = [1, 0]\ntile = [3, 0]")
    assert hud["npc/0"][Character].tile == (3, 0)

    leave_and_return(hud)

    assert hud["npc/0"][Character].tile == (1, 0)


def test_the_taken_and_the_dead_stay_gone_and_the_living_reset(two_rooms):
    npcs = "[[npc]]\nmodel = 8\nat = [1, 0]\n[[npc]]\nmodel = 8\nat = [2, 0]\n"
    hud = two_rooms("....", npcs + "[[object]]\nmodel = 5\nat = [0, 0]")
    hud.kill("npc/0")
    hud.hurt("npc/1", 30)
    hud.walk((1, 0), "npc/1")
    go(hud, "operate")

    leave_and_return(hud)

    survivor = hud["npc/1"][Character]
    assert [sprite.name for sprite in hud.sprites] == ["npc/1", "hero/0"]
    assert (survivor.tile, survivor.health, len(hud.items)) == ((2, 0), 100, 1)
    assert "taken" in hud.explain("object/0")
    assert "died" in hud.explain("npc/0")


def test_counters_and_lamps_reset_and_the_spawned_and_the_held_vanish(two_rooms):
    tables = """
    [legend]
    A = { change = { kind = "attack", damage = 10 }, save = true }
    S = { trigger = "operate", function = { kind = "spawn", what = "object", model = 7 } }
    [[lamp]]
    at = [0, 0]
    kind = "pulse"
    amplitude = 9
    """
    hud = two_rooms(".AS", tables)
    hud.hit(9, (1, 0))
    hud.operate((2, 0))
    hud.step()
    assert "object/0" in hud
    hud.hit(10, (1, 0))

    hud.travel(1, (0, 0))
    assert (hud["lamp/0"][Lamp].level, "object/0" in hud) == (255, False)

    hud.hit(9, (1, 0))
    hud.step()
    assert states(hud) == "000"


def test_a_party_with_no_room_to_spread_shares_a_tile(room):
    hud = room("..#.", settings="party = [0, 1, 2]")

    assert [member.tile[0] for member in hud.party] == [0, 1, 0]


def test_the_host_chooses_four_of_the_heroes(room):
    hud = room("... ...", settings="party = [0, 1]")
    hud.hurt("hero/1", 30)

    hud.choose_party([4, 0, 2, 3])
    hud.step()
    assert [member.model for member in hud.party] == [4, 0, 2, 3]
    assert len({sprite[3:5] for sprite in hud.sprites}) == 4
    assert hud.explain("hero/1") == "hidden: it is not in the party"

    hud.choose_party([1])
    assert (hud.leader.name, hud.leader.health) == ("hero/1", 70)


def test_the_lead_passes_over_the_dead(room):
    hud = room("...", settings="party = [0, 1, 2]")
    hud.kill("hero/0")

    leaders = [go(hud, "next_hero") or hud.leader.model for _ in range(3)]

    assert leaders == [2, 1, 2]
