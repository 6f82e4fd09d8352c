"""What an expression runs in: the sources, the strings, and a limit on its work."""

from collections.abc import Mapping
from itertools import islice, repeat
from typing import Any

from ecs_hud.assets.catalog import Assets
from ecs_hud.binding.access import UnknownStepError, collection, is_private, raised
from ecs_hud.binding.sources import Sources
from ecs_hud.binding.values import BindingError, Markup
from ecs_hud.errors import brief
from ecs_hud.limits import MAX_TEXT_LENGTH

MAX_ITEMS = 10_000
#: The items walked and the characters made by all of a HUD's expressions in one frame.
MAX_WORK = 500_000

# Not floats or bools: 1, 1.0 and True are one key, but need not give one text.
_KEYS = frozenset({str, int, Markup})
_MOST_TEXTS, _LONGEST_TEXT = 1024, 2000


class Context:
    """One HUD's. Every operation that can cost more than a moment is charged to it first."""

    def __init__(self, sources: Sources, assets: Assets) -> None:
        self.sources, self.assets = sources, assets
        self.roots = sources.roots
        #: Whether the result is for a text that reads tags.
        self.markup = False
        self.work = 0
        #: Each text that was remembered, with the work that it took.
        self._texts: dict[tuple[Any, ...], tuple[str, int]] = {}
        self._wanted: tuple[tuple[Any, ...], int] | None = None

    @property
    def is_spent(self) -> bool:
        return self.work > MAX_WORK

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise BindingError(
                f"passes the limit of {MAX_WORK:,} items and characters for a frame's expressions"
            )

    def make_text(self, length: int) -> None:
        """Call it before making a text of this length."""
        if length > MAX_TEXT_LENGTH:
            raise BindingError(f"makes a text past the limit of {MAX_TEXT_LENGTH:,} characters")
        self.spend(length)

    def make_list(self, length: int) -> None:
        """Call it before walking or making a list of this length."""
        if length > MAX_ITEMS:
            raise BindingError(f"walks a collection past the limit of {MAX_ITEMS:,} items")
        self.spend(length)

    def items(self, value: Any) -> list[Any]:
        """A collection's items in a new list. A mapping's are its public keys."""
        if type(value) is list or type(value) is tuple:
            self.make_list(len(value))
            return list(value)
        self.make_list(length := len(collection(value)))
        items = list(islice(value, length))
        return (
            [key for key in items if not is_private(key)] if isinstance(value, Mapping) else items
        )

    def recall(self, site: object, *inputs: Any) -> str | None:
        """What one part of an expression gave for these inputs. If it is None, `remember` next."""
        if not _KEYS.issuperset(map(type, inputs)):
            self._wanted = None
            return None
        key = site, self.markup, self.assets.strings.revision, *inputs
        if self.markup:
            key += (*map(getattr, inputs, repeat("source"), repeat(None)),)
        text, work = self._texts.get(key, (None, 0))
        if text:
            self.spend(work)  # So that what passes the limit does not depend on the past.
        else:
            self._wanted = key, self.work
        return text

    def remember(self, text: Any) -> Any:
        if self._wanted is not None and isinstance(text, str):
            key, work = self._wanted
            if len(self._texts) >= _MOST_TEXTS:
                self._texts.clear()
            if len(text) + sum(len(str(one)) for one in key[3:]) <= _LONGEST_TEXT:
                self._texts[key] = text, self.work - work
        return text

    def look_up(self, names: Mapping[str, Any], name: str) -> Any:
        """The value of a source, or of one of a copy's own names."""
        if name not in names:
            raise UnknownStepError("source (see hud.bind)", name, lambda: names)
        return names[name]

    def call(self, name: str, /, *arguments: Any, **keywords: Any) -> Any:
        """Call a function that the program offers."""
        if name not in self.assets.functions:  # It is misspelt, or a save has outlived it.
            raise BindingError(f"calls {brief(name)}, which is not offered (see hud.offer)")
        arguments = tuple(str.__str__(one) if type(one) is Markup else one for one in arguments)
        try:
            return self.assets.functions[name](*arguments, **keywords)
        except Exception as error:  # It is the program's, and may raise anything.
            raise raised(f"the function {name}", error) from error
