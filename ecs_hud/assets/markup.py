"""Markup: `[color=#f00]red[/color]`, `[font=title]large[/font]` and `[icon=keys:3]`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ecs_hud.color import Rgba, to_rgba
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.limits import MAX_NESTING

#: Stands for an icon in a piece's text.
ICON = "\N{OBJECT REPLACEMENT CHARACTER}"

_TOKEN = re.compile(r"(?P<text>[^\[\]]+|\[\[|\]\]?)|\[(?P<tag>[^\[\]]*)\]|\[")
_TAGS = "color", "font", "icon"
_LITERAL = "Write [[ for a bracket that is text."


class Style(NamedTuple):
    """What the tags round some text say. None leaves it to the text's own fields."""

    color: Rgba | None = None
    font: str | None = None
    #: A sheet, and a frame's number or name.
    icon: tuple[str, int | str] | None = None


class Piece(NamedTuple):
    """Text of one style."""

    text: str
    style: Style = Style()
    #: Where the tag that named its font or icon begins, for messages.
    tag_at: int = 0


def escape_markup(text: str) -> str:
    """Make text safe to put in markup: it shows as it is, whatever brackets it holds."""
    return text.replace("[", "[[").replace("]", "]]")


def reworded(markup: str, change: Callable[[str], str]) -> str:
    """Markup with its text changed, and its tags as they were."""
    return _TOKEN.sub(lambda token: change(token[0]) if token["text"] else token[0], markup)


def parse_markup(markup: str) -> Iterator[Piece]:
    """The pieces of a text in order, or a HudError that says where it is wrong and why."""
    opened: list[tuple[str, int, Piece]] = []
    current = Piece("")
    for token in _TOKEN.finditer(markup):
        if text := token["text"]:
            yield Piece(text[0] if text in ("[[", "]]") else text, current.style, current.tag_at)
            continue
        at = token.start()
        try:
            if token["tag"] is None:
                raise HudError(f"this [ is never closed. {_LITERAL}")
            name, _, value = (part.strip() for part in token["tag"].partition("="))
            if name.startswith("/"):
                _check_closes(name[1:], opened[-1][0] if opened else None)
                current = opened.pop()[2]
                continue
            style = _styled(current.style, name, value)
            if len(opened) >= MAX_NESTING:
                raise HudError(f"tags nest more than {MAX_NESTING} deep. Close some.")
        except HudError as error:
            raise markup_error(markup, at, error) from None
        if name == "icon":
            yield Piece(ICON, style, at)
        else:
            opened.append((name, at, current))
            current = Piece("", style, at if name == "font" else current.tag_at)
    if opened:
        name, at, _ = opened[-1]
        raise markup_error(markup, at, f"this tag is never closed. End it with [/{name}].")


def markup_error(markup: str, at: int, problem: object) -> HudError:
    """The error for a fault at an index of some markup."""
    return HudError(f"markup at character {at + 1}, {brief(markup[at : at + 30])}: {problem}")


def _check_closes(name: str, innermost: str | None) -> None:
    if innermost is None:
        raise HudError(f"no tag is open. {_LITERAL}")
    if name not in ("", innermost):
        raise HudError(f"the open tag is {innermost}. Close that first, with [/{innermost}].")


def _styled(style: Style, name: str, value: str) -> Style:
    if name not in _TAGS:
        raise HudError(f"{unknown('tag', name, _TAGS)} {_LITERAL}")
    if not value:
        raise HudError(f"this tag needs a value, as in [{name}=...].")
    if name == "color":
        return style._replace(color=to_rgba(value))
    if name == "font":
        return style._replace(font=value)
    sheet, _, frame = value.rpartition(":") if ":" in value else (value, "", "0")
    is_number = frame.isdecimal() and len(frame) < 10
    return style._replace(icon=(sheet, int(frame) if is_number else frame))
