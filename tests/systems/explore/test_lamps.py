import random

import pytest

from ecs_hud.kits.explore import Lamp
from ecs_hud.systems.explore import lamps
from tests.kits.explore.rooms import go
from tests.systems.explore.plain_light import plain_light

SEVEN = "....... ....... ....... ....#.. ....... ....... ......."
DARK = "ambient = 0"
WORKED_EXAMPLE = [
    [65, 85, 99, 104, 99, 85, 65],
    [85, 110, 129, 136, 129, 110, 85],
    [99, 129, 155, 168, 155, 129, 32],
    [104, 136, 168, 200, 168, 48, 32],
    [99, 129, 155, 168, 155, 129, 32],
    [85, 110, 129, 136, 129, 110, 85],
    [65, 85, 99, 104, 99, 85, 65],
]


def lamp_table(extra=""):
    return f"[[lamp]]\nat = [3, 3]\nlight = 200\nshadow_drop = 16\nshadow_max = 64\n{extra}"


def walls_of(rows):
    return [[symbol == "#" for symbol in row] for row in rows.split()]


def levels(hud, steps):
    return [hud.step() or int(hud.light[3, 3]) for _ in range(steps)]


def test_a_wall_casts_the_worked_examples_shadow(room):
    hud = room(SEVEN, lamp_table(), DARK)

    assert hud.light.tolist() == WORKED_EXAMPLE
    assert hud.light.sum() == 5362


def test_the_oracle_gives_the_worked_example():
    assert plain_light(walls_of(SEVEN), 0, [Lamp(at=(3, 3), light=200)], 32) == WORKED_EXAMPLE


def test_a_spot_ignores_walls_and_its_arc(room):
    assert room(SEVEN, lamp_table("spot = true\narc = [0, 1]"), DARK).light.sum() == 5656


def test_an_arc_wraps_past_straight_up(room):
    light = room(SEVEN, lamp_table("arc = [224, 32]"), DARK).light

    assert (light.sum(), (light > 0).sum()) == (1894, 16)


@pytest.mark.parametrize("seed", range(24))
def test_any_room_is_lit_as_the_plain_loop_lights_it(room, seed):
    dice = random.Random(seed)
    width, height = dice.choice([(1, 1), (1, 9), (20, 15), (13, 4), (70, 3), (48, 45)])
    rows = " ".join("".join(dice.choices(".#", [6, 1], k=width)) for _ in range(height))
    falloff, ambient = dice.choice([1, 3, 17, 32, 51, 255]), dice.choice([0, 0, 40])
    hud = room(rows, head=f"ambient = {ambient}", settings=f"falloff = {falloff}")
    lit = [
        Lamp(
            at=(dice.randrange(width), dice.randrange(height)),
            light=dice.choice([255, 120, dice.randrange(256)]),
            shadow_drop=dice.choice([0, 5, 16, 255]),
            shadow_max=dice.choice([0, 64, 255]),
            arc=dice.choice([(0, 255), (dice.randrange(256), dice.randrange(256))]),
            spot=dice.random() < 0.15,
            on=dice.random() < 0.9,
        )
        for _ in range(dice.randint(1, 3))
    ]
    for number, lamp in enumerate(lit):
        hud.spawn(f"mine {number}", lamp)

    hud.step()

    assert hud.light.tolist() == plain_light(walls_of(rows), ambient, lit, falloff)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ('kind = "normal"\namplitude = 3', [200] * 7),
        ('kind = "pulse"\namplitude = 3', [199, 198, 197, 198, 199, 200, 199]),
        ('kind = "pulse"\namplitude = 0', [200] * 7),
        ('kind = "pulse"\namplitude = 3\nevery = 0', [200] * 7),
        ('kind = "switch"\namplitude = 50\nevery = 2', [200, 150, 150, 200, 200, 150, 150]),
        ('kind = "switch"\namplitude = 255', [0, 200, 0, 200, 0, 200, 0]),
    ],
)
def test_each_kind_of_lamp_varies_in_its_own_way(room, fields, expected):
    assert levels(room(SEVEN, lamp_table(fields), DARK), 7) == expected


def test_a_flicker_covers_its_range_and_follows_the_seed(room):
    table = lamp_table('kind = "flicker"\namplitude = 3')
    first, again, other = (
        levels(room(SEVEN, table, DARK, f"seed = {seed}"), 60) for seed in (1, 1, 2)
    )

    assert set(first) == {197, 198, 199, 200}
    assert first == again != other


def test_a_locked_lamp_follows_its_piece_and_goes_out_with_it(room):
    hud = room(
        ".... ....",
        """
        [[npc]]
        model = 8
        at = [0, 1]
        [[lamp]]
        locked = "npc/0"
        light = 100
        """,
        DARK,
    )
    hud.walk((1, 0), "npc/0")
    hud.step(2)
    assert hud.light[1].tolist() == [36, 68, 100, 68]
    assert hud.explain("lamp/0") == "shown"

    hud.kill("npc/0")
    hud.step()
    assert not hud.light.any()
    assert hud.explain("lamp/0") == "hidden: it is locked to 'npc/0', which is not in play"


def test_the_partys_lamp_goes_to_whoever_leads(room):
    hud = room("...", '[[lamp]]\nlocked = "leader"\nlight = 100', DARK, "party = [0, 1]")
    assert hud.light.tolist() == [[100, 68, 36]]

    go(hud, "next_hero")

    assert hud.light.tolist() == [[68, 100, 68]]


def test_rays_are_cast_again_only_when_a_lamp_moves_or_a_wall_changes(room, monkeypatch):
    legend = """
[legend]
D = { like = "#", change = "operate", flipped = { transparent = true } }
G = { change = "operate", flipped = { light = 9 } }
"""
    hud = room("G.....D " + SEVEN[8:], lamp_table() + legend, DARK)
    lamp, casts, beam = hud["lamp/0"][Lamp], [], lamps.Beam
    monkeypatch.setattr(lamps, "Beam", lambda *given: casts.append(given) or beam(*given))
    before = hud.light

    go(hud, "down", "right")
    assert hud.light is before

    lamp.light = 150
    hud.operate((0, 0))
    hud.step()
    assert (len(casts), hud.light[3, 3], hud.light[0, 0]) == (0, 150, 15 + 9)

    lamp.at = 2, 3
    hud.step(3)
    assert len(casts) == 1

    hud.operate((6, 0))
    hud.step(3)
    assert len(casts) == 2
