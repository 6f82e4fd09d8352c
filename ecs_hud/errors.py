"""The library's exceptions and warning, and the wording that they share."""

import contextlib
import difflib
import reprlib
import warnings
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

#: What Python raises on meeting a value of the wrong type or shape, from a host or a file.
MISSHAPEN = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)

_NAMES_LISTED = 8
_NAMES_COMPARED = 2000
_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 80


class HudError(Exception):
    """Every refusal: its message names the place, the bad value and the remedy."""


class UnknownNameError(HudError, KeyError):
    """A lookup by name found nothing. Mappings can raise it, as it is a KeyError too."""

    def __str__(self) -> str:
        return str(self.args[0])


class SystemFailedError(HudError):
    """A system raised an exception, which is this one's `__cause__`."""


class HudWarning(UserWarning):
    """Something is wrong, but the HUD plays on."""


def warn(message: str) -> None:
    """Issue a `HudWarning`."""
    warnings.warn(message, HudWarning, stacklevel=3)


@contextlib.contextmanager
def blamed_on(where: object) -> Iterator[None]:
    """Begin any refusal in the block with a file, or a place in one."""
    try:
        yield
    except HudError as error:
        raise HudError(f"{where}: {error}") from error


def counted(count: int, noun: str) -> str:
    """A count for a message: "1 frame", or "1,200 frames"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def brief(value: object) -> str:
    """Quote a value for a message: short, and with control codes escaped."""
    try:
        return _SHORT.repr(value) or f"a {type(value).__name__}"
    except ValueError:  # Python refuses to print integers of thousands of digits.
        return "a huge number"


def unknown(kind: str, name: object, known: Iterable[str], where: str = "") -> UnknownNameError:
    """Build the error for a name that is not among `known`, suggesting the nearest one."""
    names = list(islice(known, _NAMES_COMPARED))
    folded = {str(one).casefold(): one for one in reversed(names)}
    wanted = name[:80].casefold() if isinstance(name, str) else ""
    if wanted and (nearest := difflib.get_close_matches(wanted, folded, n=1)):
        hint = f"Did you mean {brief(folded[nearest[0]])}?"
    elif names:
        more = ", ..." if len(names) > _NAMES_LISTED else "."
        hint = "Choose from " + ", ".join(map(brief, names[:_NAMES_LISTED])) + more
    else:
        hint = "There are none yet."
    place = f"{where}: " if where else ""
    return UnknownNameError(f"{place}unknown {kind} {brief(name)}. {hint}")


def require_known(kind: str, name: object, known: Collection[str], where: str = "") -> str:
    """Give a name back if it is among `known`. Raise `unknown` for any other value."""
    if not isinstance(name, str) or name not in known:
        raise unknown(kind, name, known, where)
    return name
