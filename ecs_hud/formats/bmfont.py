"""AngelCode's BMFont files, in their text, XML and binary forms."""

import re
import struct
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from xml.parsers import expat

import numpy as np

from ecs_hud.assets.glyphs import BitmapFont, Glyph
from ecs_hud.assets.image import Image, Pixels
from ecs_hud.errors import HudError, blamed_on, brief
from ecs_hud.formats.files import PathLike, as_path, read_bytes, require_inside
from ecs_hud.formats.images import read_rgba
from ecs_hud.formats.text import decode_text, plain_lines
from ecs_hud.geometry import Rect
from ecs_hud.limits import MAX_FRAMES, MAX_TEXT_FILE_BYTES, Budget

#: A tag, its fields, and where it is in the file.
Record = tuple[str, Mapping[str, Any], str]

MAX_FONT_BYTES = 512 << 20

_TAGS = "common", "page", "char", "kerning"
_RECORD = re.compile(rf"^[ \t]*({'|'.join(_TAGS)})[ \t](.*)", re.MULTILINE)
_FIELD = re.compile(r'\b(\w+)=(?:"([^"]*)"|([^\s"]*))')
_CHAR = "id x y width height xoffset yoffset xadvance page chnl"
# Each block's number in a binary file: its tag, its records' layout, and their fields.
_BLOCKS = {
    2: ("common", "<HH11x", "lineHeight base"),
    4: ("char", "<I4H3h2B", _CHAR),
    5: ("kerning", "<IIh", "first second amount"),
}
_PAGES_BLOCK = 3
_PACKED_CHANNELS = {1: 2, 2: 1, 4: 0, 8: 3}
_LARGEST = 16_384
_XML_PART = 1 << 20


def read_bmfont(file: PathLike) -> BitmapFont:
    """Read a BMFont `.fnt` file and the pictures that it names, or raise a HudError."""
    path, budget = as_path(file), Budget(MAX_FONT_BYTES, "bytes a font")

    def page(name: str) -> Pixels:
        pixels = read_rgba(require_inside(path.parent, name))
        budget.spend(pixels.nbytes)
        return pixels

    return parse_bmfont(read_bytes(path, MAX_TEXT_FILE_BYTES), str(path), page, budget.spend)


def parse_bmfont(
    data: bytes, source: str, read_page: Callable[[str], Pixels], spend: Callable[[int], None]
) -> BitmapFont:
    """Make the font that a file describes. `spend` is told of each glyph's bytes beforehand."""
    line_height = baseline = None
    pages: dict[int, Pixels] = {}
    glyphs: dict[str, Glyph] = {}
    kerning: dict[str, int] = {}
    records = _binary(data, source) if data.startswith(b"BMF") else _text(data, source)
    for tag, fields, where in records:
        with blamed_on(where):
            if tag == "common":
                line_height = _number(fields, "lineHeight", 1)
                baseline = _number(fields, "base") if "base" in fields else None
            elif tag == "page":
                pages[_number(fields, "id")] = _with_alpha(read_page(fields.get("file", "")))
            elif tag == "kerning":
                pair = _character(fields, "first") + _character(fields, "second")
                kerning[pair] = _number(fields, "amount")
            elif len(glyphs) >= MAX_FRAMES:
                raise HudError(f"a font has at most {MAX_FRAMES:,} glyphs. Use fewer.")
            else:
                glyphs[_character(fields, "id")] = _glyph(fields, pages, spend)
    glyphs.pop("", None)
    if line_height is None or not glyphs:
        raise HudError(
            f"{source} is not a BMFont file: it needs a 'common' line and some 'char' lines. "
            "Export it again in BMFont's text, XML or binary form."
        )
    return BitmapFont(glyphs, line_height, kerning, baseline)


def _text(data: bytes, source: str) -> Iterator[Record]:
    text = plain_lines(decode_text(data, source, "latin-1"))
    return (_xml if text.lstrip().startswith("<") else _lines)(text, source)


def _xml(text: str, source: str) -> Iterator[Record]:
    parser, records = expat.ParserCreate(), list[Record]()

    def start(tag: str, fields: dict[str, str]) -> None:
        if tag in _TAGS:
            records.append((tag, fields, f"{source}, line {parser.CurrentLineNumber}"))

    def refuse(*_: object) -> None:
        raise HudError(f"{source}: a font needs no DOCTYPE, whose entities can be huge. Remove it.")

    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse
    try:
        for at in range(0, len(text), _XML_PART):
            parser.Parse(text[at : at + _XML_PART], at + _XML_PART >= len(text))
            yield from records
            records.clear()
    except (expat.ExpatError, UnicodeError) as error:
        raise HudError(f"{source} is not valid XML: {error}. Export it again.") from None


def _lines(text: str, source: str) -> Iterator[Record]:
    line, counted = 1, 0
    for record in _RECORD.finditer(text):
        line, counted = line + text.count("\n", counted, record.start()), record.start()
        fields = {key: quoted or bare for key, quoted, bare in _FIELD.findall(record[2])[::-1]}
        yield record[1], fields, f"{source}, line {line}"


def _binary(data: bytes, source: str) -> Iterator[Record]:
    if data[3:4] != b"\3":
        raise HudError(
            f"{source}: only version 3 of BMFont's binary form is read. Export it again."
        )
    at = 4
    while at < len(data):
        where = f"{source}, byte {at}"
        try:
            kind, length = struct.unpack_from("<BI", data, at)
            (block,) = struct.unpack_from(f"{length}s", data, at + 5)
            tag, layout, names = _BLOCKS.get(kind, ("", "", ""))
            rows = struct.iter_unpack(layout, block) if tag else ()
        except struct.error:
            raise HudError(f"{where}: the file is cut short or damaged. Export it again.") from None
        yield from ((tag, dict(zip(names.split(), row, strict=True)), where) for row in rows)
        for number, name in enumerate(block.split(b"\0")[:-1] if kind == _PAGES_BLOCK else ()):
            yield "page", {"id": number, "file": name.decode(errors="replace")}, where
        at += 5 + length


def _number(fields: Mapping[str, Any], key: str, low: int = -_LARGEST, high: int = _LARGEST) -> int:
    try:
        if low <= (number := round(float(fields[key]))) <= high:
            return number
    except (KeyError, ValueError, OverflowError):
        pass
    found = brief(fields[key]) if key in fields else "missing"
    raise HudError(f"'{key}' is {found}. Make it a number from {low:,} to {high:,}.")


def _character(fields: Mapping[str, Any], key: str) -> str:
    """Nothing for -1, which is the font's own picture for what it lacks."""
    return "" if fields.get(key) in ("-1", 0xFFFFFFFF) else chr(_number(fields, key, 0, 0x10FFFF))


def _with_alpha(page: Pixels) -> Pixels:
    """BMFont's own default is a grey picture, whose brightness stands for opacity."""
    if (page[..., 3] == 255).all() and (page[..., :2] == page[..., 1:3]).all():
        return _white(page[..., 0])
    return page


def _white(alpha: Pixels) -> Pixels:
    pixels = np.full((*alpha.shape, 4), 255, np.uint8)
    pixels[..., 3] = alpha
    return pixels


def _glyph(
    fields: Mapping[str, Any], pages: Mapping[int, Pixels], spend: Callable[[int], None]
) -> Glyph:
    fields = {"page": 0, "chnl": 15, "xoffset": 0, "yoffset": 0, **fields}
    area = Rect(*(_number(fields, key, 0) for key in ("x", "y", "width", "height")))
    box = Rect(_number(fields, "xoffset"), _number(fields, "yoffset"), area.width, area.height)
    advance = _number(fields, "xadvance")
    if area.empty:
        return Glyph(None, advance, box)
    page = pages.get(_number(fields, "page"))
    if page is None or area.bottom > page.shape[0] or area.right > page.shape[1]:
        raise HudError("this glyph lies outside its page. Export the font and its pictures again.")
    spend(4 * area.width * area.height)
    pixels, channel = page[area.slices], _PACKED_CHANNELS.get(_number(fields, "chnl"))
    return Glyph(Image(pixels if channel is None else _white(pixels[..., channel])), advance, box)
