"""The facade: loads a config, spawns its gauges and the reticle, and lists the systems."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.image import read_only
from ecs_hud.components.cockpit.panel import (
    EVERY_MODE,
    Binding,
    Cockpit,
    Instrument,
    Planes,
    Port,
)
from ecs_hud.components.cockpit.reticle import Reticle
from ecs_hud.content import CONTENT
from ecs_hud.errors import HudError, brief, require_known, warn
from ecs_hud.formats.cockpit.config import Config, read_config
from ecs_hud.formats.files import PathLike, as_path, require_inside
from ecs_hud.formats.watching import FileWatch
from ecs_hud.geometry import Size
from ecs_hud.hud import Hud
from ecs_hud.kits.cockpit.art import Art, built_in_font, checked_pictures
from ecs_hud.kits.cockpit.builder import run_entry
from ecs_hud.kits.cockpit.elements import TILE_SIZE, replace_gauges, spawn_elements
from ecs_hud.kits.cockpit.report import BuildReport, ConfigReloaded, report_on
from ecs_hud.kits.cockpit.saves import check_elements
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems import CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.cockpit import RULES
from ecs_hud.systems.cockpit.battletech import BATTLETECH
from ecs_hud.systems.cockpit.faces import explain_gauge
from ecs_hud.systems.cockpit.keywords import Keywords
from ecs_hud.systems.cockpit.planes import paint_planes, read_inks
from ecs_hud.systems.cockpit.reticle_layout import place_reticle
from ecs_hud.systems.cockpit.stencils import PanelArt
from ecs_hud.systems.cockpit.tracking import add_threat
from ecs_hud.systems.cockpit.vehicle import SOURCE, VehicleSource

BUNDLED_CONFIG = CONTENT / "cockpit" / "cockpit.cfg"
MAX_BUFFER_SIDE = 2048


class CockpitHud(Hud):
    """A mech's cockpit: the reticle on the main output, and six displays that a config fills.

    The displays are the outputs "surface_0" to "surface_5", and all together "composite".

    Args:
        config: a gauge config; by default, the demo's. It is parsed now, and built by the first
            frame or by `build`.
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
        config: PathLike | None = None,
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
        spawn_elements(self, whole_pair(buffer_size, "buffer_size", 1, MAX_BUFFER_SIDE))
        self.load_config(BUNDLED_CONFIG if config is None else config, model)

    @classmethod
    def from_install(cls, folder: PathLike, model: str | None = None, **options: Any) -> Self:
        """Open a folder's `cockpit.cfg`. The options are the constructor's."""
        return cls(config_in(folder), model, **options)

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
        return read_only(self.world.single(Planes).pixels)

    def inks(self, port: str) -> NDArray[np.uint8]:
        """One port's ink at each pixel of the buffer."""
        self.build()
        ports = {one.name: one for _, one in self.world.get_component(Port)}
        name = port.lower() if isinstance(port, str) else port
        return read_inks(self.buffer, ports[require_known("port", name, ports)])

    def load_config(self, config: PathLike, model: str | None = None) -> None:
        """Change to another config or model. A HudError leaves the cockpit as it was."""
        path = as_path(config)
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
        if Instrument in self[name]:
            return explain_gauge(self.world, name)
        return super().explain(name)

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
        replace_gauges(self.world, blueprint)
        self.assets.provide(art.used)
        self._report = report
        return report


def config_in(folder: PathLike) -> Path:
    """The gauge config that a folder of one's own content holds, or a HudError."""
    return require_inside(folder, BUNDLED_CONFIG.name, "Name the .cfg file itself.")
