"""The facade that an adventure's host calls."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from copy import copy
from dataclasses import replace
from typing import Self

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.image import read_only
from ecs_hud.components import Clock
from ecs_hud.components.adventure.content import FARTHEST, Figure, Game, Indices, Location, Zone
from ecs_hud.components.adventure.state import Aux, Cutout, Hover, Inventory, Page, Place
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.adventure.game import read_game
from ecs_hud.formats.files import PathLike
from ecs_hud.geometry import Point, Rect
from ecs_hud.hud import Hud
from ecs_hud.kits.adventure.elements import spawn_choices, spawn_elements
from ecs_hud.kits.adventure.saves import check_elements
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems import CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.adventure import PAINTERS, RULES, dialogue, inventory, locations, zones
from ecs_hud.systems.adventure.buffers import Buffers
from ecs_hud.systems.adventure.checks import location_faults, shared_faults
from ecs_hud.systems.adventure.figures import check_figure, pose_of
from ecs_hud.systems.adventure.mouse import CLICK, INVENTORY
from ecs_hud.systems.adventure.patches import put_picture
from ecs_hud.systems.adventure.pictures import add_balloon_font
from ecs_hud.systems.adventure.scene import current_location, interruption

_LONGEST_FRAME_SECONDS = 1.0


class AdventureHud(Hud):
    """A point-and-click scene. The host runs the scripts and finds the paths.

    Calls change the state at once; the buffers and the screen follow in the next frame.

    Args:
        game: the locations and art; by default, the demo's.

    Raises:
        HudError: the game has a fault.
    """

    kit = "adventure"

    def __init__(self, game: Game | None = None) -> None:
        game = read_game() if game is None else game
        if not isinstance(game, Game):
            raise HudError(f"Give a Game, not {brief(game)}. For a folder, call from_install.")
        _refuse(shared_faults(game, game.locations))
        for name, location in game.locations.items():
            _refuse(location_faults(game, name, location))
        super().__init__(
            game.style.size,
            mode="fit",
            clock=Clock(1 / game.style.tick_seconds, _LONGEST_FRAME_SECONDS),
            systems=(scale_ticks, apply_bindings, *RULES, *CLOSING_SYSTEMS),
        )
        self.assets.provide(replace(game, locations=dict(game.locations)))
        add_balloon_font(self.assets, game)
        self.controls.bind(CLICK, "mouse_left")
        self.controls.bind(INVENTORY, "mouse_right", owned=True)
        self.controls.strict = True
        spawn_elements(self, game.style)
        for name, figure in game.figures.items():
            self.world.spawn(name, copy(figure))
        self.enter(game.start or next(iter(game.locations)))
        self._paint()

    @classmethod
    def from_install(cls, folder: PathLike) -> Self:
        """Play the `*.location.toml` files of a folder, with its `adventure.toml` if it has one."""
        return cls(read_game(folder))

    @property
    def game(self) -> Game:
        """The locations and art that it plays."""
        return self.assets[Game]

    @property
    def aux(self) -> Indices:
        """The background with its patches, as read-only palette indices."""
        pixels = self.world.single(Aux).pixels
        return read_only(current_location(self.world).background if pixels is None else pixels)

    @property
    def back(self) -> Indices:
        """Aux with the figures, the label and the inventory."""
        return read_only(self.world.resource(Buffers).back)

    @property
    def front(self) -> Indices:
        """Back with the faces, details and balloons, or a slide: what the screen shows."""
        return self.world.resource(Buffers).on_screen

    @property
    def redrawn(self) -> tuple[Rect, ...]:
        """The rectangles of Front that the last frame painted."""
        return self.world.resource(Buffers).redrawn

    def area_of(self, name: str) -> Rect | None:
        """Where a figure, label, balloon, face or the panel is painted; None if it is not."""
        element = self[name]
        return element[Cutout].rect if Cutout in element and self.explain(name) == "shown" else None

    @property
    def location(self) -> str:
        """The present location's name."""
        return self.world.single(Place).location

    def enter(self, location: str) -> None:
        """Go to a location. Any balloons are dropped, and its comment shows on a first visit."""
        locations.enter_location(self.world, location)

    def add_location(self, name: str, location: Location) -> None:
        """Add a location, or replace one other than the present one."""
        _refuse(location_faults(self.game, name, location))
        if name == self.location:
            raise HudError(f"{brief(name)} is the present location. Leave it before replacing it.")
        self.game.locations[name] = location

    def zone(self, name: str) -> Zone:
        """A zone of this location, with its flags as they are now."""
        return zones.find_zone(self.world, name)

    def set_zone(
        self,
        name: str,
        *,
        removed: bool | None = None,
        fixed: bool | None = None,
        locked: bool | None = None,
        open: bool | None = None,
    ) -> None:
        """Change a zone's flags as a script does: a lock does not stop `open`."""
        zones.set_flags(self.world, name, removed=removed, fixed=fixed, locked=locked, open=open)

    def target_at(self, position: Point) -> str | None:
        """The zone or labelled figure at a virtual position."""
        return zones.target_at(self.world, whole_pair(position, "A position"))

    def take(self, zone: str) -> bool:
        """Pick up a GET zone's item. False if it is fixed or gone, or the inventory is full."""
        return zones.take_item(self.world, zone)

    def use_door(self, zone: str) -> bool:
        """Open or close a DOOR zone. False if it is locked."""
        return zones.toggle_door(self.world, zone)

    def put(self, figure: str | Figure, position: Point, *, masked: bool = False) -> None:
        """Stamp a figure's frame on the background, until the location is entered again."""
        x, y = whole_pair(position, "A position", -FARTHEST, FARTHEST)
        found = figure if isinstance(figure, Figure) else self.figure(figure)
        pose = pose_of(self.game, current_location(self.world), "to put", found)
        put_picture(self.world, pose.picture, x, y, masked)

    def figure(self, name: str) -> Figure:
        """A figure, whose fields the host may assign."""
        return locations.find_figure(self.world, name)

    def add_figure(self, name: str, figure: Figure) -> None:
        """Add a copy of a figure, which stays from location to location."""
        locations.add_figure(self.world, name, figure)

    def remove_figure(self, name: str) -> None:
        """Take a figure away, or raise a HudError if there is none of that name."""
        self.figure(name)
        self.world.delete_entity(self[name])

    def move_figure(self, name: str, position: Point, frame: int | None = None) -> None:
        """Set a figure's top-left corner, and its frame. A bad value changes nothing."""
        figure, (x, y) = self.figure(name), whole_pair(position, "A position")
        moved = replace(figure, x=x, y=y, frame=figure.frame if frame is None else frame)
        check_figure(self.game, current_location(self.world), name, moved)
        figure.x, figure.y, figure.frame = x, y, whole(moved.frame, "A frame")

    @property
    def busy(self) -> bool:
        """Set this while the player walks or acts: it hides the label."""
        return self.world.single(Hover).busy

    @busy.setter
    def busy(self, busy: bool) -> None:
        self.world.single(Hover).busy = bool(busy)

    @property
    def pointer_drawn(self) -> bool:
        """Whether the HUD draws the arrow and the held item."""
        return self.world.single(Hover).pointer_drawn

    @pointer_drawn.setter
    def pointer_drawn(self, drawn: bool) -> None:
        self.world.single(Hover).pointer_drawn = bool(drawn)

    @property
    def play_stopped(self) -> bool:
        """Whether a slide, a balloon, a fade or the inventory is up, so that scripts must wait."""
        return bool(interruption(self.world)) or super().play_stopped

    @property
    def items(self) -> tuple[str, ...]:
        """What the player carries, in the panel's order."""
        return tuple(self.world.single(Inventory).items)

    @property
    def held(self) -> str | None:
        """The verb or item on the pointer."""
        return self.world.single(Inventory).held

    @held.setter
    def held(self, item: str | None) -> None:
        inventory.hold_item(self.world, item)

    def add_item(self, item: str) -> bool:
        """False if the inventory is full."""
        return inventory.add_item(self.world, item)

    def drop_item(self, item: str) -> bool:
        """False if it is not carried."""
        return inventory.drop_item(self.world, item)

    def say(self, text: str, face: str | None = None, mood: int = 0) -> None:
        """Queue a speech, with frame `mood & 15` of a face. `mood & 16` turns the tail left."""
        dialogue.queue_page(self.world, Page("speech", (text,), (_mood(mood),), face))

    def ask(self, answers: Sequence[str], moods: Sequence[int] | None = None) -> None:
        """Queue answers to choose from, each with a frame of the player's face."""
        # Not just any iterable: a choice is reported by its place, and a set has none.
        if not isinstance(answers, list | tuple) or not isinstance(moods, list | tuple | None):
            raise HudError(f"Give lists of texts and moods, not {brief(answers)}, {brief(moods)}.")
        frames = (0,) * len(answers) if moods is None else tuple(map(_mood, moods))
        face = dialogue.player_face(self.world)
        dialogue.queue_page(self.world, Page("answers", tuple(answers), frames, face))

    def describe(self, text: str, detail: str | None = None) -> None:
        """Queue the player's description of something, with a sheet that shows it close up."""
        face = dialogue.player_face(self.world)
        dialogue.queue_page(self.world, Page("description", (text,), face=face, detail=detail))

    def examine(self, zone: str) -> bool:
        """Describe a zone by its own text and detail. False if it has neither."""
        found = self.zone(zone)
        has_description = bool(found.text) or found.detail is not None
        if has_description:
            self.describe(found.text or found.label, found.detail)
        return has_description

    def comment(self, text: str, *, ending: bool = False) -> None:
        """Queue a location comment over grey, or the game's ending over the true colours."""
        dialogue.queue_page(self.world, Page("ending" if ending else "comment", (text,)))

    def choose(self, answer: int) -> None:
        """Choose an answer as a click on it would, for hosts with keys or a pad."""
        dialogue.choose_answer(self.world, self.frame, whole(answer, "An answer's number"))

    def show_slide(self, name: str, *, until_click: bool = True) -> None:
        """Cover the scene. A menu passes False: its clicks are reported, and `dismiss` ends it."""
        dialogue.show_slide(self.world, name, until_click)

    def dismiss(self) -> bool:
        """Take away the slide, or else a balloon that needs no answer. False if there is none."""
        return dialogue.dismiss(self.world, self.frame)

    def explain(self, name: str) -> str:
        reason = locations.why_absent(self.world, name) if isinstance(name, str) else ""
        return f"hidden: {reason}" if reason else super().explain(name)

    def owns_input(self, action: str) -> bool:
        return (action == CLICK and self.play_stopped) or super().owns_input(action)

    def check_save(self, elements: SavedElements) -> None:
        check_elements(elements, self.game)

    def after_restore(self) -> None:
        locations.fit_to_location(self.world)
        self._paint()

    def replaying(self, version: int) -> AbstractContextManager[None]:
        spawn_choices(self, self.game.style)  # A recording of version 1 has none.
        return super().replaying(version)

    def _paint(self) -> None:
        for paint in PAINTERS:
            paint(self.world, self.frame)


def _refuse(faults: list[str]) -> None:
    if faults:
        raise HudError(faults[0])


def _mood(mood: int) -> int:
    return whole(mood, "A mood", 0, 255)
