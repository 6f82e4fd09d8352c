"""Files built byte by byte from the formats' tables, without the encoders under test."""

import struct

RLE_STREAM = bytes.fromhex("82 00 01 05 06 82 07")
RLE_PIXELS = bytes.fromhex("00 00 00 05 06 07 07 07")
LZHUF_STREAM = bytes.fromhex("c6 e3 b1 f2 40 2c 64 70 02 32 1d c5 df 5f 84 c0")
LZHUF_PIXELS = b"\1\2\3" * 4 + b"\0" * 6 + b"   \xff\xff\1\2\3"
# Entries 64 apart share a colour, and entry 64 is as black as the transparent entry.
PALETTE = bytes(value % 64 for entry in range(256) for value in (entry, entry * 2, entry * 3))


def chunk(tag, payload):
    return tag + len(payload).to_bytes(4, "big") + payload


def frame(width, height, data, compression=0, offset=(0, 0), unpacked=None):
    header = struct.pack("<6h", 1, width, height, *offset, compression) + b"junk!!"
    sizes = [len(data), width * height if unpacked is None else unpacked][:compression]
    return header + struct.pack(f"<{len(sizes)}I", *sizes) + data


def gxa(*frames, count=None, palette=PALETTE):
    count = len(frames) if count is None else count
    header = b"GXlib image conversion" + b"0123456789" + struct.pack("<H", count)
    chunks = chunk(b"BMHD", header) + chunk(b"BPAL", palette) + chunk(b"BBMP", b"".join(frames))
    return chunks + b"END "


GXA = gxa(
    frame(3, 2, bytes([0, 1, 65, 64, 129, 255]), offset=(-4, 9)),
    frame(4, 2, RLE_STREAM, compression=1),
    frame(13, 2, LZHUF_STREAM, compression=2, offset=(300, -300)),
)


def glyph(enabled, left, top, width, height, pixels):
    return struct.pack("<HhhHH", enabled, left, top, width, height) + pixels


def fnt(*glyphs, palette_tag=b"BPAL", extra=b"", count=None):
    header = bytearray(b"a font\0junk".ljust(56, b"\0"))
    struct.pack_into("<3H", header, 0x2C, 26, 32, len(glyphs) if count is None else count)
    header[0x36] = 1
    chunks = chunk(b"FNHD", bytes(header)) + chunk(palette_tag, PALETTE)
    return chunks + chunk(b"FBMP", b"".join(glyphs)) + extra + b"END "


GLYPHS = (
    glyph(1, 0, 0, 1, 1, b"\0"),
    glyph(0, 5, 19, 2, 2, b"\1\2\3\4"),
    glyph(7, -1, -2, 3, 2, b"\0\x51\xc3\x40\x11\0"),
)
FNT = fnt(*GLYPHS)


def text_record(text):
    return b"\0\0" + struct.pack("<HH", len(text), 0) + text


def speech_record(text, wide, rate, pcm, size=None):
    header = struct.pack("<III", wide, wide, rate) + bytes.fromhex("64 00 00 00 00 00 FF FF FF FF")
    header += struct.pack("<IB", len(pcm) if size is None else size, 0)
    return b"\0\1" + struct.pack("<HH", len(text), 0) + text + header + pcm


def rtx(*records):
    body, index = b"", b""
    for label, payload in records:
        index = label + struct.pack("<II", len(body) + 8, len(payload)) + index
        body += chunk(label, payload)
    return body + b"END " + index + b"RNAV" + struct.pack("<II", len(body) + 4, len(records))


RTX = rtx(
    (b"#bon", speech_record(b"BONES", 1, 22050, b"\1\2" * 9)),
    (b"XTor", text_record(b"CAF\x90")),
    (b"?non", text_record(b"")),
    (b"talk", speech_record(b"HELLO", 0, 11025, b"\x80" * 21)),
)


def payload(size, fields):
    """Unknown bytes are not zero, so that a field read at a wrong offset shows."""
    data = bytearray(b"\xaa" * size)
    for offset, value in fields.items():
        encoded = struct.pack("<i", value) if isinstance(value, int) else value
        data[offset : offset + len(encoded)] = encoded
    return bytes(data)


LABELS = b"LOG1" + bytes(4 * 398) + b"#lg2"
STATE = {0: 73, 4: 5, 22: LABELS, 1622: 3, 1626: 11, 1630: 12, 1634: -1, 1638: 0, 1642: 1, 1662: 25}
ITEMS = {0: b"\1", 2: 1, 6: 2, 10: 0, 22: b"\0", 24: 1_000_000, 28: 500, 32: 53, 44: 1}
CHUNKS = {
    b"SVGM": payload(272, {0: b"1.31", 0x0C: b"HARBOUR\0", 0x8C: 7}),
    b"SMOB": b"actors END skipped",
    b"SVIT": payload(48, ITEMS),
    b"SVGV": payload(1542, {0x224: b"\1\x80"}),
    b"SVG2": payload(1666, STATE),
}


def save(**changes):
    chunks = CHUNKS | {tag.encode(): data for tag, data in changes.items()}
    return b"".join(chunk(tag, data) for tag, data in chunks.items() if data is not None) + b"END "
