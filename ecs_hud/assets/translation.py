"""One language's texts, its plural rule, and putting named values into a text."""

import functools
import gettext
import numbers
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ecs_hud.errors import MISSHAPEN, HudError, brief, warn
from ecs_hud.limits import MAX_TEXT_LENGTH

#: A text, or its plural forms.
Entry = str | tuple[str, ...]

ENGLISH_PLURAL = "n != 1"
MAX_FORMS = 8

# A width or a precision has two digits at most, so that a stranger's file cannot allocate much.
_PLACEHOLDER = re.compile(
    r"""\{\{ | \}\} | %%
    | \{ (?P<name>\w+)
      (?: : (?P<spec> (?:[^{}]?[<>^])? [-+ ]? 0? \d{0,2} ,? (?:\.\d\d?)? [dfsx%]? ))? \}
    | % (?: \( (?P<percent_name>\w+) \) )?
      (?P<percent_spec> 0? \d{0,2} (?:\.\d\d?)? ) (?P<kind>[dfs])
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Language:
    """Texts by label, and the rule that chooses among plural forms."""

    entries: Mapping[str, Entry] = field(default_factory=dict)
    #: As gettext writes it: from a count `n` to the number of a form.
    plural: str = ENGLISH_PLURAL

    def __post_init__(self) -> None:
        _rule(self.plural)

    def find(self, label: str) -> Entry | None:
        """Labels ignore letter case, but gettext's "Open" and "open" may differ."""
        return self.entries.get(label, self._folded.get(label.lower()))

    def over(self, other: "Language | None") -> "Language":
        """These texts laid over another file's of the same language."""
        if other is None:
            return self
        kept = {
            label: entry
            for label, entry in other.entries.items()
            if label.lower() not in self._folded
        }
        plural = other.plural if self.plural == ENGLISH_PLURAL else self.plural
        return Language(kept | dict(self.entries), plural)

    @functools.cached_property
    def _folded(self) -> dict[str, Entry]:
        return {label.lower(): entry for label, entry in self.entries.items()}


def checked_entry(entry: object) -> Entry:
    """A text or a list of plural forms from a file or a host, or a HudError."""
    if isinstance(entry, dict):
        raise HudError(
            'expected text. Quote a label that has dots: "menu.quit" = "...". '
            'Plural forms are a list: ["{n} coin", "{n} coins"].'
        )
    forms = tuple(entry) if isinstance(entry, list | tuple) else (entry,)
    if not 0 < len(forms) <= MAX_FORMS or not all(
        isinstance(form, str) and len(form) <= MAX_TEXT_LENGTH for form in forms
    ):
        raise HudError(
            f"expected text of at most {MAX_TEXT_LENGTH:,} characters, or a list of up to "
            f"{MAX_FORMS} plural forms, not {brief(entry)}."
        )
    return entry if isinstance(entry, str) else forms


def plural_form(entry: Entry, plural: str, values: Mapping[str, object]) -> str:
    """The form for the value `count`, or else `n`. With neither it is the first."""
    if isinstance(entry, str):
        return entry
    count = values.get("count", values.get("n"))
    if not isinstance(count, numbers.Real):
        return entry[0]
    try:
        # gettext's rules are for whole numbers. Most languages count a fraction as they do two.
        index = _rule(plural)(abs(int(count)) if count % 1 == 0 else 2)  # type: ignore[call-overload]
    except ArithmeticError:
        index = 0
    return entry[max(0, min(index, len(entry) - 1))]


def fill_in(text: str, values: Mapping[str, object], escape: Callable[[str], str]) -> str:
    """Put values in for `{name}`, `{name:.1f}` and gettext's `%(name)s`, `%d` and `%s`."""
    room = 2 * MAX_TEXT_LENGTH
    number = values.get("n", values.get("count"))
    others = (value for name, value in values.items() if name not in ("n", "count"))

    def replacement(match: re.Match[str]) -> str:
        nonlocal room
        if match[0] in ("{{", "}}", "%%"):
            return match[0][0]
        name = match["name"] or match["percent_name"]
        if name:
            value = values.get(name)
        else:
            value = number if match["kind"] == "d" and number is not None else next(others, number)
        if value is None:
            if name and name not in values:
                warn(f"The text {brief(text)} is given no value for {brief(name)}. Give it one.")
            return "" if name in values else match[0]
        written = _written(value, match) if room > 0 else ""
        room -= len(written)
        return escape(written)

    return _PLACEHOLDER.sub(replacement, text) if values else text


def _written(value: object, match: re.Match[str]) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e16:
        value = int(value)
    try:
        if match["kind"]:
            return f"%{match['percent_spec']}{match['kind']}" % (value,)
        return format(value, match["spec"] or "")
    except MISSHAPEN:  # A translator's format does not suit the value, which is better than none.
        return str(value)


@functools.lru_cache(maxsize=64)
def _rule(plural: str) -> Callable[[int], int]:
    try:
        return gettext.c2py(plural)
    except (ValueError, TypeError, SyntaxError) as error:
        raise HudError(
            f"{brief(plural)} is not a plural rule: {error}. Write it as gettext does: 'n != 1'."
        ) from None
