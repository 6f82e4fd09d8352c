import random
from itertools import permutations

import numpy as np
import pytest

from ecs_hud.kits.adventure import AdventureHud, Figure, Zone
from tests.kits.adventure.games import flat, game_of, hud_of

SHEETS = {
    "door": [np.uint8([[1, 1, 1, 1]]), np.uint8([[2, 0, 0, 2]])],
    "key": [np.uint8([[3, 0, 3]])],
    "coin": [np.uint8([[4, 4]])],
    "mud": [flat(7, 6, 1)],
}
ZONES = {
    "door": Zone((0, 0, 4, 2), "door", sheet="door"),
    "key": Zone((1, 0, 4, 2), "get", sheet="key"),
    "coin": Zone((3, 0, 5, 2), "get", sheet="coin"),
}


def pile(**fields):
    """Three patches on one row, each overlapping the last, over a background of index 0."""
    return hud_of(**{"background": flat(0, 320, 200), "sheets": SHEETS, "zones": ZONES, **fields})


def row(hud):
    hud.step()
    return hud.aux[0, :6].tolist()


def test_patches_go_on_in_order():
    assert row(pile()) == [1, 3, 1, 4, 4, 0]


@pytest.mark.parametrize("order", list(permutations(ZONES)))
def test_undoing_in_any_order_leaves_no_ghost_and_brings_index_0_back(order):
    hud, left = pile(), dict(ZONES)
    for name in order:
        hud.set_zone(name, removed=True)
        del left[name]
        assert row(hud) == row(pile(zones=left))
    assert not hud.aux.any()


def test_a_door_changes_beneath_what_lies_on_it():
    hud = pile()
    assert hud.use_door("door")
    assert row(hud) == [2, 3, 0, 4, 4, 0]


def test_a_lock_stops_the_player_but_no_script():
    hud = pile(zones={"door": Zone((0, 0, 4, 2), "door", locked=True)})
    assert (hud.use_door("door"), hud.zone("door").open) == (False, False)
    hud.set_zone("door", open=True)
    assert hud.zone("door").open


def test_taking_moves_the_item_once():
    hud = pile()
    assert (hud.take("key"), hud.take("key"), hud.items) == (True, False, ("key",))
    assert row(hud) == [1, 1, 1, 4, 4, 0]


def test_taking_is_refused_if_fixed_or_full():
    hud = pile()
    hud.set_zone("key", fixed=True)
    assert not hud.take("key")
    assert [hud.add_item("sword") for _ in range(27)] == [True] * 26 + [False]
    assert not hud.take("coin")
    assert row(hud) == [1, 3, 1, 4, 4, 0]


def test_a_put_goes_into_every_backup_and_stays_until_the_location_reloads():
    hud = pile()
    hud.put(Figure("mud"), (0, 0))
    assert row(hud) == [7] * 6
    hud.use_door("door")
    assert row(hud) == [2, 3, 7, 4, 4, 7]
    for name in ZONES:
        hud.set_zone(name, removed=True)
    assert row(hud) == [7] * 6
    hud.enter("hall")
    assert row(hud) == [0] * 6


def test_a_put_stays_on_a_patch_when_another_changes_elsewhere():
    hud = pile(zones={"far": Zone((99, 99, 104, 104), "door", sheet="door"), **ZONES})
    hud.put(Figure("mud"), (0, 0))
    hud.use_door("far")
    assert row(hud) == [7] * 6


@pytest.mark.parametrize(("top", "masked", "seen"), [(99, True, 9), (100, True, 5), (99, False, 5)])
def test_a_masked_put_takes_its_layer_from_its_top_edge(top, masked, seen):
    hud = hud_of(depth=flat(1, 320, 200), layers=(100, 140, 180))
    hud.put(Figure("block"), (0, top), masked=masked)
    assert hud.aux[110, 0] == seen


@pytest.mark.parametrize("seed", range(4))
def test_backups_made_anew_by_a_load_act_as_the_old_ones_do(seed):
    game, chance = game_of(sheets=SHEETS, zones=ZONES), random.Random(seed)
    steady, reloaded = AdventureHud(game), AdventureHud(game)
    for _ in range(40):
        name, kind = chance.choice(list(ZONES)), chance.randrange(5)
        x, sheet = chance.randrange(-4, 5), chance.choice(["mud", "key"])
        for hud in (steady, reloaded):
            if kind:
                hud.set_zone(name, removed=kind == 1, open=kind == 2)
            else:
                hud.put(Figure(sheet), (x, 0))
        reloaded.restore(reloaded.snapshot())
        assert row(reloaded) == row(steady)
