"""The layouts of one HUD, each over the last. Every change to them is all or nothing."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.sheet import Sheet
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, blamed_on, warn
from ecs_hud.formats.files import PathLike, as_path
from ecs_hud.formats.watching import FileWatch
from ecs_hud.persist.layouts.declarations import Declaration, merge
from ecs_hud.persist.layouts.document import Layout, read_layout
from ecs_hud.persist.layouts.elements import Applied, ElementChange, is_game_state
from ecs_hud.persist.layouts.fonts import chain_fonts
from ecs_hud.persist.layouts.overriding import Overriding
from ecs_hud.persist.layouts.references import References, check_not_misspelt
from ecs_hud.persist.saves import SavedElements, SaveKeeper
from ecs_hud.persist.saves.plan import NO_SET_UP
from ecs_hud.render.output import Output


@dataclass(slots=True)
class _Layer:
    layout: Layout
    #: None if it is not to be reloaded.
    watch: FileWatch | None
    #: Whether its files hold something other than `layout`.
    stale: bool = False


class LayoutStack:
    """Applies what differs between what the files said and what they say, and nothing else.

    Args:
        fixed_screen: refuse another screen size, as for a kit whose rules count on theirs.
        check_state: the kit's check of a save, for mods that change its components.
    """

    def __init__(
        self,
        world: World,
        saves: SaveKeeper,
        output: Output,
        fixed_screen: bool,
        check_state: Callable[[SavedElements], None],
    ) -> None:
        self._world, self._saves, self._output = world, saves, output
        self._fixed_screen, self._check_state = fixed_screen, check_state
        self._layers: dict[Path, _Layer] = {}
        self._applied: dict[str, Applied] = {}
        self._sheets, self._fonts, self._strings = Overriding(), Overriding(), Overriding()
        self._screen, self._viewport = Overriding(), Overriding()

    def load(self, path: PathLike, watch: bool) -> None:
        """Lay a file over the others, or read it again in its place if it is one of them."""
        key, files = as_path(path).absolute(), FileWatch()
        layout = read_layout(Path(path), self._saves.registry, files)
        try:
            self._apply({key: layout})
        except HudError as error:
            if str(error).startswith(str(layout.path)):
                raise
            raise HudError(f"{path} does not fit the other layouts. {error}") from error
        self._layers[key] = _Layer(layout, files if watch else None)

    def reload(self) -> bool:
        """Apply the watched files that have changed. A wrong one is a warning, once."""
        touched = [one for one in self._layers.values() if one.watch and one.watch.changed()]
        if not touched:
            return False
        for layer in touched:
            layer.stale = True
        try:
            fresh = {
                path: read_layout(path, self._saves.registry, layer.watch or FileWatch())
                for path, layer in self._layers.items()
                if layer.stale
            }
            self._apply(fresh)
        except HudError as error:
            warn(f"{error} The last good layout stays in use.")
            return False
        for path, layout in fresh.items():
            self._layers[path].layout, self._layers[path].stale = layout, False
        return True

    def _apply(self, fresh: Mapping[Path, Layout]) -> None:
        known = {path: layer.layout for path, layer in self._layers.items()}
        layouts = list((known | dict(fresh)).values())
        assets = self._world.assets
        own_sheets, own_fonts = (
            self._sheets.beneath(assets.sheets),
            self._fonts.beneath(assets.fonts),
        )
        sheets = _layered_sheets(own_sheets, layouts)
        fonts = chain_fonts(own_fonts, [layout.fonts for layout in layouts])
        screen = self._checked_screen(layouts)
        coming = Assets()
        coming.sheets, coming.fonts = own_sheets | sheets, own_fonts | fonts
        changes, deleted = self._plan_elements(layouts, list(fresh.values()), coming)

        if self._sheets.apply(assets.sheets, sheets) | self._fonts.apply(assets.fonts, fonts):
            assets.revision += 1
        strings = {label: text for layout in layouts for label, text in layout.strings.items()}
        assets.strings.revision += self._strings.apply(assets.strings.overrides, strings)
        self._apply_view(screen, layouts)
        self._apply_elements(changes, deleted)

    def _checked_screen(self, layouts: list[Layout]) -> dict[str, tuple[int, int]]:
        size = self._world.screens[self._output.name]
        for layout in layouts:
            if self._fixed_screen and layout.screen not in (None, size):
                raise HudError(
                    f"{layout.path}: screen.size: this kit's screen is {size[0]}x{size[1]}, "
                    "and cannot be changed. Remove the key."
                )
        given = [layout.screen for layout in layouts if layout.screen]
        return {"size": given[-1]} if given else {}

    def _plan_elements(
        self, layouts: list[Layout], fresh: list[Layout], assets: Assets
    ) -> tuple[dict[str, ElementChange], list[str]]:
        world, applied, where = self._world, self._applied, str(fresh[0].path)
        existing = dict.fromkeys(
            name for name in world if name not in applied or not applied[name].created
        )
        for layout in layouts:
            if any(layout is one for one in fresh):
                kept = dict.fromkeys(name for name in layout.elements if name in applied)
                check_not_misspelt(layout.elements, existing | kept)
            existing |= dict.fromkeys(layout.elements)
        merged = merge(layout.elements for layout in layouts)
        dropped = [name for name in applied if name not in merged]
        deleted = [name for name in dropped if applied[name].created]
        merged |= {name: Declaration(where) for name in dropped if not applied[name].created}
        changes = {
            name: ElementChange(world, name, declaration, applied.get(name))
            for name, declaration in merged.items()
        }
        references = References(world, assets, changes, deleted)
        for change in changes.values():
            references.check(change)
        references.check_art_stays(where)
        if any(is_game_state(kind) for one in changes.values() for kind in one.after.overrides):
            with blamed_on(where):
                self._check_state(self._as_saved(references.parts))
        return changes, deleted

    def _as_saved(self, elements: Mapping[str, Mapping[type, object]]) -> SavedElements:
        saved = SavedElements()
        for name, parts in elements.items():
            set_up = self._saves.set_ups.get(name, NO_SET_UP)
            saved[name] = {kind: part for kind, part in parts.items() if set_up.saves(kind)}
        return saved

    def _apply_view(self, screen: Mapping[str, object], layouts: list[Layout]) -> None:
        current = {"size": self._world.screens[self._output.name]}
        if self._screen.apply(current, screen):
            self._output.set_screen(current["size"])
        settings = dataclasses.asdict(self._output.viewport)
        wanted = {key: value for layout in layouts for key, value in layout.viewport.items()}
        self._viewport.apply(settings, wanted)
        for key, value in settings.items():
            setattr(self._output.viewport, key, value)

    def _apply_elements(self, changes: Mapping[str, ElementChange], deleted: list[str]) -> None:
        world = self._world
        for name in deleted:
            self._saves.set_ups.pop(name, None)
            if name in world:
                world.delete_entity(world[name])
        for name, change in changes.items():
            change.apply()
            after = change.after
            self._saves.declare(name, after.declared.values(), after.overrides, after.created)
        self._applied = {name: change.after for name, change in changes.items()}
        made = (name for name, applied in self._applied.items() if applied.created)
        world.reorder(world[name] for name in made if name in world)


def _layered_sheets(own: Mapping[str, Sheet], layouts: list[Layout]) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for layout in layouts:
        for name, entry in layout.sheets.items():
            sheets[name] = entry.over(sheets.get(name) or own.get(name, Sheet()))
    return sheets
