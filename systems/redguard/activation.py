"""Activation prompts, which take the active item's place."""

from ecs_hud.components import Text, Visibility
from ecs_hud.components.redguard import (
    Activation,
    Inventory,
    Offer,
    Player,
    PlayerSeen,
    Prompt,
    Screens,
)
from ecs_hud.components.redguard.player import GREMLIN
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.player import catch_up
from ecs_hud.systems.redguard.tables import Tables
from ecs_hud.systems.redguard.text import set_string
from ecs_hud.systems.redguard.topic_menu import menu_is_open
from ecs_hud.systems.showing import show_unless

HOLD_OFF_TICKS = 22


def activate(
    world: World, frame: Frame, offer: Offer, special: bool = False, needs_torch: bool = False
) -> bool:
    """Offer a prompt for the next frame. Returns whether it fires, because `use` is held."""
    activation = world.single(Activation)
    if not (
        _is_free_for(activation, offer)
        and offer.label in frame.assets.strings
        and _player_can_act(world, special, needs_torch)
    ):
        return False
    fires = frame.input.down("use")
    # Once it has fired it cannot be repeated, or a fast host would hear of one tap several times.
    activation.pending, activation.may_repeat = offer, not fires
    if not fires:
        return False
    activation.hold_off_ticks, activation.owner = HOLD_OFF_TICKS, offer.owner
    activation.presses_spent, activation.press_lasts = frame.input.presses("use"), True
    world.single(Inventory).use_waiting = False
    return True


def deactivate(world: World, owner: int | None) -> None:
    """End the hold-off. Only its owner frees the activation."""
    activation = world.single(Activation)
    activation.hold_off_ticks = 0
    if activation.owner == owner:
        activation.owner = None


def _is_free_for(activation: Activation, offer: Offer) -> bool:
    # A host that is faster than 60 Hz makes the same offer several times in one frame.
    is_repeat = activation.may_repeat and activation.pending == offer
    return (
        activation.hold_off_ticks == 0
        and activation.owner in (None, offer.owner)
        and (activation.pending is None or is_repeat)
    )


def _player_can_act(world: World, special: bool, needs_torch: bool) -> bool:
    seen, player = catch_up(world), world.single(Player)
    return not (
        seen.lockout == 1
        or player.armed
        or player.changing_weapon
        or player.being_lined_up
        or (seen.player_type == GREMLIN and not special)
        or (player.torch == "burning") != bool(needs_torch)
        or menu_is_open(world)
        or any(screens.stops_play for _, screens in world.get_component(Screens))
    )


def run_activation(world: World, frame: Frame) -> None:
    """Decide whether the corner shows the prompt, the item or nothing, and spend its timers."""
    activation = world.single(Activation)
    if activation.press_lasts:
        is_new_press = frame.input.presses("use") > activation.presses_spent
        activation.press_lasts = "use" in frame.input.held and not is_new_press
    activation.presses_spent = 0
    if frame.paused:
        return
    activation.may_repeat = False
    seen, offer = world.single(PlayerSeen), activation.pending
    no_item = "player_type is 1, the gremlin" if seen.player_type == GREMLIN else ""
    if offer is None:
        activation.override_ticks = 0
    if seen.lockout == 1:
        no_prompt = no_item = "lockout is 1"
    elif activation.hold_off_ticks > 0:
        activation.hold_off_ticks = max(0, activation.hold_off_ticks - frame.ticks)
        no_prompt = no_item = "an activation has fired, and its hold-off is running"
    elif activation.override_ticks > 0:
        activation.override_ticks = max(0, activation.override_ticks - frame.ticks)
        no_prompt = "cycling items has started the override timer"
    elif offer is None:
        no_prompt = "no prompt is on offer"
    else:
        no_prompt, no_item = _suppression(world), "a pending prompt takes its place"
        if not no_prompt:
            activation.drawn_label, activation.pending = offer.label, None
            if frame.input.down("prev_item") or frame.input.down("next_item"):
                activation.override_ticks = frame.assets[Tables].override_ticks
    activation.prompt_hidden, activation.item_hidden = no_prompt, no_item


def show_prompt(world: World, frame: Frame) -> None:
    activation = world.single(Activation)
    hidden = activation.prompt_hidden or world.single(PlayerSeen).covered
    for _, (_, text, visibility) in world.get_components(Prompt, Text, Visibility):
        if show_unless(visibility, hidden):
            set_string(text, frame.assets, activation.drawn_label or "")


def _suppression(world: World) -> str:
    player = world.single(Player)
    if menu_is_open(world):
        return "the topic menu is open"
    if player.on_rope or player.on_ledge or player.in_deep_water:
        return "the player is on a rope, on a ledge or in deep water"
    return ""
