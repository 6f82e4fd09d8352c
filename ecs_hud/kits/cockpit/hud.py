"""The facade: loads a config, spawns its gauges and the reticle, and lists the systems."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.errors import HudError, brief, unknown, warn
from ecs_hud.base.geometry import Size
from ecs_hud.base.numbers import whole, whole_pair
from ecs_hud.components import Anchor, Canvas, Layer, Shape, Visibility
from ecs_hud.components.cockpit.panel import (
    EVERY_MODE,
    SURFACES,
    Binding,
    Cockpit,
    Instrument,
    Monitor,
    Planes,
    Port,
)
from ecs_hud.components.cockpit.reticle import Reticle, Tracking
from ecs_hud.content import CONTENT
from ecs_hud.formats.cockpit.config import Config, read_config
from ecs_hud.formats.files import PathLike, check_path
from ecs_hud.formats.watching import FileWatch
from ecs_hud.hud import Hud
from ecs_hud.kits.cockpit.art import Art, built_in_font, checked_pictures
from ecs_hud.kits.cockpit.builder import Blueprint, run_entry
from ecs_hud.kits.cockpit.report import BuildReport, ConfigReloaded, report_on
from ecs_hud.kits.cockpit.saves import COCKPIT, RETICLE, check_elements
from ecs_hud.saves import SavedElements
from ecs_hud.systems import CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.cockpit import RULES
from ecs_hud.systems.cockpit.battletech import BATTLETECH
from ecs_hud.systems.cockpit.faces import explain_gauge
from ecs_hud.systems.cockpit.keywords import Keywords
from ecs_hud.systems.cockpit.planes import paint_planes, read_inks
from ecs_hud.systems.cockpit.reticle_layout import PARTS, place_reticle
from ecs_hud.systems.cockpit.stencils import PanelArt
from ecs_hud.systems.cockpit.tracking import add_threat
from ecs_hud.systems.cockpit.vehicle import SOURCE, VehicleSource

BUNDLED_CONFIG = CONTENT / "cockpit" / "cockpit.cfg"
COMPOSITE = "composite"
TILE_SIZE = 320, 192
MAX_BUFFER_SIDE = 2048

_COLUMNS, _ROWS = 3, 2


class CockpitHud(Hud):
    """A mech's cockpit: the reticle on the main output, and six displays that a config fills.

    The displays are the outputs "surface_0" to "surface_5", and all together "composite".

    Args:
        config: a gauge config. It is parsed now, and built by the first frame or by `build`.
        model: its `<model>Init` is the entry; by default, the first model in the file.
        vehicle: what bindings read.
        keywords: the table that keywords are looked up in, as it is now.
        pictures: arrays of inks that stand in for the files of these names.
        strict: makes a skipped keyword or an unresolved binding an error.
        watch: rebuilds whenever the config or one of its pictures changes on disk.
        buffer_size: that of each display, in pixels.
    """

    kit = "cockpit"

    def __init__(
        self,
        config: PathLike = BUNDLED_CONFIG,
        model: str | None = None,
        *,
        vehicle: object = None,
        keywords: Keywords = BATTLETECH,
        pictures: Mapping[str, NDArray[Any]] | None = None,
        strict: bool = False,
        watch: bool = False,
        buffer_size: Size = TILE_SIZE,
    ) -> None:
        systems = (scale_ticks, apply_bindings, *RULES, *CLOSING_SYSTEMS)
        super().__init__(systems=systems, frames_per_second=60)
        if not isinstance(keywords, Keywords):
            raise HudError(f"keywords must be a Keywords table, not {brief(keywords)}.")
        self.controls.strict = True
        self.assets.provide(keywords.copy())
        self.vehicle = vehicle
        self._pictures = checked_pictures(pictures or {})
        self._font = built_in_font(self.assets.font("pixel"))
        self.assets.provide(PanelArt({}, {"": self._font}))
        self.register(Instrument, Port, Binding)
        self._strict = strict
        self._watch = FileWatch() if watch else None
        self._report: BuildReport | None = None
        self._spawn_displays(whole_pair(buffer_size, "buffer_size", 1, MAX_BUFFER_SIDE))
        self._spawn_reticle()
        self.load_config(config, model)

    @property
    def vehicle(self) -> object:
        """What bindings read. It may be swapped at any time, and is never written to."""
        return self._vehicle.vehicle

    @vehicle.setter
    def vehicle(self, vehicle: object) -> None:
        self._vehicle = VehicleSource(vehicle)
        self.bind(SOURCE, self._vehicle)

    @property
    def mode(self) -> int:
        """A gauge is active while its own mode shares a bit with this. It starts at 1."""
        return self.world.single(Cockpit).mode

    @mode.setter
    def mode(self, mode: int) -> None:
        self.world.single(Cockpit).mode = whole(mode, "The cockpit's mode", 0, EVERY_MODE)

    @property
    def reticle(self) -> Reticle:
        """The reticle's inputs, for the host to set."""
        return self.world.single(Reticle)

    def add_threat(self, x: float, z: float) -> None:
        """Mark a hit on the compass. (x, z) points along the ground at the attacker."""
        whole_pair((x, z), "A threat's direction", -(10**30), 10**30)
        add_threat(self.world, x, z)

    @property
    def buffer(self) -> NDArray[np.uint16]:
        """The 16-bit pixels that all ports share, as a live, read-only (height, width) view."""
        view = self.world.single(Planes).pixels.view()
        view.flags.writeable = False
        return view

    def inks(self, port: str) -> NDArray[np.uint8]:
        """One port's ink at each pixel of the buffer."""
        self.build()
        ports = {one.name: one for _, one in self.world.get_component(Port)}
        if str(port).lower() not in ports:
            raise unknown("port", port, ports)
        return read_inks(self.buffer, ports[port.lower()])

    def load_config(self, config: PathLike, model: str | None = None) -> None:
        """Change to another config or model. A HudError leaves the cockpit as it was."""
        check_path(config)
        path = Path(config)
        self._will_read(path)
        parsed = read_config(path, self.assets[Keywords].signatures)
        if self._report is not None:
            self._build(parsed, model, path.absolute().parent)
            self.world.single(Cockpit).samples.clear()
        self._config, self._model, self._path = parsed, model, path.absolute()

    def build(self) -> BuildReport:
        """Build the gauges now, unless that is done, and say what was built."""
        return self._report or self._build(self._config, self._model, self._path.parent)

    def explain(self, name: str) -> str:
        return (
            explain_gauge(self.world, name) if Instrument in self[name] else super().explain(name)
        )

    def check_save(self, elements: SavedElements) -> None:
        check_elements(elements)

    def after_restore(self) -> None:
        paint_planes(self.world, self.frame)
        place_reticle(self.world, self.frame)

    def before_frame(self) -> None:
        if self._watch is not None and self._watch.changed():
            self._reload()
        self.build()

    def _reload(self) -> None:
        try:
            self.load_config(self._path, self._model)
        except HudError as error:
            self.frame.emit(ConfigReloaded(str(error)))
            warn(f"{error} The cockpit stays as it was.")
        else:
            self.frame.emit(ConfigReloaded(None))

    def _will_read(self, path: Path) -> None:
        if self._watch is not None:
            self._watch.add(path)

    def _build(self, config: Config, model: str | None, folder: Path) -> BuildReport:
        art = Art(folder, self._font, self._pictures, self._will_read)
        blueprint = run_entry(config, model, self.assets[Keywords], art)
        report = report_on(blueprint, config.source, self._vehicle)
        if self._strict and report.problems:
            raise HudError(f"{report.problems[0]} In strict mode, that is an error.")
        self._install(blueprint)
        self.assets.provide(art.used)
        self._report = report
        return report

    def _install(self, blueprint: Blueprint) -> None:
        world = self.world
        old = {entity for kind in (Port, Instrument) for entity, _ in world.get_component(kind)}
        new = {f"port/{name}": port for name, port in blueprint.ports.items()} | blueprint.gauges
        for name in new:
            if name in world and world[name] not in old:
                raise HudError(f"The config needs the name {name!r}. Rename your own element.")
        for entity in old:
            world.delete_entity(entity)
        for name, component in new.items():
            world.spawn(name, component)

    def _spawn_displays(self, size: Size) -> None:
        self.spawn(COCKPIT, Cockpit(), Planes(np.zeros(size[::-1], np.uint16)))
        self.add_output(COMPOSITE, (_COLUMNS * TILE_SIZE[0], _ROWS * TILE_SIZE[1]))
        for surface in range(SURFACES):
            name, monitor = f"surface_{surface}", Monitor(surface)
            self.add_output(name, size)
            self.spawn(name, monitor, Canvas(), Layer(output=name), saved=False)
            row, column = divmod(surface, _COLUMNS)
            corner = Anchor(column * TILE_SIZE[0], row * TILE_SIZE[1])
            tile = monitor, Canvas(size=TILE_SIZE), corner, Layer(output=COMPOSITE)
            self.spawn(f"tile_{surface}", *tile, saved=False)

    def _spawn_reticle(self) -> None:
        self.spawn(RETICLE, Reticle(), Tracking())
        for order, name in enumerate(PARTS):
            unplaced = Visibility(shown=False, reason="no frame has placed it yet")
            parts = Shape(smooth=False), Anchor(to="center"), unplaced, Layer(order)
            self.spawn(name, *parts, saved=False)
