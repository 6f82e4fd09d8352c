"""The layouts of one HUD, each over the last. Every change to them is all or nothing."""

import dataclasses
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.sheet import Sheet
from ecs_hud.assets.translation import Language
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, blamed_on, unknown, warn
from ecs_hud.formats.files import PathLike, as_path
from ecs_hud.formats.watching import FileWatch
from ecs_hud.output import Output
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.layouts.document import Layout, read_layout
from ecs_hud.persist.layouts.elements import Field
from ecs_hud.persist.layouts.fonts import chain_fonts
from ecs_hud.persist.layouts.laid import LaidElements
from ecs_hud.persist.layouts.overriding import Overriding
from ecs_hud.persist.layouts.samples import Samples
from ecs_hud.persist.layouts.templates import lay_templates
from ecs_hud.persist.saves import SavedElements, SaveKeeper


@dataclass(slots=True)
class _Layer:
    layout: Layout
    #: None if it is not to be reloaded.
    watch: FileWatch | None
    #: The number of the newest entity when it was first loaded. Its elements come after that one.
    follows: int
    #: Whether its files hold something other than `layout`.
    stale: bool = False
    #: The last value that it gave each field, even one that it no longer gives.
    said: dict[tuple[str, type, str], Any] = dataclasses.field(default_factory=dict)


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
        self._fixed_screen = fixed_screen
        self._layers: dict[Path, _Layer] = {}
        self._elements = LaidElements(world, saves, check_state)
        self._languages = Overriding()
        self._sheets, self._fonts, self._strings = Overriding(), Overriding(), Overriding()
        self._templates = Overriding()
        self.samples = Samples()
        self._screen, self._viewport = Overriding(), Overriding()

    def load(self, path: PathLike, watch: bool) -> None:
        """Lay a file over the others, or read it again in its place if it is one of them."""
        key, files = self._key(path), FileWatch()
        layout = read_layout(Path(path), self._saves.registry, files)
        layer = self._layers.get(key) or _Layer(layout, None, self._elements.newest())
        try:
            self._apply(self._layers | {key: layer}, {key: layout})
        except HudError as error:
            if str(error).startswith(str(layout.path)):
                raise
            raise HudError(f"{path} does not fit the other layouts. {error}") from error
        layer.watch = files if watch else None

    def unload(self, path: PathLike) -> None:
        """Take a file away, and undo all that it did."""
        key = self._key(path)
        if key not in self._layers:
            raise unknown("layout", str(key), map(str, self._layers))
        with blamed_on(f"{path} cannot be unloaded"):
            self._apply({other: one for other, one in self._layers.items() if other != key}, {})
        self.forget_dropped()

    def forget_dropped(self) -> None:
        """Let what files have stopped saying start afresh if they say it again."""
        self._elements.forget_dropped()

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
            self._apply(self._layers, fresh)
        except HudError as error:
            warn(f"{error} The last good layout stays in use.")
            return False
        return True

    def _key(self, path: PathLike) -> Path:
        """A file's key among the layers, however its path is spelt."""
        given = as_path(path).absolute()
        real = os.path.realpath(given)
        return next((key for key in self._layers if os.path.realpath(key) == real), given)

    def _apply(self, layers: dict[Path, _Layer], fresh: Mapping[Path, Layout]) -> None:
        layouts = [fresh.get(path, layer.layout) for path, layer in layers.items()]
        assets = self._world.assets
        own_sheets, own_fonts = (
            self._sheets.beneath(assets.sheets),
            self._fonts.beneath(assets.fonts),
        )
        sheets = _layered_sheets(own_sheets, layouts)
        fonts = chain_fonts(own_fonts, [layout.fonts for layout in layouts])
        screen = self._checked_screen(layouts)
        coming = Assets()
        coming.offered = assets.offered
        coming.sheets, coming.fonts = own_sheets | sheets, own_fonts | fonts
        own_templates = self._templates.beneath(assets.templates)
        given = [layout.templates for layout in layouts]
        templates = lay_templates(own_templates, given, self._world, coming)
        edited = _edited(layers.values(), layouts)
        unloaded = next((one.layout for at, one in self._layers.items() if at not in layers), None)
        changes = self._elements.plan(layouts, list(fresh.values()), edited, coming, unloaded)

        if self._sheets.apply(assets.sheets, sheets) | self._fonts.apply(assets.fonts, fonts):
            assets.revision += 1
        strings = {label: text for layout in layouts for label, text in layout.strings.items()}
        assets.strings.revision += self._strings.apply(assets.strings.overrides, strings)
        self._templates.apply(assets.templates, templates)
        self.samples.lay(layout.samples for layout in layouts)
        languages = _layered_languages(self._languages.beneath(assets.strings.languages), layouts)
        assets.strings.revision += self._languages.apply(assets.strings.languages, languages)
        self._apply_view(screen, layouts)
        for layer, layout in zip(layers.values(), layouts, strict=True):
            if any(layout is one for one in fresh.values()):
                layer.layout, layer.stale = layout, False
                layer.said |= _fields_given(layout)
        self._layers = layers
        self._elements.apply(changes, [(one.follows, one.layout) for one in layers.values()])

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

    def _apply_view(self, screen: Mapping[str, object], layouts: list[Layout]) -> None:
        current = {"size": self._world.screens[self._output.name]}
        if self._screen.apply(current, screen):
            self._output.set_screen(current["size"])
        settings = dataclasses.asdict(self._output.viewport)
        wanted = {key: value for layout in layouts for key, value in layout.viewport.items()}
        self._viewport.apply(settings, wanted)
        for key, value in settings.items():
            setattr(self._output.viewport, key, value)


def _fields_given(layout: Layout) -> dict[tuple[str, type, str], Any]:
    return {
        (name, kind, key): value
        for name, declaration in layout.elements.items()
        for kind, fields in declaration.parts.items()
        for key, value in (fields or {}).items()
    }


def _edited(layers: Iterable[_Layer], layouts: list[Layout]) -> dict[str, set[Field]]:
    """By element, the fields to which the topmost file that gives them gives a new value."""
    is_new = {
        place: place not in layer.said or not same(layer.said[place], value)
        for layer, layout in zip(layers, layouts, strict=True)
        for place, value in _fields_given(layout).items()
    }
    edited: dict[str, set[Field]] = {}
    for name, kind, key in filter(is_new.__getitem__, is_new):
        edited.setdefault(name, set()).add((kind, key))
    return edited


def _layered_sheets(own: Mapping[str, Sheet], layouts: list[Layout]) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for layout in layouts:
        for name, entry in layout.sheets.items():
            sheets[name] = entry.over(sheets.get(name) or own.get(name, Sheet()))
    return sheets


def _layered_languages(own: Mapping[str, Language], layouts: list[Layout]) -> dict[str, Language]:
    languages: dict[str, Language] = {}
    for layout in layouts:
        for name, language in layout.languages.items():
            languages[name] = language.over(languages.get(name) or own.get(name))
    return languages
