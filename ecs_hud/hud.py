"""The object that a host holds."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

import pygame

from ecs_hud.arguments import checked_text, whole, whole_pair
from ecs_hud.assets.stock_fonts import add_stock_fonts
from ecs_hud.assets.strings import Strings
from ecs_hud.binding.expressions import check_function
from ecs_hud.binding.paths import check_path
from ecs_hud.components import Clock
from ecs_hud.draw.projection import Mode, Viewport
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.outbox import Outbox
from ecs_hud.ecs.pacing import Pacer
from ecs_hud.ecs.schedule import Schedule, System
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity, World
from ecs_hud.errors import HudError, blamed_on, brief, require_known
from ecs_hud.formats.files import PathLike
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.input import Claims, Controls, Mouse
from ecs_hud.limits import MAX_FILE_BYTES, MAX_IMAGE_SIDE
from ecs_hud.output import Output
from ecs_hud.persist.codec.registry import is_hosts
from ecs_hud.persist.recording.internals import (
    LONGEST_UPDATE_SECONDS,
    MAX_STEP_TICKS,
    HudInternals,
    KitDefaults,
)
from ecs_hud.persist.saves import CLOCK, SavedElements, SaveKeeper
from ecs_hud.render.overlay import ByteOrder, Overlay
from ecs_hud.systems import BEFORE_BINDINGS, CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.binding.one_offs import spawn_copy
from ecs_hud.systems.binding.repeat import Repeater
from ecs_hud.systems.binding.templates import checked_template
from ecs_hud.systems.controls import claims, dismiss
from ecs_hud.systems.controls.dressing import Dresser
from ecs_hud.systems.controls.focus import focus_of, set_focus
from ecs_hud.systems.hierarchy import remove
from ecs_hud.systems.layout import refresh
from ecs_hud.systems.layout.display_list import DisplayEntry, explain

# What reads or writes a file is imported where it is used, so that a plain HUD starts sooner.
if TYPE_CHECKING:
    from ecs_hud.persist.layouts import LayoutStack
    from ecs_hud.persist.recording.recorder import Recording

STOCK_SYSTEMS = (scale_ticks, *BEFORE_BINDINGS, apply_bindings, *CLOSING_SYSTEMS)


class Hud:
    """A virtual screen of elements, the systems that run them, and the way to your surface.

    It owns no window, loop or clock. Keep each HUD on one thread.

    Args:
        size: the virtual screen, in which every position is given.
        mode: how that is laid over the output. See `Viewport`.
        systems: the whole schedule, for a kit that lists its own.
        clock: the game's tick rate; by default 60 a second.
        frames_per_second: the most frames that `update` runs; by default, one each call.
    """

    #: Names this kind of HUD in saves and recordings.
    kit: ClassVar[str] = "hud"

    def __init__(
        self,
        size: Size = (640, 480),
        *,
        mode: Mode = "edges",
        systems: Iterable[System] = STOCK_SYSTEMS,
        clock: Clock | None = None,
        frames_per_second: float | None = None,
    ) -> None:
        #: The elements and their components.
        self.world = World(whole_pair(size, "The virtual screen's size", 1, MAX_IMAGE_SIDE))
        #: The art, fonts, strings and game data that components name.
        self.assets = self.world.assets
        #: The rules of a frame, in run order.
        self.systems = Schedule(self.world, systems)
        for system in BEFORE_BINDINGS if apply_bindings in self.systems else ():
            if system not in self.systems:
                self.systems.add(system, before=apply_bindings)
        self._outbox = Outbox()
        #: What systems are given. Between frames it holds the input that the next will see.
        self.frame = Frame(assets=self.assets, emit=self._outbox.emit)
        #: Stops game time. Modal screens and hover go on.
        self.paused = False
        self._main = Output(self.world, MAIN_OUTPUT, mode)
        self._outputs = {MAIN_OUTPUT: self._main}
        self._mouse = Mouse(self.frame.input, self._main)
        #: Which keys and buttons give which actions.
        self.controls = Controls(self.frame.input, self._mouse)
        self._wants = functools.partial(claims.wants, self.world, self.frame)
        self.world.resource(Dresser)
        self.offer("prompt", self.controls.prompt)
        self._saves = SaveKeeper(self.world)
        self._pacer = Pacer(frames_per_second)
        self._recording: Recording | None = None
        add_stock_fonts(self.assets)
        self._defaults = KitDefaults(self.assets, (system.__name__ for system in STOCK_SYSTEMS))
        self.spawn(CLOCK, clock or Clock())

    def __init_subclass__(cls, **options: Any) -> None:
        """Have each of the library's kits note what it starts with, which recordings leave out."""
        super().__init_subclass__(**options)
        if "__init__" in vars(cls) and not is_hosts(cls):
            set_up = cls.__init__

            @functools.wraps(set_up)
            def set_up_kit(self: Hud, *args: Any, **kwargs: Any) -> None:
                set_up(self, *args, **kwargs)
                self._defaults = KitDefaults(self.assets, self.systems)

            cls.__init__ = set_up_kit  # type: ignore[method-assign]

    @classmethod
    def from_layout(
        cls,
        path: PathLike,
        *mods: PathLike,
        watch: bool = False,
        register: Iterable[type] = (),
        functions: Mapping[str, Callable[..., object]] | None = None,
    ) -> Self:
        """Make the HUD that a layout declares, with mods and string tables over it in order.

        Args:
            register: your own component types that the files name.
            functions: your own functions that their expressions call, as for `offer`.
        """
        hud = cls()
        hud.register(*register)
        for name, function in (functions or {}).items():
            hud.offer(name, function)
        for layer in (path, *mods):
            hud.load_layout(layer, watch)
        return hud

    def load_layout(self, path: PathLike, watch: bool = False) -> None:
        """Lay a layout, mod or string table over this HUD. A bad one changes nothing.

        Args:
            watch: have `reload_layouts` follow the file, and the art that it names.
        """
        self._layouts.load(path, watch)

    def unload_layout(self, path: PathLike) -> None:
        """Take a layout, mod or string table away, as a restart without it would. Play is kept.

        Raises:
            HudError: it is not loaded, or a file over it needs it. Nothing is changed.
        """
        self._layouts.unload(path)
        self._refresh_leniently()

    def reload_layouts(self) -> bool:
        """Apply the watched layouts that have changed on disk, keeping the state of play.

        Returns whether any was applied. A wrong one is a `HudWarning`, and the last good one stays.
        """
        if reloaded := self._layouts.reload():
            self._refresh_leniently()
        return reloaded

    def spawn(
        self,
        name: str,
        *components: object,
        saved: bool | Collection[type] = True,
        whole: bool = False,
    ) -> Entity:
        """Create an element. One made before the first frame is set-up, which no save undoes.

        Args:
            saved: False, or only some of its component types, leaves the rest out of saves.
            whole: the values given here are state of play too, for a load to bring back.
        """
        if not isinstance(saved, bool) and not (
            isinstance(saved, Collection) and all(isinstance(kind, type) for kind in saved)
        ):
            raise HudError(f"saved is True, False or some component types, not {brief(saved)}.")
        entity = self.world.spawn(name, *components)
        self._saves.note_spawn(entity, components, saved, whole)
        return entity

    def add_template(self, name: str, parts: Mapping[str, Iterable[object]]) -> None:
        """Add or replace a template: each part's components by its name, the root first."""
        checked_text(name, "A template's name")
        with blamed_on(f"Template {brief(name)}"):
            self.assets.templates[name] = checked_template(parts, self.assets.functions)

    def spawn_copy(self, template: str, /, **values: object) -> Entity:
        """Make one copy of a template, whose bindings can read these values. Returns its root."""
        return spawn_copy(self.world, self.frame, template, **values)

    def remove(self, name: str) -> None:
        """Delete an element, with its children and theirs."""
        remove(self.world, self.world[name])

    def __getitem__(self, name: str) -> Entity:
        """The element of that name. Index it by type for a component: `hud["hp"][Bar]`."""
        return self.world[name]

    def __contains__(self, name: object) -> bool:
        """Whether there is an element of that name."""
        return name in self.world

    def bind(self, name: str, source: object) -> None:
        """Let `Bind` paths that begin with `name` read this object, mapping or sequence."""
        if len(check_path(name)) > 1:
            raise HudError(f"A source's name has no dots, unlike {brief(name)}.")
        self.frame.sources.roots[name] = source

    def bind_samples(self) -> None:
        """Let the layouts' `[samples]` stand in for the sources that you do not bind."""
        self._layouts.samples.bind(self.frame.sources.roots)

    def offer(self, name: str, function: Callable[..., object]) -> None:
        """Let expressions, a mod's too, call a function. It is called in every frame."""
        check_function(name, function)
        self.assets.functions[name] = function

    def register(self, *kinds: type) -> None:
        """Let saves and layouts name dataclasses or enums that no element has held yet."""
        self._saves.registry.add(*kinds)

    @property
    def size(self) -> Size:
        """The virtual screen's size."""
        return self.world.screens[MAIN_OUTPUT]

    @property
    def strings(self) -> Strings:
        """The string table: `hud.strings[label] = "your own text"`."""
        return self.assets.strings

    def add_language(self, name: str, path: PathLike) -> None:
        """Read a string table or a gettext file as a language, or as more texts for one."""
        from ecs_hud.formats.languages import read_language

        self.strings.add_language(checked_text(name, "A language's name"), read_language(path))

    @property
    def language(self) -> str | None:
        """The language that labels are shown in; None for the HUD's own texts."""
        return self.strings.language

    @language.setter
    def language(self, name: str | None) -> None:
        self.strings.language = name

    def update(self, dt: float) -> None:
        """Let `dt` real seconds pass. NaN and negative time count as none."""
        try:
            seconds = float(min(dt, LONGEST_UPDATE_SECONDS)) if dt > 0 else 0.0
        except (TypeError, ValueError):
            raise HudError(f"update takes a number of seconds, not {brief(dt)}.") from None
        due = self._pacer.due(seconds)
        if due is not None:
            self._run_frame(due, None)

    def step(self, ticks: float = 1) -> None:
        """Run exactly one frame that is worth this many ticks."""
        whole(ticks, "ticks", 0, MAX_STEP_TICKS)
        self._run_frame(0.0, ticks)

    def handle_event(self, event: pygame.event.Event) -> bool:
        """Take in a pygame event. Returns True only if the HUD alone owns that input."""
        self._main.project()
        return self.controls.handle(event, Claims(self.owns_input, self._wants))

    def press(self, action: str) -> None:
        """Hold an action down. It acts in the next frame even if it is released first."""
        self.controls.press(action)

    def release(self, action: str) -> None:
        """Let an action go."""
        self.controls.release(action)

    def hover(self, position: Point | None) -> None:
        """Move the pointer to a virtual position, or take it away."""
        self._mouse.hover(position)

    def type_text(self, text: str) -> None:
        """Give the next frame some typed characters."""
        self.controls.type_text(text)

    @property
    def focus(self) -> str | None:
        """The name of the control that keys and pads work. With None they are the game's."""
        return focus_of(self.world)

    @focus.setter
    def focus(self, name: str | None) -> None:
        set_focus(self.world, name)

    @property
    def play_stopped(self) -> bool:
        """Whether the game should stand still, as a `Modal` that pauses is shown."""
        return claims.is_pausing(self.world)

    def take_events(self) -> list[Any]:
        """The frozen records that have been reported since the last call, oldest first."""
        return self._outbox.take()

    def subscribe(self, handler: Callable[[Any], object]) -> None:
        """Have `handler` called with each event too, outside the frame. It is held strongly."""
        self._outbox.subscribe(handler)

    def unsubscribe(self, handler: Callable[[Any], object]) -> None:
        """Stop calling a handler. One that is not subscribed is ignored."""
        self._outbox.unsubscribe(handler)

    @property
    def display_list(self) -> list[DisplayEntry]:
        """What is shown, back to front."""
        return self._main.display_list

    def explain(self, name: str) -> str:
        """Either "shown", or "hidden: " and the rule that hides the element."""
        entity = self.world[name]
        self._project()
        return explain(refresh(self.world), entity)

    @property
    def viewport(self) -> Viewport:
        """The main output's mode, HUD scale, safe area and width cap."""
        return self._main.viewport

    def resize(self, size: Size) -> None:
        """Set the output's size. `draw` does so when it needs to."""
        self._main.resize(size)

    def draw(self, surface: pygame.Surface) -> None:
        """Draw over any pygame surface."""
        self._main.draw(surface)
        self._mouse.note_surface(surface)

    def preload(self, surface: pygame.Surface) -> None:
        """Bake every frame of every sprite for this surface now, to avoid a stutter later."""
        self._main.preload(surface)

    def overlay(
        self,
        *,
        premultiplied: bool = False,
        bottom_up: bool = False,
        byte_order: ByteOrder = "RGBA",
    ) -> Overlay:
        """For GPU hosts: output-size pixels, and the rectangles changed since you last asked."""
        return self._main.overlay(
            premultiplied=premultiplied, bottom_up=bottom_up, byte_order=byte_order
        )

    def to_virtual(self, position: Point) -> Point:
        """Map an output position, such as the mouse's, to the virtual screen."""
        return self._main.to_virtual(position)

    def hit_test(self, position: Point) -> str | None:
        """The name of the topmost element at an output position."""
        return self._main.hit_test(position)

    def rect_of(self, name: str) -> Rect | None:
        """An element's rectangle in output pixels; None while it is hidden."""
        return self._main.rect_of(name)

    def output(self, name: str = MAIN_OUTPUT) -> Output:
        """An output by name, to draw on its own or to set its cache's limit."""
        return self._outputs[require_known("output", name, self._outputs)]

    def add_output(self, name: str, size: Size, mode: Mode = "fit") -> Output:
        """Add a further virtual screen, for the elements whose `Layer.output` names it."""
        if checked_text(name, "An output's name") in self._outputs:
            raise HudError(f"There is already an output called {brief(name)}. Choose another name.")
        Viewport(mode)
        self.world.screens[name] = whole_pair(size, "A virtual screen's size", 1, MAX_IMAGE_SIDE)
        self._outputs[name] = Output(self.world, name, mode)
        return self._outputs[name]

    def snapshot(self) -> dict[str, Any]:
        """The state as versioned data that TOML and JSON can hold, for your own save file."""
        from ecs_hud.persist.saves.snapshots import take_snapshot

        return take_snapshot(self._saves, self.kit)

    def restore(self, data: Mapping[str, Any]) -> None:
        """Return to a snapshot. A bad one raises a HudError and changes nothing."""
        self._restore(data, "The snapshot")

    def save(self, path: PathLike) -> None:
        """Write a snapshot as TOML, atomically."""
        from ecs_hud.formats.toml import write_toml
        from ecs_hud.persist.saves.snapshots import verify_snapshot

        snapshot = self.snapshot()
        where = f"{path} is not written, as it would not load"
        verify_snapshot(self._saves, snapshot, self.kit, where)
        write_toml(path, snapshot)

    def load(self, path: PathLike) -> None:
        """Restore from a file that `save` wrote. A bad one changes nothing, as in `restore`."""
        from ecs_hud.formats.toml import read_toml

        self._restore(read_toml(path, MAX_FILE_BYTES, exact=True), str(path))

    def record(self, path: PathLike) -> Recording:
        """Write all that this HUD is fed from now on to one file, for `testing.replay`.

        Use the result in a `with` block, or call its `stop`.
        """
        from ecs_hud.persist.recording.recorder import Recording

        if self._outbox.in_frame:
            raise HudError("A system cannot start a recording. Start it between frames.")
        if self._recording is not None:
            raise HudError("This HUD is being recorded already. Stop that recording first.")
        self._recording = Recording(path, self._internals(), self._forget_recording)
        return self._recording

    def owns_input(self, action: str) -> bool:
        """For kits to override: whether the host should ignore this action, or "text", now."""
        return self.controls.is_owned(action)

    def check_save(self, elements: SavedElements) -> None:
        """For kits to override: raise a HudError if these components must not be loaded."""

    def after_restore(self) -> None:
        """For kits to override: runs once a save has been loaded."""

    def before_frame(self) -> None:
        """For kits to override: runs before the systems, and may touch files, unlike them."""

    def replaying(self, version: int) -> contextlib.AbstractContextManager[None]:
        """For kits to override: the frames of a recording of this format version play inside it."""
        return contextlib.nullcontext()

    @functools.cached_property
    def _layouts(self) -> LayoutStack:
        from ecs_hud.persist.layouts import LayoutStack

        is_kit = self.kit != Hud.kit
        return LayoutStack(self.world, self._saves, self._main, is_kit, self.check_save)

    def _restore(self, data: object, where: str) -> None:
        from ecs_hud.persist.saves.snapshots import plan_load

        plan = plan_load(self._saves, data, self.kit, where)
        with blamed_on(where):
            self.check_save(plan.elements)
        self.world.resource(Repeater).clear()
        dismiss(self.world)
        plan.apply()
        self._layouts.forget_dropped()
        self.after_restore()
        plan.warn_of_left_out()
        self._refresh_leniently()

    def _refresh_leniently(self) -> None:
        self._project()
        refresh(self.world, lenient=True)

    def _project(self) -> None:
        for output in self._outputs.values():
            output.project()

    def _forget_recording(self) -> None:
        self._recording = None

    def _internals(self) -> HudInternals:
        return HudInternals(
            kit=self.kit,
            defaults=self._defaults,
            world=self.world,
            frame=self.frame,
            systems=self.systems,
            saves=self._saves,
            outputs=self._outputs,
            add_output=self.add_output,
            run_frame=self._replay_frame,
            replaying=self.replaying,
            takes_text=lambda: self.owns_input("text") or self._wants("text"),
        )

    def _replay_frame(self, real_seconds: float, stepped_ticks: float | None, paused: bool) -> None:
        self.paused = paused
        self._run_frame(real_seconds, stepped_ticks)

    def _run_frame(self, real_seconds: float, stepped_ticks: float | None) -> None:
        if self._outbox.in_frame:
            raise HudError("A system cannot call update or step on its own HUD.")
        self.before_frame()
        if self._saves.setting_up:
            self._saves.end_set_up()
        self._project()
        frame = self.frame
        frame.real_seconds, frame.stepped_ticks = real_seconds, stepped_ticks
        frame.paused, frame.output_size = self.paused, self._main.size
        if (recording := self._recording) is not None:
            recording._begin_frame()
        self._outbox.in_frame = True
        try:
            self.systems.run(frame)
        finally:
            self._outbox.in_frame = False
            self.controls.end_frame()
            if recording is not None:
                recording._end_frame()
        self._outbox.tell_handlers()
