"""One-off copies of a template, such as damage numbers."""

from ecs_hud.binding.values import plain
from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.placement import Copy
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.binding.bindings import Binder
from ecs_hud.systems.binding.settling import settle
from ecs_hud.systems.binding.templates import Stamp, Stamps, is_constant

_NAMES = "{repeat}/{key}/{part}"


def spawn_copy(world: World, frame: Frame, template: str, /, **values: object) -> Entity:
    """What `hud.spawn_copy` does, for a system."""
    stamp, binder = world.resource(Stamps)[template], world.resource(Binder)
    number, names = world.resource(_Numbers).take(stamp)
    parts = list(stamp.spawn(world, names, number, None))
    constants = {name: value for name, value in values.items() if is_constant(plain(value))}
    scope = dict.fromkeys(values, values)
    context = binder.context(frame)
    work = context.work
    for part in parts:
        binder.set_scope(part, scope)
        settle(world, frame, part, constants)
        if Bind in part or Repeat in part:
            part[Copy].values = {name: plain(value) for name, value in constants.items()}
        if len(constants) < len(values):
            part.saved = False  # No save can bring back the host's object.
    context.work = work  # The program's own calls are not a frame's expressions.
    return parts[0]


class _Numbers:
    """Numbers each copy one above the highest there is, which a replay can work out too."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._copies = world.track(Copy, only=())
        self._highest: dict[str, int] = {}

    def take(self, stamp: Stamp) -> tuple[int, dict[str, str]]:
        for copy in self._copies.added.values():
            if copy.repeat is None and isinstance(copy.key, int):
                self._highest[copy.template] = max(copy.key, self._highest.get(copy.template, 0))
        self._copies.clear()
        number, root = self._highest.get(stamp.name, 0), next(iter(stamp.template))
        if number and f"{stamp.name}/{number}/{root}" not in self._world:
            number = self._highest_left(stamp.name)
        while True:
            names = stamp.names(_NAMES, stamp.name, number := number + 1)
            if not any(name in self._world for name in names.values()):
                self._highest[stamp.name] = number
                return number, names

    def _highest_left(self, template: str) -> int:
        copies = (copy for _, copy in self._world.get_component(Copy) if copy.repeat is None)
        keys = (copy.key for copy in copies if copy.template == template)
        return max((key for key in keys if isinstance(key, int)), default=0)
