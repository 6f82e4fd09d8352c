"""The facade that a host holds."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any, Self

from ecs_hud.arguments import listed, whole, whole_pair
from ecs_hud.components import Clock
from ecs_hud.components.blupi.interface import ActionMenu, Display, Hover
from ecs_hud.components.blupi.layout import MAP, SCREEN, TICKS_PER_SECOND, VIEWPORT
from ecs_hud.components.blupi.world import Character, Level, TileAnimation
from ecs_hud.components.isometric import Fog, IsoCamera, IsoSprite
from ecs_hud.errors import HudError, unknown
from ecs_hud.formats.files import PathLike
from ecs_hud.geometry import Point
from ecs_hud.hud import Hud
from ecs_hud.kits.blupi import checks, levels
from ecs_hud.kits.blupi.checks import CheckedField
from ecs_hud.kits.blupi.elements import spawn_elements, spawn_spots, write_caption
from ecs_hud.kits.blupi.install import BUNDLED, Install, list_worlds
from ecs_hud.kits.blupi.saves import check_elements
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems import CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.blupi import RULES, animations, camera, selection, terrain
from ecs_hud.systems.isometric import projection_of

_CONTROLS = {
    "point": ("mouse_left",),
    "order": ("mouse_right",),
    "outlines": ("space",),
    **{f"scroll_{way}": (way,) for way in ("left", "right", "up", "down")},
}


class BlupiHud(Hud):
    """Planet Blupi's play screen, of 640x480 pixels. The game's own logic stays with the host.

    Args:
        folder: holds `image` and `data`. By default, our own tile set and islands.
        world: a file of that folder, or an absolute path. By default, the first level.
    """

    kit = "blupi"

    #: Whether the fog of war is on.
    fog = CheckedField[bool](MAP, Fog, "enabled")
    #: The level's count of 50 ms ticks, which water and effects follow.
    tick = CheckedField[int](MAP, Level, "tick")
    #: Hard skill: fires burn out sooner, and fog hides enemies from the minimap and the panel.
    hard = CheckedField[bool](MAP, Level, "hard")
    #: Whether objects are drawn as outlines.
    outlines = CheckedField[bool]("interface", Display, "outlines")
    #: Whether the pointer scrolls the map at the screen's edges.
    edge_scrolling = CheckedField[bool]("interface", Display, "edge_scrolling")
    #: The mark for the hovered cell, in place of the kit's choice.
    hover_icon = CheckedField[int | None]("interface", Display, "hover_icon")
    #: The tooltip's text, in place of the hovered thing's name.
    tooltip = CheckedField[str | None]("interface", Display, "tooltip")
    #: Cells, each with the mark that lies on it: 113 to 119.
    highlights = CheckedField[tuple[tuple[Point, int], ...]]("interface", Display, "highlights")
    #: A number to show in big digits.
    mission_number = CheckedField[int | None]("interface", Display, "mission_number")
    #: Any of "stop", "settings" and "save".
    disabled_buttons = CheckedField[tuple[str, ...]]("interface", Display, "disabled_buttons")

    def __init__(self, folder: PathLike | None = None, world: PathLike | None = None) -> None:
        super().__init__(
            SCREEN,
            mode="fit",
            clock=Clock(TICKS_PER_SECOND, longest_frame_seconds=0.25),
            systems=(scale_ticks, apply_bindings, *RULES, *CLOSING_SYSTEMS),
        )
        self._install = Install(BUNDLED if folder is None else folder, self.assets)
        self.register(Character, TileAnimation, IsoSprite)
        spawn_elements(self)
        for action, controls in _CONTROLS.items():
            self.controls.bind(action, *controls, owned=True)
        self.controls.bind("extend", "lshift", "rshift")
        self.controls.bind("cancel", "escape")
        self.controls.strict = True
        self.load_world(world)

    @classmethod
    def from_install(cls, folder: PathLike, world: PathLike | None = None) -> Self:
        """Open a world of the game at tick 0, on easy skill, with its own camera and fog."""
        return cls(folder, world)

    def worlds(self) -> list[str]:
        """The install's levels and saved games, as `load_world` takes them."""
        return list_worlds(self._install.folder)

    def load_world(self, world: PathLike | None, *, resume: bool = False) -> None:
        """Change level, unless the file is bad. `resume` takes a saved game's tick and skill."""
        levels.enter_level(self.world, self.frame, self._install.read_world(world), resume)

    @property
    def corner(self) -> Point:
        """The cell at the viewport's top left. It is kept within the game's limits."""
        return self[MAP][IsoCamera].corner

    @corner.setter
    def corner(self, cell: Point) -> None:
        camera.move_camera(self.world, whole_pair(cell, "The corner"))

    def center_on(self, cell: Point) -> None:
        """Move the camera so that a cell is in the middle, as far as the limits allow."""
        camera.center_camera(self.world, whole_pair(cell, "A cell"))

    def position_of(self, cell: Point) -> Point:
        """The top left of a cell's 60x30 box on the virtual screen."""
        x, y = projection_of(self[MAP]).position_of(whole_pair(cell, "A cell"))
        return x + VIEWPORT.x, y + VIEWPORT.y

    def cell_at(self, position: Point) -> Point:
        """The cell at a virtual position."""
        return camera.cell_under(self.world, whole_pair(position, "A position"))

    def tile_at(self, position: Point) -> Point:
        """The even cell of the tile at a virtual position."""
        on_map = camera.in_viewport(whole_pair(position, "A position"))
        return projection_of(self[MAP]).tile_at(on_map)

    @property
    def characters(self) -> dict[int, Character]:
        """The characters by record. Change one, and the picture follows."""
        return {one.record: one for one in selection.characters_of(self.world)}

    def add_character(self, cell: Point, **fields: Any) -> Character:
        """Add a `Character` with these fields, by default under the lowest free record."""
        given = {"record": levels.free_record(self.world), "cell": cell} | fields
        character = Character(**checks.checked_fields(Character, given))
        levels.spawn_character(self.world, character)
        return character

    def move_character(self, record: int, /, cell: Point, **fields: Any) -> None:
        """Put a character on a cell, standing still unless `fields` say otherwise."""
        character = levels.character_entity(self.world, record)[Character]
        if "record" in fields:
            raise HudError("A character keeps its record. Remove it, and add another.")
        checks.assign(character, {"cell": cell, "destination": None, "offset": (0, 0)} | fields)

    def remove_character(self, record: int) -> None:
        """Take a character out of the selection and the world."""
        entity = levels.character_entity(self.world, record)
        self.select(set(self.selected) - {record})
        self.world.delete_entity(entity)

    def select(self, records: Iterable[int]) -> None:
        """Select just these characters."""
        wanted = listed(records, "A selection")
        for record in wanted:
            levels.character_entity(self.world, record)
        selection.select(self.world, self.frame, wanted)

    @property
    def selected(self) -> tuple[int, ...]:
        """The records of the selected characters."""
        return selection.selected_records(self.world)

    @property
    def hovered_cell(self) -> Point | None:
        """The cell that the pointer was on in the last frame."""
        hover = self.world.single(Hover)
        return hover.cell if hover.spot.part == "map" else None

    @property
    def hovered_character(self) -> int | None:
        """The record of the character that the pointer was on in the last frame."""
        return self.world.single(Hover).character

    def tile(self, cell: Point) -> dict[str, int]:
        """The `floor`, `object`, `fire` and `worker` of a cell's tile."""
        index = terrain.tile_of(checks.checked_cell(cell))
        return {name: int(array[index]) for name, array in terrain.tile_arrays(self.world).items()}

    def set_tile(self, cell: Point, **values: int) -> None:
        """Change some of what `tile` gives. An object or a worker of -1 is none."""
        index, arrays = terrain.tile_of(checks.checked_cell(cell)), terrain.tile_arrays(self.world)
        if strangers := values.keys() - arrays.keys():
            raise unknown("part of a tile", min(strangers), arrays)
        numbers = {name: whole(value, name, -1, 32_767) for name, value in values.items()}
        for name, number in numbers.items():
            arrays[name][index] = number

    def is_blocked(self, cell: Point) -> bool:
        """Whether an object, a fire or the world's border fills a cell."""
        return terrain.is_blocked(self.world, whole_pair(cell, "A cell"))

    def animate(self, cell: Point, **fields: Any) -> TileAnimation:
        """Start a `TileAnimation` with these fields, in place of any other on the tile."""
        given = {"cell": checks.checked_cell(cell)} | fields
        animation = TileAnimation(**checks.checked_fields(TileAnimation, given))
        animations.start_animation(self.world, animation)
        return animation

    def stop_animation(self, cell: Point) -> None:
        """End the animation on a cell's tile, if it has one."""
        animations.stop_animation(self.world, checks.checked_cell(cell))

    def open_menu(
        self, actions: Iterable[str], position: Point, disabled: Iterable[str] = ()
    ) -> None:
        """Offer actions for the cell at a virtual position. With none, close the menu."""
        fields = {
            "actions": listed(actions, "A menu's actions"),
            "disabled": listed(disabled, "A menu's disabled actions"),
            "position": position,
            "cell": self.cell_at(position),
        }
        checks.check_menu(ActionMenu(**checks.checked_fields(ActionMenu, fields)))
        checks.assign(self.world.single(ActionMenu), fields)

    @property
    def cursor(self) -> str | None:
        """The name of the cursor that is drawn at the pointer, "auto", or None."""
        return self.world.single(Display).cursor

    @cursor.setter
    def cursor(self, name: str | None) -> None:
        checks.check_cursor(name)
        self.world.single(Display).cursor = name

    def write(
        self, name: str, text: str, position: Point, font: str = "white", centered: bool = False
    ) -> None:
        """Show a caption of your own, spaced as the game does, in place of any of that name."""
        at = whole_pair(position, "A position")
        write_caption(self.world, f"caption_{name}", str(text), at, font, centered)

    def owns_input(self, action: str) -> bool:
        is_closing_menu = action == "cancel" and bool(self.world.single(ActionMenu).actions)
        return is_closing_menu or super().owns_input(action)

    def replaying(self, version: int) -> AbstractContextManager[None]:
        spawn_spots(self)  # A recording of version 1 has none.
        return super().replaying(version)

    def check_save(self, elements: SavedElements) -> None:
        check_elements(elements)
        self._install.check_region(elements[MAP][Level].region)
