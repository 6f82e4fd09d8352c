"""An RTX's text as a string table, which a translator edits and `load_layout` loads."""

from pathlib import Path

import tomli_w

from ecs_hud.errors import HudError, brief
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.limits import MAX_TEXT_FILE_BYTES

STRINGS = "strings.toml"

_LAYOUT_VERSION = 1


def unpack_rtx(file: Path, encoding: str) -> dict[str, bytes]:
    """The folder's one file by name. Speech is left out."""
    _check_encoding(encoding)
    strings = {}
    size = 0
    for label, text in Rtx(file).items():
        size += len(text)
        if size > MAX_TEXT_FILE_BYTES:
            raise HudError(
                f"{file} has more text than the {MAX_TEXT_FILE_BYTES:,} bytes that a string "
                "table can hold. Is it the right file?"
            )
        try:
            strings[label] = text.decode(encoding)
            strings[label].encode()  # Some codecs let a lone surrogate through.
        except UnicodeError as error:
            raise HudError(
                f"{file}: the text of {brief(label)} is not {encoding}. "
                "Name its code page with --encoding; cp437 takes any byte."
            ) from error
    return {STRINGS: tomli_w.dumps({"version": _LAYOUT_VERSION, "strings": strings}).encode()}


def _check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise HudError(
            f"{brief(encoding)} is not a text encoding. Name one such as cp437, cp1252 or utf-8."
        ) from error
