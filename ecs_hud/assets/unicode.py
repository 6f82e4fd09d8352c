"""Unicode's rules for text, from libraries that are loaded only when a text needs them."""

import functools
import itertools
import re
from typing import Any

#: The script that pygame shapes with by default.
NO_SCRIPT = "Zzzz"

# pygame's default suits these, so their text is one run, and equals a game's own `Font.render`.
_PLAIN_SCRIPTS = {"Latn", "Grek", "Cyrl", "Hani", "Hira", "Kana", "Bopo"}
_SHARED_SCRIPTS = {"Zyyy", "Zinh", "Zzzz"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_LEVEL = re.compile(r"Level\(\s*(\d+)")


def graphemes(text: str) -> list[str]:
    """What a reader takes for characters: a letter with its accents, a syllable or an emoji."""
    if text.isascii():
        return list(text)
    import unicode_segmentation_rs

    found = unicode_segmentation_rs.graphemes(valid := _valid(text), True)
    if valid == text:
        return found
    edges = itertools.accumulate(map(len, found), initial=0)
    return [text[start:end] for start, end in itertools.pairwise(edges)]


def line_breaks(text: str) -> list[int]:
    """Each index before which a line may end, and last the text's length."""
    import unicode_segmentation_rs

    units = unicode_segmentation_rs.line_break_units(_valid(text))
    return list(itertools.accumulate(map(len, units)))


def bidi_levels(text: str) -> tuple[list[int], bool] | None:
    """Each character's level, odd for right to left, and whether the paragraph runs that way.

    None if all of it runs from the left.
    """
    if text.isascii() or not _pattern(r"[\p{bc=R}\p{bc=AL}\p{bc=RLE}\p{bc=RLO}\p{bc=RLI}]").search(
        text
    ):
        return None
    import bidi  # type: ignore[import-untyped]

    # Its Python algorithm lacks isolates and paired brackets. The Rust one gives levels, one for
    # each byte, only in this report.
    report = str(bidi.get_display(valid := _valid(text), debug=True))
    by_byte = _LEVEL.findall(report, report.rindex("levels: ["))
    starts = itertools.accumulate((len(char.encode()) for char in valid[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts], bidi.get_base_level(valid) == 1


def mirrored(char: str) -> str:
    """A bracket's opposite, as right-to-left text shows it."""
    from bidi.mirror import MIRRORED  # type: ignore[import-untyped]

    return str(MIRRORED.get(char, char))


def script_of(char: str) -> str | None:
    """The script to shape a character in; None for digits and the like, which suit any."""
    if char.isascii():
        return NO_SCRIPT if char.isalpha() else None
    from fontTools.unicodedata import script  # type: ignore[import-untyped]

    tag: str = script(char)
    return None if tag in _SHARED_SCRIPTS else NO_SCRIPT if tag in _PLAIN_SCRIPTS else tag


def visible(text: str) -> str:
    """A text without the characters that are meant to be unseen, such as joiners."""
    return (
        text if text.isascii() else str(_pattern(r"\p{Default_Ignorable_Code_Point}").sub("", text))
    )


def needs_shaping(char: str) -> bool:
    """Whether a character changes its form or place by its neighbours, as Arabic letters do."""
    contextual = r"[\p{jt=D}\p{jt=R}\p{InSC=Virama}\p{InSC=Invisible_Stacker}\p{InPC=Left}]"
    return not char.isascii() and bool(_pattern(contextual).match(char))


def _valid(text: str) -> str:
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


@functools.cache
def _pattern(pattern: str) -> Any:
    import regex  # type: ignore[import-untyped]

    return regex.compile(pattern)
