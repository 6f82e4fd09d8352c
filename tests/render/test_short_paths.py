"""The short paths for common changes give what a HUD that was built afresh does."""

import random

import numpy as np
import pygame
import pytest

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bar, Bind, IconRow, Number, Panel
from ecs_hud.testing import picture

SIZE = 211, 97


def widgets(state):
    """Three elements that follow `state["value"]`, dressed as the rest of `state` says."""
    hud = Hud((100, 60))
    hud.bind("state", state)
    hud.assets.add_sheet("icon", [np.full((3, 3, 3), state["shade"], np.uint8)])
    for y, (name, drawable) in enumerate(
        {
            "bar": Bar(maximum=12, size=(24, 4), color=state["color"]),
            "number": Number(font="pixel", color=state["color"]),
            "icon_row": IconRow("icon", maximum=12),
        }.items()
    ):
        anchor = Anchor(state["x"], 10 * y, pivot=state["pivot"])
        hud.spawn(name, anchor, drawable, Bind({f"{name}.value": "state.value"}))
    return hud


@pytest.mark.parametrize("pivot", [None, "top"])
def test_bound_values_moves_and_new_styles_in_any_mix_match_a_fresh_hud(pivot):
    dice = random.Random(0)
    state = {"value": 0, "color": "#fff", "shade": 200, "x": 20, "pivot": pivot}
    hud = widgets(state)
    for _ in range(150):
        state["value"] = dice.choice([1, 5, 9, 12])
        if dice.random() < 0.2:
            state["color"] = dice.choice(["#fff", "#f00"])
            hud["bar"][Bar].color = hud["number"][Number].color = state["color"]
        if dice.random() < 0.05:
            state["shade"] = dice.randrange(50, 256)
            hud.assets.add_sheet("icon", [np.full((3, 3, 3), state["shade"], np.uint8)])
        if dice.random() < 0.3:
            state["x"] = dice.randrange(-70, 130)
            for y, name in enumerate(("bar", "number", "icon_row")):
                hud[name][Anchor].move_to(state["x"], 10 * y)
        fresh = widgets(state)
        hud.step()
        fresh.step()

        assert hud.display_list == fresh.display_list
        assert np.array_equal(picture(hud, SIZE), picture(fresh, SIZE))


@pytest.mark.parametrize("masks", [(0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0)])
def test_a_shadow_of_any_alpha_darkens_every_level_as_a_plain_blit_does(masks):
    ours = pygame.Surface((256, 254), 0, 32, masks)
    for level in range(256):
        ours.fill((level,) * 3, (level, 0, 1, 254))
    plain, hud = ours.copy(), Hud((256, 254))
    for y in range(254):
        hud.spawn(f"shade {y}", Anchor(0, y), Panel((256, 1), color=(0, 0, 0, y + 1)))
        strip = pygame.Surface((256, 1), pygame.SRCALPHA, 32)
        strip.fill((0, 0, 0, y + 1))
        plain.blit(strip, (0, y))

    hud.draw(ours)

    assert pygame.image.tobytes(ours, "RGB") == pygame.image.tobytes(plain, "RGB")
