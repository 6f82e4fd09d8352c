"""Fields that follow the host's own objects."""

from dataclasses import dataclass, field

from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import TRANSIENT


@dataclass(slots=True)
class Bind(Watched):
    """Copies host values into this element's fields: `Bind({"bar.value": "player.health"})`.

    To change the bindings, assign a new dict.
    """

    #: For each "component.field", the path of its value among the host's sources.
    paths: dict[str, str]
    #: A path that leads nowhere, or to None, at present. It hides the element.
    missing: str | None = field(default=None, metadata=TRANSIENT)
