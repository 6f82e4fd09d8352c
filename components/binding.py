"""Fields that follow the host's own objects."""

from dataclasses import dataclass, field

from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import TRANSIENT

NO_VALUE = "has no value"


@dataclass(slots=True)
class Bind(Watched):
    """Copies host values into this element's fields: `Bind({"bar.value": "player.health"})`.

    To change the bindings, assign a new dict.
    """

    #: For each "component.field", a path among the host's sources, or an expression.
    paths: dict[str, str]
    #: A binding that has no value at present. It hides the element.
    missing: str | None = field(default=None, metadata=TRANSIENT)
    #: What is the matter with that binding, for `hud.explain`.
    why: str = field(default=NO_VALUE, metadata=TRANSIENT)
    #: The messages last read for a `Toasts`, which are not posted again.
    posted: tuple[str, ...] = ()


@dataclass(slots=True)
class Repeat(Watched):
    """Keeps one copy of a template, as this element's child, for each item of a collection."""

    #: A path or an expression for the collection: a list, dict, set, group, array or range.
    over: str
    #: A template's name.
    template: str
    #: What the copy's bindings call its item. They also have `index` and `key`.
    each: str = "item"
    #: A path or an expression that tells the items apart; by default the index, or a dict's key.
    key: str | None = None
    #: How the copies' parts are named.
    names: str = "{repeat}/{key}/{part}"
