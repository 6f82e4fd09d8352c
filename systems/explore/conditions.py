"""Which blocks are triggered, and which are marked to change, in this step."""

import numpy as np

from ecs_hud.components.explore.blocks import (
    CHANGE,
    MAX_HIT,
    TRIGGER,
    WELL,
    Agenda,
    Blocks,
    Stimulus,
)
from ecs_hud.components.explore.conditions import (
    Attack,
    Condition,
    Death,
    EntropyAttack,
    Operate,
    Touch,
    TouchObject,
    UseObject,
)
from ecs_hud.components.explore.environment import Block, Environment
from ecs_hud.components.explore.events import ItemUsed
from ecs_hud.components.explore.party import Party
from ecs_hud.components.explore.pieces import Character
from ecs_hud.components.explore.units import MAX_ENTROPY
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.explore.pieces import active
from ecs_hud.systems.explore.terrain import terrain_of, tiles_of


def advance_counters(world: World, frame: Frame) -> None:
    """Run the blocks' timers, and once a second let the wells drift."""
    blocks, agenda, terrain = world.single(Blocks), world.single(Agenda), terrain_of(world)
    rate = frame.assets[Environment].settings.steps_per_second
    blocks.steps += 1
    if blocks.steps % rate == 0:
        blocks.counters[WELL] += np.sign(terrain.well_drift - blocks.counters[WELL])
    if (seconds := terrain.timer_seconds) is None:
        return
    counters, running = blocks.counters[:WELL], seconds > 0
    counters += running
    due = running & (counters >= seconds * rate)
    if due.any():
        counters[due] = 0
        agenda.triggered.update(dict.fromkeys(tiles_of(due[TRIGGER])))
        agenda.marked.update(tiles_of(due[CHANGE]))


def match_conditions(world: World, frame: Frame) -> None:
    """Put each waiting stimulus to the trigger and the change of the blocks that can hear it."""
    agenda = world.single(Agenda)
    stimuli, agenda.stimuli = agenda.stimuli, []
    for stimulus in stimuli:
        if stimulus.kind == "use":
            _use_item(world, frame, stimulus)
        elif stimulus.kind == "death":
            for tile in terrain_of(world).tiles_where(_awaits_death):
                _hear(world, tile, stimulus)
        else:
            _hear(world, stimulus.tile, stimulus)


def _awaits_death(block: Block) -> bool:
    return isinstance(block.trigger, Death) or isinstance(block.change, Death)


def _use_item(world: World, frame: Frame, stimulus: Stimulus) -> None:
    items = world.single(Party).items
    item = next((item for item in items if item.model == stimulus.model), None)
    if item is not None:  # An earlier use in this step may have spent the last one.
        met = _hear(world, stimulus.tile, stimulus)
        expended = any(isinstance(one, UseObject) and one.expend for one in met)
        if expended:
            items.remove(item)
        frame.emit(ItemUsed(stimulus.model, stimulus.tile, expended))


def _hear(world: World, tile: Point, stimulus: Stimulus) -> list[Condition]:
    """Queue or mark one block. Returns the conditions that were met."""
    agenda, block = world.single(Agenda), terrain_of(world).block(tile)
    met = []
    if _is_met(world, block.trigger, stimulus, (TRIGGER, tile[1], tile[0])):
        agenda.triggered.setdefault(tile, stimulus.who)
        met.append(block.trigger)
    if _is_met(world, block.change, stimulus, (CHANGE, tile[1], tile[0])):
        agenda.marked.add(tile)
        met.append(block.change)
    return met


def _is_met(
    world: World, condition: Condition, stimulus: Stimulus, counter: tuple[int, int, int]
) -> bool:
    match condition, stimulus.kind:
        case Touch(model, leaving), "arrive" | "leave":
            return leaving == (stimulus.kind == "leave") and model in (None, stimulus.model)
        case Operate(model), "operate":
            return model in (None, stimulus.model)
        case UseObject(model), "use":
            return model == stimulus.model
        case TouchObject(model, leaving), "object_arrive" | "object_leave":
            return leaving == (stimulus.kind == "object_leave") and model in (0, stimulus.model)
        case Attack(damage), "hit":
            return _count(world, counter, stimulus.amount, 0, MAX_HIT) >= damage
        case EntropyAttack(natural, target), "entropy_hit":
            shift = _count(world, counter, stimulus.amount, -natural, MAX_ENTROPY - natural)
            return (natural + shift - target) * (target - natural) >= 0
        case Death() as death, "death":
            return _was_the_last(world, death, stimulus)
    return False


def _count(world: World, counter: tuple[int, int, int], amount: int, low: int, high: int) -> int:
    counters = world.single(Blocks).counters
    counters[counter] = total = max(low, min(high, int(counters[counter]) + amount))
    return total


def _was_the_last(world: World, death: Death, stimulus: Stimulus) -> bool:
    def belongs(slot: int, model: int) -> bool:
        in_range = death.slots is not None and death.slots[0] <= slot <= death.slots[1]
        return in_range or slot == death.slot or model == death.model

    living = (npc for npc in active(world, Character) if not npc.is_hero)
    survivors = (belongs(npc.slot, npc.model) for npc in living)
    return belongs(stimulus.amount, stimulus.model) and not any(survivors)
