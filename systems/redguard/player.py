"""Reads the host's attributes, and lets the widgets know what changed."""

from math import floor
from typing import Any

from ecs_hud.components.redguard import (
    Activation,
    ColdStartClock,
    Player,
    PlayerSeen,
    Powerups,
    TopicMenu,
)
from ecs_hud.components.redguard.clocks import WARM_UP_FRAMES
from ecs_hud.components.redguard.player import MAX_HEALTH
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.systems.redguard import candle

_LOCKOUT_BITS = 0xFFFF
_CIRCLE = 2048
_LARGEST = 2**127


def read_player(world: World, _frame: Frame) -> None:
    """Floor and clamp the player's numbers, and act on the ones that changed."""
    player, seen = world.single(Player), world.single(PlayerSeen)
    if player.health != seen.health:
        _notice_health(world, player, seen)
    if player.heading != seen.heading:
        seen.heading = floored(player.heading, "heading", seen.heading) % _CIRCLE
    if player.sword_drawn != seen.sword_drawn and bool(player.sword_drawn) != seen.sword_drawn:
        seen.sword_drawn = not seen.sword_drawn
        candle.notice_sword(world)
    notice_script_state(world, player, seen)


def catch_up(world: World) -> PlayerSeen:
    """Notice a new world, lockout or player type now, for a call that depends on it."""
    seen = world.single(PlayerSeen)
    notice_script_state(world, world.single(Player), seen)
    return seen


def notice_script_state(world: World, player: Player, seen: PlayerSeen) -> None:
    if player.player_type != seen.player_type:
        seen.player_type = floored(player.player_type, "player_type", seen.player_type)
    if player.lockout != seen.lockout:
        lockout = floored(player.lockout, "lockout", seen.lockout) & _LOCKOUT_BITS
        if lockout != seen.lockout:
            seen.lockout = lockout
            _lockout_changed(world, lockout)
    if player.world != seen.world:
        entered = floored(player.world, "world", seen.world)
        if entered != seen.world:
            seen.world = entered
            _world_changed(world)


def _notice_health(world: World, player: Player, seen: PlayerSeen) -> None:
    health = floored(player.health, "health", seen.health, clamp=True)
    # Fractions stay on the player, so that slow damage adds up.
    if not 0 <= player.health <= MAX_HEALTH:
        player.health = health
    if health != seen.health:
        seen.health = health
        candle.notice_health(world)


def _lockout_changed(world: World, lockout: int) -> None:
    for _, activation in world.get_component(Activation):
        if lockout != 1:
            activation.override_ticks = 0
    for _, menu in world.get_component(TopicMenu):
        menu.remembered = None


def _world_changed(world: World) -> None:
    for _, powerups in world.get_component(Powerups):
        powerups.next_slot = 0
    for _, clock in world.get_component(ColdStartClock):
        clock.warm_up = WARM_UP_FRAMES


def floored(value: Any, name: str, last: int, clamp: bool = False) -> int:
    """The value as an integer. NaN, and a vast one that cannot be clamped, change nothing."""
    try:
        if clamp and value == value:
            value = max(0, min(value, MAX_HEALTH))
        number: int = floor(value)
    except (ValueError, OverflowError):
        return last
    except TypeError:
        raise HudError(f"hud.player.{name} must be a number, not {brief(value)}.") from None
    return number if abs(number) <= _LARGEST else last
