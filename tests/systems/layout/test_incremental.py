"""However a HUD came to its state, it looks as one that was made in that state does."""

import copy
import dataclasses
import os
import random

import numpy as np
import pytest

from ecs_hud import Hud
from ecs_hud import components as c
from ecs_hud.testing import picture

CORNERS = "top_left", "top", "right", "center", "bottom_left"
NAMES = "abcdefghij"


def make(kind, chance, name):
    pick, number = chance.choice, chance.randint

    def length():
        return pick([None, None, number(0, 40), "50%", "100%"])

    def color():
        return number(0, 255), number(0, 255), number(0, 255), pick([255, 140])

    return {
        c.Anchor: lambda: c.Anchor(
            number(-3, 30), number(-3, 20), pick(["top_left"] * 9 + [*CORNERS]),
            pick([None] * 12 + [*CORNERS]), pick([None, *NAMES[: NAMES.index(name)][:4] * 2]),
            pick([None] * 20 + [*CORNERS]),
        ),
        c.Stack: lambda: c.Stack(
            pick(["right", "down", "left", "up"]), number(0, 2), number(0, 2),
            pick(["start", "center", "stretch"]), pick(["start", "end", "between"]),
            pick([None, None, 2]),
        ),
        c.Extent: lambda: c.Extent(length(), length(), pick([0, 0, 1, 2])),
        c.Scroll: lambda: c.Scroll(pick([None, 3]), pick([None, 5, 99]), pick([False, True])),
        c.Marker: lambda: c.Marker(
            number(-9, 70), number(-9, 50), 0, pick([None, "camera"]), pick([None, None, 2])
        ),
        c.Transform: lambda: c.Transform(pick([0, 90, 33]), pick([1, 1.5]), pick(CORNERS)),
        c.Clip: lambda: pick([c.Clip(), c.Clip(round=True), c.Clip(2, 3, 50, 30)]),
        c.Visibility: lambda: c.Visibility(chance.random() < 0.85, "", pick([1, 1, 0.6, 0.3, 0])),
        c.Fade: lambda: c.Fade(level=pick([1, 0.5, 0])),
        c.Layer: lambda: c.Layer(number(-1, 1)),
        c.Copy: c.Copy,
        c.Panel: lambda: c.Panel(pick([None, (number(1, 20), 6)]), color=color()),
        c.Text: lambda: c.Text(pick(["a", "bb c", "dd ee ff", ""]), "pixel", color()),
        c.Number: lambda: c.Number(pick([1, 2, 30, 400]), "pixel"),
        c.Bar: lambda: c.Bar(number(0, 100), size=(number(5, 20), 4), color=color()),
    }[kind]()  # fmt: skip


LIKELIHOOD = {
    c.Anchor: 0.95, c.Stack: 0.4, c.Extent: 0.3, c.Scroll: 0.12, c.Marker: 0.1, c.Transform: 0.1,
    c.Clip: 0.1, c.Visibility: 0.5, c.Fade: 0.1, c.Layer: 0.15, c.Copy: 0.15, c.Panel: 0.35,
    c.Text: 0.25, c.Number: 0.3, c.Bar: 0.25,
}  # fmt: skip
HOT_FIELDS = {"x", "y", "value", "opacity", "level"}


def edit(hud, chance):
    name, world, roll = chance.choice(NAMES), hud.world, chance.random()
    if name not in hud:
        kinds = [kind for kind, odds in LIKELIHOOD.items() if chance.random() < odds]
        hud.spawn(name, *(make(kind, chance, name) for kind in kinds))
    elif roll < 0.03:
        world.delete_entity(hud[name])
    elif roll < 0.12:
        kind = chance.choice([*LIKELIHOOD])
        if world.try_remove_component(hud[name], kind) is None:
            world.add_component(hud[name], make(kind, chance, name))
    elif roll < 0.15:
        world.reorder(chance.sample(world.get_entities(), 2))
    elif roll < 0.19:
        hud["camera"][c.Camera].x = chance.randint(0, 30)
    elif roll < 0.21:
        hud.resize(chance.choice([(64, 48), (128, 96), (150, 70)]))
    elif parts := world.components_for_entity(hud[name]):
        part = chance.choice(parts)
        fields = [field.name for field in dataclasses.fields(part)]
        hot = [field for field in fields if field in HOT_FIELDS]
        field = chance.choice(hot if hot and roll < 0.7 else fields)
        setattr(part, field, getattr(make(type(part), chance, name), field))


def made_afresh(hud):
    fresh = Hud(hud.size)
    fresh.resize(hud.output().size)
    for entity in hud.world.get_entities():
        if entity.name not in fresh:
            fresh.spawn(entity.name, *copy.deepcopy(hud.world.components_for_entity(entity)))
    return fresh


@pytest.mark.parametrize("seed", range(int(os.environ.get("ECS_HUD_SEEDS", "25"))))
def test_random_edits_give_what_a_new_hud_gives(seed):
    chance, hud = random.Random(seed), Hud((64, 48))
    hud.spawn("camera", c.Camera())
    for frame in range(30):
        for _ in range(chance.randint(1, 6) if frame else 12):
            edit(hud, chance)
        fresh, size = made_afresh(hud), hud.output().size
        assert hud.display_list == fresh.display_list, f"{frame=}"
        for name in NAMES:
            if name in hud:
                told = [(one.explain(name), one.rect_of(name)) for one in (hud, fresh)]
                assert told[0] == told[1], f"{frame=} {name=}"
        np.testing.assert_array_equal(picture(hud, size), picture(fresh, size), f"{frame=}")


@pytest.mark.parametrize("seed", range(20))
def test_children_that_change_size_in_nested_stacks_give_what_a_new_hud_gives(seed):
    chance, hud = random.Random(seed), Hud((64, 48))
    for name, parent in ("a", None), ("b", "a"):
        stack = make(c.Stack, chance, name)
        stack.align = chance.choice(["start", "start", stack.align])
        boxes = [make(kind, chance, name) for kind in (c.Extent, c.Scroll) if chance.random() < 0.4]
        hud.spawn(name, c.Anchor(parent=parent), stack, c.Panel(), *boxes)
    panels = [
        hud.spawn(name, c.Anchor(parent=chance.choice("abb")), c.Panel((3, 3)))[c.Panel]
        for name in NAMES[2:]
    ]
    for _ in range(25):
        panel, side = chance.choice(panels), chance.randint(1, 9)
        panel.size = chance.choice([(side, panel.size[1]), (panel.size[0], side)])
        assert hud.display_list == made_afresh(hud).display_list
