"""Turns a gauge's sample into what it draws."""

from ecs_hud.components.cockpit.panel import Binding, Cockpit, Instrument, Port, Value
from ecs_hud.ecs.world import World
from ecs_hud.errors import brief
from ecs_hud.systems.cockpit.keywords import Keyword, Keywords
from ecs_hud.systems.cockpit.params import Site
from ecs_hud.systems.cockpit.pen import Pen
from ecs_hud.systems.cockpit.stencils import PanelArt

Sample = tuple[Value, ...] | None


class Face:
    """One gauge, ready to draw, and as it was last drawn."""

    def __init__(self, name: str, gauge: Instrument, keyword: Keyword, site: Site) -> None:
        self.name, self.gauge = name, gauge
        self._draw, self._site = keyword.draw, site
        self._live = [
            (index, parameter.clean)
            for index, parameter in enumerate(keyword.prepare(gauge.arguments, site))
            if isinstance(site.arguments[index], Binding)
        ]
        self.bindings: list[Binding] = [site.arguments[index] for index, _ in self._live]
        self.sample: Sample = None
        self.pen = Pen(gauge.position, site.font)
        #: Why its sample draws nothing, if a binding is to blame.
        self.fault = ""

    def redraw(self, sample: Sample) -> None:
        """Replace `pen` with one that holds the marks for this sample; None is inactive."""
        pen = Pen(self.gauge.position, self._site.font)
        arguments = None if sample is None else self._arguments(sample)
        if arguments is not None:
            self._draw(pen, *arguments)
        self.sample, self.pen = sample, pen

    def _arguments(self, sample: tuple[Value, ...]) -> list[object] | None:
        if len(sample) != len(self._live):
            self.fault = "its sample was saved with another config"
            return None
        arguments = self._site.arguments.copy()
        for (index, clean), value in zip(self._live, sample, strict=True):
            try:
                arguments[index] = clean(value)
            except (TypeError, ValueError):
                trouble = "has no value" if value is None else f"cannot be drawn: {brief(value)}"
                self.fault = f"its binding {arguments[index]} {trouble}"
                return None
        self.fault = ""
        return arguments


class Faces:
    """A world's faces, in build order."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._structure: object = None
        self._faces: list[Face] = []

    def current(self) -> list[Face]:
        """The same list for as long as the world has the same gauges and ports."""
        world = self._world
        gauges, ports = structure = world.get_component(Instrument), world.get_component(Port)
        if structure != self._structure:
            keywords, art = world.assets[Keywords], world.assets[PanelArt]
            by_name = {port.name: port for _, port in ports}
            self._faces = [
                Face(
                    entity.name,
                    gauge,
                    keywords[gauge.keyword],
                    Site(by_name[gauge.port], art.font(gauge.font), art.picture),
                )
                for entity, gauge in gauges
            ]
        self._structure = structure
        return self._faces


def explain_gauge(world: World, name: str) -> str:
    """Say that a gauge is shown, or which rule hides it."""
    face = next(face for face in world.resource(Faces).current() if face.name == name)
    mode, cockpit_mode = face.gauge.mode, world.single(Cockpit).mode
    if not mode & cockpit_mode:
        return f"hidden: its mode {mode:#x} has no bit of the cockpit's, {cockpit_mode:#x}"
    if face.sample is None:
        return "hidden: no frame has sampled it yet"
    if face.pen.marks or face.pen.colors:
        return "shown"
    return f"hidden: {face.fault or 'it is blank'}"
