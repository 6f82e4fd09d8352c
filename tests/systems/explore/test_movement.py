import pytest

from ecs_hud.kits.explore import Character, Prop
from tests.kits.explore.rooms import go


def thing(x, fields="model = 7", y=0):
    return f"[[object]]\n{fields}\nat = [{x}, {y}]\n"


def slowed(hud, speed):
    hud.leader.speed = speed
    return hud.leader


def test_the_boxs_centre_gives_the_tile_and_its_edge_meets_the_wall(room):
    hud = room("..#")
    hero = slowed(hud, 5)
    hud.press("right")

    story = [hud.step() or (hero.pixel[0], hero.tile[0]) for _ in range(9)]

    # The box is 16 wide, so it stops 8 short of the wall at 64.
    assert story == [
        (21, 0),
        (26, 0),
        (31, 0),
        (36, 1),
        (41, 1),
        (46, 1),
        (51, 1),
        (56, 1),
        (56, 1),
    ]


def test_a_diagonal_slides_along_a_wall(room):
    hud = room("... ###")
    hero = slowed(hud, 4)
    hud.walk((1, 1))

    hud.step(3)

    assert hero.pixel == (28, 32)


def test_the_fastest_walker_passes_through_no_wall(room):
    hud = room("...#....")
    slowed(hud, 255)

    go(hud, "right")

    assert hud.leader.tile == (2, 0)


@pytest.mark.parametrize(
    ("tables", "hero_x", "object_x"),
    [
        (thing(1), 1, 2),
        (thing(1, "model = 1\nsolid = true"), 0, 1),
        (thing(1, "model = 1\npush = true"), 1, 1),
        (thing(1) + thing(2, "model = 5"), 0, 1),
        (thing(1) + "[[npc]]\nmodel = 8\nat = [2, 0]", 0, 1),
        (thing(1, "model = 7\non = false"), 1, 1),
    ],
    ids=["shoved", "solid", "walked over", "by an object", "by an NPC", "off"],
)
def test_an_object_is_shoved_only_if_it_stops_the_walker_and_can_go(room, tables, hero_x, object_x):
    hud = room("....", tables)

    go(hud, "right")

    assert (hud.leader.tile[0], hud["object/0"][Prop].tile[0]) == (hero_x, object_x)


def test_two_walkers_never_share_a_tile(room):
    hud = room("...", "[[npc]]\nmodel = 8\nat = [2, 0]\nspeed = 2")
    slowed(hud, 2)
    hud.walk((1, 0))
    hud.walk((-1, 0), "npc/0")

    hud.step(40)

    assert (hud.leader.tile, hud["npc/0"][Character].tile) == ((1, 0), (2, 0))


def test_a_block_that_rises_can_be_left_but_not_entered_again(room):
    hud = room(".X.", '[legend.X]\nchange = "touch"\nflipped.level = 1')

    go(hud, "right", "right", "left")

    assert hud.leader.tile == (2, 0)


def test_an_npc_goes_round_its_patrol(room):
    hud = room("... ...", "[[npc]]\nmodel = 8\nat = [0, 1]\npatrol = [[2, 1], [1, 1]]")
    npc = hud["npc/0"][Character]

    assert [hud.step() or npc.tile[0] for _ in range(5)] == [1, 2, 1, 2, 1]


def test_the_keys_round_a_corner_into_a_doorway(room):
    hud = room("... #.# ...")
    hero = slowed(hud, 4)
    hud.press("right")
    hud.step(5)
    hud.release("right")

    hud.press("down")
    hud.step(20)

    assert hero.tile == (1, 2)


def test_a_tap_between_two_steps_is_not_lost(room):
    hud = room("...")
    hud.press("right")
    hud.release("right")

    for _ in range(16):
        hud.update(1 / 240)

    assert hud.leader.tile == (1, 0)


@pytest.mark.parametrize("fps", [15, 60, 144])
def test_the_pace_is_the_same_at_any_frame_rate(room, fps):
    hud = room("." * 9)
    hero = slowed(hud, 2)
    hud.press("right")

    for _ in range(2 * fps):
        hud.update(1 / fps)

    assert hero.pixel[0] == 16 + 2 * 60


def test_nothing_happens_while_paused(room):
    hud = room("...", thing(0, "model = 5"))
    hud.paused = True
    go(hud, "right", "operate")
    hud.paused = False

    hud.step()

    assert (hud.leader.tile, hud.items) == ((0, 0), [])


def test_endless_pushing_does_not_carry_a_picture_away(room):
    pusher = '[legend.X]\ntrigger = "touch"\nfunction = { kind = "pusher", direction = "left" }'
    hud = room(".X", pusher)
    hud.walk((1, 0))

    hud.step(500)
    assert hud.sprites[0].x <= 4 * 32

    hud.walk((0, 0))
    hud.step(20)
    assert hud.sprites[0].x == 0
