"""The facade: it turns a host's calls into changes to components, and holds no rule."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from random import Random
from typing import Self, get_args

import pygame

from ecs_hud.arguments import checked_text, whole
from ecs_hud.components.redguard import (
    BiosClock,
    ColdStartClock,
    Inventory,
    Logbook,
    Offer,
    Player,
    PlayerSeen,
    Powerups,
    Screens,
    Settings,
    Subtitles,
    Topic,
    TopicMenu,
)
from ecs_hud.components.redguard.screens import ScreenName
from ecs_hud.ecs.events import SettingChanged
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.formats.files import PathLike
from ecs_hud.formats.redguard.rtx import Speech
from ecs_hud.geometry import Point
from ecs_hud.hud import Hud
from ecs_hud.kits.redguard import version_1
from ecs_hud.kits.redguard.art import LoadingPictures, load_hud_art, load_screen_art, offer_map_art
from ecs_hud.kits.redguard.elements import spawn_elements
from ecs_hud.kits.redguard.install import BUNDLED, SETTING_SECTIONS, Install
from ecs_hud.kits.redguard.keys import bind_keys
from ecs_hud.kits.redguard.original_saves import read_slot
from ecs_hud.kits.redguard.saves import check_elements
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems import scale_ticks
from ecs_hud.systems.redguard import (
    SYSTEMS,
    activation,
    examine,
    extras,
    inventory,
    item_use,
    loading,
    logbook,
    powerups,
    screens,
    sessions,
    subtitles,
    topic_menu,
)
from ecs_hud.systems.redguard.tables import SCREEN_HEIGHT, SCREEN_WIDTH
from ecs_hud.systems.redguard.ticks import scale_ticks_from_cold, steady_clock

_DISPLAY_RATE = 60
_MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_PRESSES = (pygame.KEYDOWN, pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class RedguardHud(Hud):
    """Redguard's 2D overlay. With no arguments, it uses the bundled art.

    Args:
        folder: any folder of the game; see `from_install`, which also keeps settings.
        cold_start: derive ticks as the original does, which makes its first second run fast.
        encoding: the code page of a localised edition's text.
        engine_build: whose rules subtitles follow: 1, retail's, or 5, the demo's.
    """

    kit = "redguard"

    def __init__(
        self,
        folder: PathLike | None = None,
        *,
        cold_start: bool = False,
        encoding: str = "cp437",
        engine_build: int | None = None,
    ) -> None:
        self._install = files = Install(BUNDLED if folder is None else folder, encoding)
        tables = files.tables(engine_build)
        super().__init__(
            (SCREEN_WIDTH, SCREEN_HEIGHT),
            mode="stretch",
            systems=SYSTEMS,
            clock=steady_clock(tables),
            frames_per_second=_DISPLAY_RATE,
        )
        self.assets.provide(tables)
        self.strings.set_originals(files.strings)
        load_hud_art(self.assets, files)
        load_screen_art(self.assets, files)
        offer_map_art(self.assets, files)
        self._loading_pictures = LoadingPictures(self.assets, files)
        self._mouse_actions = bind_keys(self.controls, files.keys)
        world = files.worlds.integer("world", "start_world", 0)
        carried = inventory.starting_inventory(self.frame), Powerups(), Logbook()
        self.spawn("player", Player(world=world), PlayerSeen(world=world), *carried)
        session = self.spawn("session", files.settings(), BiosClock(), Screens(), saved=False)
        spawn_elements(self, files)
        #: Whether F8, Tab and F7 are kept in SYSTEM.INI. The bundled one is never written.
        self.write_settings = False
        if files.folder.resolve() != BUNDLED.resolve():
            self.subscribe(self._keep_setting)
        if cold_start:
            self.world.add_component(session, ColdStartClock())
            self.systems.replace(scale_ticks, scale_ticks_from_cold)

    @classmethod
    def from_install(
        cls,
        folder: PathLike,
        write_settings: bool = True,
        *,
        cold_start: bool = False,
        encoding: str = "cp437",
        engine_build: int | None = None,
    ) -> Self:
        """Open the game's own files. F8, Tab and F7 write SYSTEM.INI, unless you say not.

        Raises:
            HudError: a file is missing, cut short or inconsistent.
        """
        hud = cls(folder, cold_start=cold_start, encoding=encoding, engine_build=engine_build)
        hud.write_settings = write_settings
        return hud

    @property
    def player(self) -> Player:
        """What the host tells the HUD of the player."""
        return self.world.single(Player)

    @property
    def settings(self) -> Settings:
        """The player's settings, at first as SYSTEM.INI has them."""
        return self.world.single(Settings)

    def new_game(self) -> None:
        """Rebuild the inventory, and empty the power-up slots and the logbook."""
        sessions.new_game(self.world, self.frame)

    def import_save(self, path: PathLike) -> None:
        """Take the HUD's state from one of the original's save slots, or raise a HudError."""
        save, entries = read_slot(path, self._install)
        try:
            sessions.import_save(self.world, self.frame, save, entries)
        except HudError as error:
            raise HudError(f"{path} does not fit this install. {error}") from error

    @property
    def selected_item(self) -> int | None:
        """The active item's ID, or None."""
        return self._inventory.selected

    def item_count(self, item: int) -> int:
        """How many of an item the player has."""
        return self._inventory.counts.get(self._known(item), 0)

    def add_item(self, item: int, count: int = 1) -> None:
        """Give the player an item, within ITEM.INI's limits and by its lists."""
        inventory.add_item(self._inventory, self.frame, self._known(item), whole(count, "A count"))

    def drop_item(self, item: int, count: int = 1) -> None:
        """Take some of an item away, and whatever ITEM.INI's lists remove with it."""
        inventory.drop_item(self._inventory, self.frame, self._known(item), whole(count, "A count"))

    def select_item(self, item: int) -> None:
        """Make an item the active one. The next frame moves off one that is not owned."""
        inventory.select_item(self._inventory, self.frame, self._known(item))

    def use_item(self, item: int) -> None:
        """Use an item if it is owned and the player is free to, which gives an `ItemUsed`."""
        item_use.use_item(self.world, self.frame, self._known(item))

    def examine(self, item: int, *, caption: bool = True) -> None:
        """Caption a 3D view that a script has opened, until `end_examine`."""
        examine.start_examine(self.world, self.frame, self._known(item), bool(caption))

    def end_examine(self, *, close_inventory: bool = False) -> None:
        """Say that the 3D view has closed. In the inventory, its keys do that too."""
        examine.end_examine(self.world, self.frame)
        if close_inventory and self.screen == "inventory":
            self.screen = None

    @property
    def examined_item(self) -> int | None:
        """The ID of the item whose 3D view is open, or None."""
        return examine.examined_item(self.world)

    def activate(
        self,
        label: str,
        owner: object = None,
        *,
        special: bool = False,
        torch: bool = False,
        on_rope_or_ledge: bool = False,
    ) -> bool:
        """Offer a prompt; call it before each `update`. Returns whether the player took it.

        Args:
            owner: your object. Once it fires, only that may offer, until it deactivates.
            special: whether the gremlin can activate it.
            torch: whether it needs a burning torch, which refuses every other prompt.
            on_rope_or_ledge: whether the object itself is on one, which refuses the prompt.
        """
        checked_text(label, "A label")
        if on_rope_or_ledge:
            return False
        offer = Offer(label.lower(), _token(owner))
        return activation.activate(self.world, self.frame, offer, special, torch)

    def deactivate(self, owner: object = None) -> None:
        """End the hold-off after an activation, and free it if this is its owner."""
        activation.deactivate(self.world, _token(owner))

    def show_bitmap(self, id: int, frame: int) -> None:
        """Show a power-up. An id other than 0 or 1, or a frame that is not there, is a HudError."""
        powerups.show_bitmap(self.world, self.frame, id, frame)

    def unshow_bitmap(self, id: int) -> None:
        """Empty the first power-up slot that has this id."""
        powerups.unshow_bitmap(self.world, id)

    def show_extra(self, slot: int, sheet: str, frame: int, position: Point) -> None:
        """Fill slot 1 or 2, which are drawn over the active item, with a frame of any sheet."""
        extras.show_extra(self.world, slot, sheet, frame, position)

    def hide_extra(self, slot: int) -> None:
        """Empty slot 1 or 2."""
        extras.hide_extra(self.world, slot)

    def add_log(self, label: str) -> None:
        """Write a label's text in the logbook, unless it is there already."""
        logbook.add_log(self.world, self.frame, label)

    def say(self, label: str, *, by_player: bool = False, distance: float = 0) -> int | None:
        """Start a subtitle. Returns its slot; None if it is too far away or no slot is free."""
        distance = whole(distance, "A distance")
        return subtitles.say(self.world, self.frame, label, by_player, distance)

    def is_saying(self, slot: int | None) -> bool:
        """Whether a slot from `say` is still taken."""
        return slot is not None and whole(slot, "A slot") in self.world.single(Subtitles).slots

    def stop_saying(self, slot: int | None = None) -> None:
        """End the subtitle in one slot, as when its clip is cut off; by default, all of them."""
        subtitles.stop_saying(self.world, None if slot is None else whole(slot, "A slot"))

    def speech(self, label: str) -> Speech | None:
        """A label's clip, for the host to play; None if it has none."""
        label = require_known(
            "string label", subtitles.spoken_label(self.assets, label), self.strings
        )
        return self._install.rtx.speech(label) if label in self._install.rtx else None

    def open_topics(self, topics: Iterable[Topic]) -> None:
        """Show the dialogue menu until the player chooses, which gives a `TopicChosen`."""
        topic_menu.open_menu(self.world, self.frame, topics)

    def close_topics(self) -> None:
        """Close the dialogue menu with no choice."""
        self.world.single(TopicMenu).is_open = False

    @property
    def topics_open(self) -> bool:
        """Whether the dialogue menu is showing."""
        return self.world.single(TopicMenu).is_open

    @property
    def screen(self) -> ScreenName | None:
        """The open modal screen: "inventory", "logbook", "map" or None. Set it to open or close."""
        return self.world.single(Screens).open

    @screen.setter
    def screen(self, name: ScreenName | None) -> None:
        if name is not None:
            require_known("screen", name, get_args(ScreenName))
        screens.open_screen(self.world, self.frame, name)

    @property
    def play_stopped(self) -> bool:
        """Whether the game should stand still for a screen, or for the key that closed it."""
        return self.world.single(Screens).stops_play or super().play_stopped

    def start_loading(self, world: int, *, fade: bool = False) -> None:
        """Show the loading screen of the world that comes next, and stop play.

        Args:
            fade: fade the picture in and out, and then the world in, as a new game does.
        """
        world, pictures = whole(world, "A world"), self._loading_pictures
        # Seeded by the time played, so that the same input gives the same pixels.
        sprite = pictures.sprite(world, Random(self.world.single(BiosClock).seconds))
        loading.start_loading(self.world, self.frame, sprite, pictures.red(world), bool(fade))

    def show_progress(self, share: float) -> None:
        """Move the loading bar on to a share from 0 to 1. It never falls, and NaN is ignored."""
        try:
            share = float(min(share, 1)) if share > 0 else 0.0
        except (TypeError, ValueError, ArithmeticError):
            raise HudError(f"Progress is a number from 0 to 1, not {brief(share)}.") from None
        loading.set_progress(self.world, share)

    def end_loading(self) -> None:
        """Take the loading screen away: at once, or by the fade that `start_loading` asked for."""
        loading.end_loading(self.world)

    @property
    def loading(self) -> bool:
        """Whether the loading screen is up."""
        return self.world.single(Screens).loading

    def fade_out(self) -> None:
        """Fade everything to black over 22 ticks."""
        loading.fade_to(self.world, loading.BLACK)

    def fade_in(self) -> None:
        """Fade back from black."""
        loading.fade_to(self.world, 0)

    @property
    def fading(self) -> bool:
        """Whether a fade has yet to finish."""
        return loading.is_fading(self.world)

    def handle_event(self, event: pygame.event.Event) -> bool:
        is_owned = super().handle_event(event)
        # The original sees a mouse button for one update, on its release.
        released = event.type == pygame.MOUSEBUTTONUP
        actions = self._mouse_actions.get(event.button, []) if released else []
        is_button = released and event.button in _MOUSE_BUTTONS
        if self.screen == "map" and (is_button or event.type in _PRESSES):
            actions = [*actions, "any_key"]
        for action in actions:
            self.press(action)
            self.release(action)
        return is_owned or any(map(self.owns_input, actions))

    def owns_input(self, action: str) -> bool:
        in_menu = self.topics_open and action in ("up", "down", "use")
        return self.screen is not None or self.loading or in_menu or super().owns_input(action)

    def check_save(self, elements: SavedElements) -> None:
        check_elements(elements, self.frame)

    def after_restore(self) -> None:
        sessions.end_passing_things(self.world, self.frame)

    @contextmanager
    def replaying(self, version: int) -> Iterator[None]:
        writes, self.write_settings = self.write_settings, False
        try:
            with version_1.replaying(self) if version == 1 else nullcontext():
                yield
        finally:
            self.write_settings = writes

    @property
    def _inventory(self) -> Inventory:
        return self.world.single(Inventory)

    def _known(self, item: int) -> int:
        return inventory.known_item(self.frame, item)

    def _keep_setting(self, event: object) -> None:
        if not (self.write_settings and isinstance(event, SettingChanged)):
            return
        if event.setting in SETTING_SECTIONS:
            self._install.write_setting(event.setting, event.value)


def _token(owner: object) -> int | None:
    """A number that stands for the host's object, since components hold only plain data."""
    try:
        return None if owner is None else owner if type(owner) is int else hash(owner)
    except TypeError:
        return id(owner)
