"""Turns a gauge's sample into what it draws."""

from ecs_hud.base.errors import brief
from ecs_hud.base.world import Entity, World
from ecs_hud.components.cockpit.panel import Binding, Cockpit, Instrument, Value
from ecs_hud.systems.cockpit.keywords import Keyword, Keywords
from ecs_hud.systems.cockpit.pen import Pen

Sample = tuple[Value, ...] | None


class Face:
    """One gauge as it was last drawn."""

    __slots__ = ("_draw", "_live", "gauge", "hidden", "name", "pen", "sample")

    def __init__(self, name: str, gauge: Instrument, keyword: Keyword) -> None:
        self.name, self.gauge = name, gauge
        self._draw = keyword.draw
        parameters = keyword.parameters_for(len(gauge.arguments))
        self._live = [
            (index, parameter.clean)
            for index, (_, parameter) in enumerate(parameters)
            if isinstance(gauge.arguments[index], Binding)
        ]
        self.sample: Sample = None
        self.pen = Pen(gauge)
        #: Why its sample draws nothing, if a binding is to blame.
        self.hidden = ""

    def redraw(self, sample: Sample) -> None:
        """Replace `pen` with one that holds the marks for this sample; None is inactive."""
        pen = Pen(self.gauge)
        arguments = None if sample is None else self._arguments(sample)
        if arguments is not None:
            self._draw(pen, *arguments)
        self.sample, self.pen = sample, pen

    def _arguments(self, sample: tuple[Value, ...]) -> list[object] | None:
        if len(sample) != len(self._live):
            self.hidden = "its sample was saved with another config"
            return None
        arguments = list(self.gauge.arguments)
        for (index, clean), value in zip(self._live, sample, strict=True):
            try:
                arguments[index] = clean(value)
            except (TypeError, ValueError):
                fault = "has no value" if value is None else f"cannot be drawn: {brief(value)}"
                self.hidden = f"its binding {arguments[index]} {fault}"
                return None
        self.hidden = ""
        return arguments


def explain_gauge(world: World, entity: Entity) -> str:
    """Say that a gauge is shown, or which rule hides it."""
    cockpit, gauge = world.single(Cockpit), entity[Instrument]
    if not gauge.mode & cockpit.mode:
        return f"hidden: its mode {gauge.mode:#x} has no bit of the cockpit's, {cockpit.mode:#x}"
    if entity.name not in cockpit.samples:
        return "hidden: no frame has sampled it yet"
    face = Face(entity.name, gauge, world.assets[Keywords][gauge.keyword])
    face.redraw(cockpit.samples[entity.name])
    if face.pen.marks or face.pen.colors:
        return "shown"
    return f"hidden: {face.hidden or 'it is blank'}"
