"""The kit against the separate model, on generated installs."""

import random

import numpy as np
import pytest

from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import picture
from tests.redguard_installs import random_install
from tests.redguard_model import Model

BACKGROUND = (40, 90, 140)
ACTIONS = ("use", "use", "prev_item", "next_item", "candle_mode", "walk_mode", "auto_defend")
ATTRIBUTES = {
    "health": (100, 100, 91, 90, 55.9, 37, 8, 0, -20, 140),
    "heading": (0, 1, 64, 65, 1000.7, 1984, 2047, -0.5, -300, 70000),
    "world": (0, 1, 2, 3),
    "lockout": (0, 0, 0, 0, 0, 1, 2, 65536, 65537),
    "player_type": (0, 0, 0, 0, 1, 2),
    "sword_drawn": (False, False, False, True),
    "holding_weapon": (False, False, False, False, True),
}


def random_calls(dice, items):
    item, action = dice.choice(items), dice.choice(ACTIONS)
    return dice.choice([
        [("add_item", item, dice.choice([1, 1, 5, 0, -1]))],
        [("add_item", 0), ("use_item", 0)],
        [("drop_item", item, dice.choice([1, 1, 3, 0, -1]))],
        [("select_item", item)],
        [("use_item", item)],
        [("press", action), ("release", action)],
        [("press", action), ("release", action)],
        [("press", action)],
        [("release", action) for action in ACTIONS],
        [("deactivate", dice.choice([None, "a", "b"]))],
        [("show_bitmap", dice.randrange(2), dice.randrange(4))],
        [("unshow_bitmap", dice.randrange(2))],
        [("add_log", dice.choice(["log1", "log2", "door", "talk", "cafe", "lost"]))],
        [("new_game",)] if dice.random() < 0.1 else [],
    ])  # fmt: skip


def play(seed, folder, frames):
    install = random_install(seed)
    hud = RedguardHud.from_install(install.write(folder), write_settings=False)
    model, dice, items = Model(install), random.Random(seed), list(install.items)
    offers = []
    for number in range(frames):
        calls = random_calls(dice, items) if dice.random() < 0.5 else []
        if dice.random() < 0.3:
            name = dice.choice(list(ATTRIBUTES))
            value = dice.choice(ATTRIBUTES[name])
            setattr(hud.player, name, value)
            setattr(model.player, name, value)
        if dice.random() < 0.08:
            labels, owners = ["door", "talk", "void", "lost"], [None, None, "a", "b"]
            offers = [
                ("activate", dice.choice(labels), dice.choice(owners))
                for _ in range(dice.choice([0, 0, 1, 1, 2]))
            ]
        for name, *arguments in calls + offers:
            answer, expected = getattr(hud, name)(*arguments), getattr(model, name)(*arguments)
            assert name != "activate" or answer is expected, (number, arguments)
        ticks = dice.choice([0, 1, 1, 2, 5])
        hud.step(ticks)
        model.step(ticks)

        listed = [
            (e.name, e.x, e.y, e.frame if e.text is None else e.text) for e in hud.display_list
        ]
        assert listed == model.display_list, (number, calls, offers, model.player)
        assert hud.selected_item == model.selected_item, (number, calls)
        assert {x: hud.item_count(x) for x in items} == model.counts, (number, calls)
        if number % 100 == 50:
            error = picture(hud, background=BACKGROUND) - model.picture(BACKGROUND)
            assert np.abs(error).max() <= 2, (number, listed)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_matches_a_separate_model(seed, tmp_path):
    play(seed, tmp_path, frames=400)
