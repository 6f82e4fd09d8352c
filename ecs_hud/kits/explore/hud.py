"""The explore kit's facade."""

from collections.abc import Iterable
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from ecs_hud.arguments import listed, whole, whole_pair
from ecs_hud.components import Clock
from ecs_hud.components.explore.blocks import MAX_HIT, Agenda, Blocks, Stimulus
from ecs_hud.components.explore.environment import Environment, Room
from ecs_hud.components.explore.lamps import Lamp
from ecs_hud.components.explore.party import Party
from ecs_hud.components.explore.pieces import MAX_HEALTH, Character, Prop
from ecs_hud.components.explore.view import ListedSprite, View
from ecs_hud.content import CONTENT
from ecs_hud.ecs.schedule import SystemList
from ecs_hud.errors import HudError, brief, warn
from ecs_hud.formats.explore.audit import audit
from ecs_hud.formats.explore.folder import read_environment, require_party
from ecs_hud.formats.explore.room import require_tile
from ecs_hud.formats.files import PathLike
from ecs_hud.geometry import Point
from ecs_hud.hud import Hud
from ecs_hud.kits.explore.elements import provide_assets, spawn_elements
from ecs_hud.kits.explore.panel import PANEL_HEIGHT, PANEL_WIDTH
from ecs_hud.kits.explore.saves import check_elements
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems import CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.explore import (
    STEP_SYSTEMS,
    VIEW_SYSTEMS,
    Rule,
    actions,
    frame_systems,
    pieces,
    rooms,
)
from ecs_hud.systems.explore.terrain import terrain_of

BUNDLED = CONTENT / "explore"

_LONGEST_FRAME_SECONDS = 0.25
_CONTROLS = {
    "up": ("up", "w", "joy_up"),
    "right": ("right", "d", "joy_right"),
    "down": ("down", "s", "joy_down"),
    "left": ("left", "a", "joy_left"),
    "operate": ("space", "return", "joy_1"),
    "use": ("e", "joy_2"),
    "look": ("l", "joy_4"),
    "next_item": ("q", "joy_5"),
    "next_hero": ("tab", "joy_6"),
}


class ExploreHud(Hud):
    """A party in a network of rooms. A tick is one step of the game.

    Where a method takes `who`, that is a character's element name, and by default the leader's.
    Where it takes a `tile`, the default is the one that this character faces.

    Args:
        folder: holds `world.toml` and the rooms; by default, the bundled ones.
        panel: whether to show the party beside the room, and messages over it.
    """

    kit = "explore"

    def __init__(self, folder: PathLike | None = None, *, panel: bool = True) -> None:
        environment = read_environment(BUNDLED if folder is None else folder)
        width, height = environment.pixel_size
        rules = frame_systems(self._step_rules)
        super().__init__(
            (width + PANEL_WIDTH, max(height, PANEL_HEIGHT)) if panel else (width, height),
            mode="fit",
            clock=Clock(environment.settings.steps_per_second, _LONGEST_FRAME_SECONDS),
            systems=(scale_ticks, apply_bindings, *rules, *CLOSING_SYSTEMS),
        )
        #: The rules of one step, which the system `run_steps` runs once for each tick.
        self.step_systems = SystemList(self.world, STEP_SYSTEMS)
        for action, controls in _CONTROLS.items():
            self.controls.bind(action, *controls)
        self.controls.strict = True
        self.register(Character, Prop, Lamp)
        provide_assets(self.assets, environment)
        spawn_elements(self, environment, panel)
        settings = environment.settings
        rooms.enter_room(self.world, self.frame, self._room(settings.start_room))
        rooms.gather_party(self.world, settings.start_at)
        self._refresh_view()
        if faults := audit(environment):
            warn(f"{faults[0]} `ecs-hud check` lists the faults, {len(faults)} in all.")

    @classmethod
    def from_install(cls, folder: PathLike, *, panel: bool = True) -> Self:
        """Play a folder of your own rooms."""
        return cls(folder, panel=panel)

    @property
    def room(self) -> int:
        """The current room's number."""
        return self.world.single(Blocks).room

    @property
    def party(self) -> tuple[Character, ...]:
        """The members, living or dead."""
        return tuple(pieces.hero(self.world, model) for model in self.world.single(Party).members)

    @property
    def leader(self) -> Character | None:
        """The hero whom the keys move; None once all are dead."""
        return pieces.leader(self.world)

    @property
    def items(self) -> list[Prop]:
        """What the party carries. The list is the party's own, for the host to add to."""
        return self.world.single(Party).items

    @property
    def light(self) -> NDArray[np.uint8]:
        """Each tile's light in the last frame, indexed [y, x]."""
        return self.world.single(View).light

    @property
    def faces(self) -> NDArray[np.uint8]:
        """What each cell shows, indexed [y, x]: 0 empty, 1 base, 2 side, 3 top or 4 high side."""
        return terrain_of(self.world).faces[0].copy()

    @property
    def sprites(self) -> tuple[ListedSprite, ...]:
        """The pieces of the last frame, back to front: name, sheet, frame, x, y and light."""
        return self.world.single(View).sprites

    def faced_tile(self, who: str | None = None) -> Point:
        """The tile in front of a character."""
        return actions.faced_tile(self._character(who))

    def character_at(self, tile: Point) -> Character | None:
        """The living character on a tile."""
        return pieces.piece_at(self.world, Character, whole_pair(tile, "A tile"))

    def describe(self, tile: Point | None = None) -> str:
        """The description of a tile's character, object or block; empty if none has one."""
        return actions.describe(self.world, self._tile(tile, None))

    def walk(self, heading: Point, who: str | None = None) -> None:
        """Have a character walk until told otherwise: (1, 0) is right, and (0, 0) stops it."""
        self._character(who).heading = whole_pair(heading, "A heading", -1, 1)

    def operate(self, tile: Point | None = None, who: str | None = None) -> None:
        """Operate a tile in the next step."""
        actions.operate(self.world, self._character(who), self._tile(tile, who))

    def take(self, tile: Point | None = None) -> bool:
        """Take the object on a tile. Returns whether there was one that can be taken."""
        taken = actions.take(self.world, self.frame, self._tile(tile, None))
        self._refresh_view()
        return taken

    def use(self, model: int, tile: Point | None = None, who: str | None = None) -> None:
        """Use an item on a tile in the next step, if the party then has one of that model."""
        model = whole(model, "A model", 1, 255)
        actions.use(self.world, self._character(who), model, self._tile(tile, who))

    def hit(self, damage: int, tile: Point | None = None, who: str | None = None) -> None:
        """Report a physical hit on a block."""
        self._report_hit("hit", whole(damage, "Damage", 0, MAX_HIT), tile, who)

    def hit_entropy(self, change: int, tile: Point | None = None, who: str | None = None) -> None:
        """Report a hit that raises a block's entropic level or, if negative, lowers it."""
        self._report_hit("entropy_hit", whole(change, "A change", -MAX_HIT, MAX_HIT), tile, who)

    def hurt(self, who: str, damage: int) -> None:
        """Report damage to a character; a negative amount heals. At 0 health it dies."""
        pieces.hurt(self.world, self.frame, self._character(who), whole(damage, "Damage"))
        self._refresh_view()

    def kill(self, who: str) -> None:
        """Report a death."""
        self.hurt(who, MAX_HEALTH)

    def choose_party(self, models: Iterable[int]) -> None:
        """Make these one to four heroes the party. Newcomers appear around the leader."""
        chosen = [whole(model, "A hero's model") for model in listed(models, "A party")]
        require_party(self.assets[Environment], chosen, "choose_party")
        rooms.choose_party(self.world, chosen)
        self._refresh_view()

    def travel(self, room: int, tile: Point) -> None:
        """Take the party to a tile of a room, which is loaded even if it is the current one."""
        target, place = self._room(whole(room, "A room's number")), whole_pair(tile, "A tile")
        require_tile(target, place, "travel")
        rooms.change_room(self.world, self.frame, target)
        rooms.gather_party(self.world, place)
        self._refresh_view()

    def check_save(self, elements: SavedElements) -> None:
        check_elements(elements, self.assets[Environment])

    def after_restore(self) -> None:
        self._refresh_view()

    def _step_rules(self) -> dict[str, Rule]:
        return dict(zip(self.step_systems, self.step_systems.functions(), strict=True))

    def _refresh_view(self) -> None:
        for system in VIEW_SYSTEMS:
            system(self.world, self.frame)

    def _room(self, number: int) -> Room:
        known = self.assets[Environment].rooms
        if number not in known:
            raise HudError(f"There is no room {brief(number)}. Choose from {brief(list(known))}.")
        return known[number]

    def _character(self, who: str | None) -> Character:
        character = self.leader if who is None else self[who][Character]
        if character is None or not character.on:
            subject = "The whole party" if character is None else brief(who)
            raise HudError(f"{subject} is dead or out of play. Name a character who is in it.")
        return character

    def _tile(self, tile: Point | None, who: str | None) -> Point:
        if tile is None:
            return self.faced_tile(who)
        return whole_pair(tile, "A tile", -MAX_HIT, MAX_HIT)

    def _report_hit(
        self, kind: Literal["hit", "entropy_hit"], amount: int, tile: Point | None, who: str | None
    ) -> None:
        attacker = self.leader if who is None else self._character(who)
        name = None if attacker is None else attacker.name
        hit = Stimulus(kind, self._tile(tile, who), name, amount=amount)
        self.world.single(Agenda).stimuli.append(hit)
