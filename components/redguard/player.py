"""What the host tells the HUD about the player, and the player's settings."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from ecs_hud.ecs.fields import TRANSIENT, between

MAX_HEALTH = 100
GREMLIN = 1

Torch = Literal["out", "lighting", "burning", "dousing"]


@dataclass(slots=True)
class Player:
    """`hud.player`: plain attributes for the host to set. Floats are floored."""

    #: From 0 to 100.
    health: float = MAX_HEALTH
    #: 2048 to the circle. Turning right lowers it.
    heading: float = 0
    #: The world's number, which chooses the compass offset.
    world: float = 0
    #: The value last given to the script function LockoutPlayer.
    lockout: float = 0
    #: 0 is Cyrus, 1 the gremlin, 2 the crossbow.
    player_type: float = 0
    #: Keeps the candle in view, and stops prompts and items.
    sword_drawn: bool = False
    #: Stops prompts and items.
    holding_weapon: bool = False
    #: In the middle of drawing or sheathing.
    changing_weapon: bool = False
    #: Being walked into place by a script.
    being_lined_up: bool = False
    #: Hides prompts, and stops the use key from using items.
    on_rope: bool = False
    #: Hides prompts, and stops items from being used.
    on_ledge: bool = False
    #: Hides prompts, and stops items from being used.
    in_deep_water: bool = False
    #: No item can be used unless it is out. Using one while it burns asks to douse it.
    torch: Torch = "out"
    #: Eastward, in map units of 65,536 to the island. It is read when the map opens.
    x: float = 0
    #: Northward, in the same units.
    z: float = 0

    @property
    def armed(self) -> bool:
        """Whether a weapon is in hand."""
        return bool(self.sword_drawn or self.holding_weapon)


@dataclass(slots=True)
class PlayerSeen:
    """The player's numbers as the rules last read them, in the game's own integers."""

    health: Annotated[int, between(0, MAX_HEALTH)] = MAX_HEALTH
    heading: int = 0
    world: int = 0
    lockout: int = 0
    player_type: int = 0
    sword_drawn: bool = False
    #: Why the whole play HUD is out of sight, if it is.
    covered: str = field(default="", metadata=TRANSIENT)


@dataclass(slots=True)
class Settings:
    """`hud.settings`: what SYSTEM.INI keeps for the player, so saves do not."""

    saved: ClassVar[bool] = False

    #: 0 shows the candle when it matters, 1 always, 2 always and with the number.
    candle_mode: int = 2
    #: Tab toggles it. Its effect is the host's.
    walk_mode: bool = True
    #: F7 toggles it. Its effect is the host's.
    auto_defend: bool = True
    #: Whether subtitles last as long as their speech. If so, lines without any never show.
    use_speech: bool = True
    #: Whether subtitles are drawn.
    print_text: bool = True
    #: Whether the HUD asks for sound effects.
    sound: bool = True
