import struct

import numpy as np
import pytest
from hypothesis import given

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.gxa import Gxa, GxaFrame, encode_gxa, parse_gxa, read_gxa
from ecs_hud.formats.redguard.palette import to_rgba
from tests.formats.damage import memory_under, mutations, quick, result_or_refusal
from tests.formats.redguard import samples
from tests.formats.redguard.samples import GXA, frame, gxa

BLACK = np.zeros((256, 3), np.uint8)
DOT = np.ones((1, 1), np.uint8)
FRAMES = [
    ((2, 3), bytes([0, 1, 65, 64, 129, 255]), (-4, 9), 0),
    ((2, 4), samples.RLE_PIXELS, (0, 0), 1),
    ((2, 13), samples.LZHUF_PIXELS, (300, -300), 2),
]


def described(data):
    frames = parse_gxa(data, "A.GXA").frames
    return [(f.pixels.shape, f.pixels.tobytes(), f.offset, f.compression) for f in frames]


def test_each_frame_has_its_own_size_offset_and_compression():
    assert described(GXA) == FRAMES
    assert parse_gxa(GXA, "A.GXA").palette[5].tolist() == [5, 10, 15]


def test_wrong_bbmp_length_and_missing_end_are_tolerated():
    assert described(GXA[:822] + struct.pack(">I", len(GXA) - 4) + GXA[826:-4]) == FRAMES


def test_next_frame_follows_the_stated_rle_size_not_the_bytes_consumed():
    data = gxa(frame(4, 2, samples.RLE_STREAM + b"spare", 1), frame(1, 1, b"\x09"))
    assert described(data)[1][1] == b"\x09"


def test_colours_shift_by_two_and_only_index_zero_is_transparent():
    palette = BLACK.copy()
    palette[0], palette[81], palette[2] = (9, 9, 9), (60, 59, 11), (63, 63, 63)
    assert to_rgba(np.array([[0, 1, 81, 2]], np.uint8), palette).tolist() == [
        [[0, 0, 0, 0], [0, 0, 0, 255], [240, 236, 44, 255], [252, 252, 252, 255]]
    ]


def test_encoding_matches_the_table_but_for_ignored_bytes():
    encoded = encode_gxa(parse_gxa(GXA, "A.GXA"))
    expected = gxa(
        frame(3, 2, FRAMES[0][1], offset=(-4, 9)),
        frame(4, 2, samples.RLE_STREAM, compression=1),
        frame(13, 2, samples.LZHUF_PIXELS, offset=(300, -300)),
    )
    assert encoded == expected.replace(b"0123456789", bytes(10)).replace(b"junk!!", bytes(6))


@pytest.mark.parametrize(
    ("bitmaps", "message"),
    [
        (Gxa(BLACK[:16], []), "palette"),
        (Gxa(BLACK, [GxaFrame(DOT.astype(int))]), "Frame 0 is int"),
        (Gxa(BLACK, [GxaFrame(DOT, (40_000, 0))]), "Frame 0's size or offset"),
    ],
)
def test_encoding_refuses_what_the_format_cannot_hold(bitmaps, message):
    with pytest.raises(HudError, match=message):
        encode_gxa(bitmaps)


@pytest.mark.parametrize(
    ("name", "count", "shape", "compression"),
    [
        ("snuff.gxa", 81, (98, 50), 1),
        ("pickups.gxa", 66, (83, 119), 0),
        ("COMPASS2.GXA", 32, (65, 73), 0),
        ("SCROLL.GXA", 32, (58, 73), 0),
        ("powerup.gxa", 2, (61, 54), 0),
    ],
)
def test_reference_install(shared_data, name, count, shape, compression):
    frames = read_gxa(shared_data / "redguard/install/system" / name).frames
    last = frames[-1]
    assert (len(frames), last.pixels.shape, last.compression) == (count, shape, compression)


def test_every_cut_is_refused():
    for length in range(len(GXA) - len(b"END ")):
        with pytest.raises(HudError, match=r"A\.GXA, byte \d+: .*Restore"):
            parse_gxa(GXA[:length], "A.GXA")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (samples.FNT, "not a GXA bitmap set: it begins with b'FNHD'"),
        (GXA.replace(b"BPAL", b"XPAL"), "byte 42: the BPAL chunk is missing"),
        (gxa(frame(-1, -1, b"\0")), "byte 826: frame 0 of 1 is -1x-1"),
        (gxa(frame(1, 1, b"\0", compression=3)), "unknown compression 3"),
        (gxa(frame(13, 2, samples.LZHUF_STREAM, 2, unpacked=25)), "13x2, but unpacks to 25"),
        (gxa(frame(9, 9, samples.RLE_STREAM, 1)), "frame 0 of 1: the RLE stream ends after 8"),
        (gxa(frame(1, 1, b"\0"), count=2), "frame 1 of 2 is cut short"),
        (gxa(count=65535), "65,535 frames; the limit"),
        (gxa(frame(16384, 16384, b"")), "cut short"),
        (gxa(*[frame(4096, 4096, b"\xff\0" * 131072, 1)] * 3), "50,331,648 pixels; the limit"),
        (gxa(frame(1024, 1024, b"", 2)), "0 bytes of LZHUF cannot hold"),
        (gxa(*[frame(640, 480, bytes(7000), 2)] * 4), "LZHUF frames hold 1,228,800 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_and_bombs_are_refused_before_anything_large_is_unpacked(data, message):
    with memory_under(2 << 20), pytest.raises(HudError, match=message):
        parse_gxa(data, "A.GXA")


@quick
@given(mutations(GXA, [*range(50), *range(818, len(GXA))]))
def test_mutated_file_is_read_or_refused(data):
    with result_or_refusal("A.GXA"):
        assert parse_gxa(data, "A.GXA").palette.shape == (256, 3)
