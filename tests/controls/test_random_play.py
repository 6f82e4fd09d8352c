"""Whatever the player and the host do, the rules hold, and a recording replays the same."""

import random

import pygame
import pytest

from ecs_hud import ControlEvent, Hud
from ecs_hud.components import Anchor, Button, Control, Extent, Visibility
from ecs_hud.testing import picture, replay
from tests.controls.game import make_hud
from tests.controls.support import DOWN, MOVE, UP, add_list, key_events

KEYS = ["up", "down", "left", "right", "tab", "return", "space", "escape", "backspace", "home"]


def random_event(rng, hud, names):
    box = hud.rect_of(rng.choice(names))
    position = (box.x + 9, box.y + 9) if box else (rng.randrange(400), rng.randrange(240))
    pad_kind = rng.choice([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP])
    return rng.choice(
        [
            *(pygame.Event(kind, pos=position, button=1) for kind in (DOWN, MOVE, UP)),
            *key_events(rng.choice(KEYS)),
            pygame.Event(pad_kind, instance_id=rng.randrange(2), button=rng.choice([0, 2, 12, 14])),
            pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-1, 1])),
            pygame.Event(pygame.TEXTINPUT, text=rng.choice("aé ")),
        ]
    )


@pytest.mark.parametrize("seed", [0, 8, 21])
def test_random_play(seed, tmp_path):
    rng, game = random.Random(seed), {"paused": False, "bag": ["red", "blue", "green"]}
    hud = add_list(make_hud(game))
    hud["list"][Anchor].x = 300
    hud.spawn("fire", Anchor(8, 90), Extent(40, 20), Button("shoot"), Visibility())
    frames, menu = [], {"resume", "music", "volume"}
    with hud.record(tmp_path / "play.rec"):
        for _ in range(150):
            names = [one.name for one in hud.world.get_entities() if one.find(Control)]
            was_paused, chance = game["paused"], rng.random()
            for _ in range(rng.randrange(4)):
                hud.handle_event(random_event(rng, hud, names))
            if chance < 0.06:
                game["paused"] = not was_paused
            elif chance < 0.12:
                game["bag"] = rng.sample(["red", "blue", "green"], rng.randrange(4))
            elif chance < 0.25:
                hud.focus = rng.choice(names)
            hud.update(0.1)
            events = hud.take_events()
            frames.append((events, picture(hud).tobytes()))
            acted = {one.name for one in events if isinstance(one, ControlEvent)}
            assert acted <= {*menu, "pause"} if was_paused else not acted & menu
            assert (hud.focus in menu) == game["paused"] == hud.play_stopped
    later = Hud()
    for frame, expected in zip(replay(tmp_path / "play.rec", later), frames, strict=True):
        assert (later.take_events(), picture(later).tobytes()) == expected, frame.number
    hud.handle_event(pygame.Event(pygame.WINDOWFOCUSLOST))
    hud.step()
    assert hud.frame.input.held == set()
