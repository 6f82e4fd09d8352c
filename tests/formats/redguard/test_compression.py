import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.lzhuf import decode_lzhuf
from ecs_hud.formats.redguard.rle import decode_rle, encode_rle
from tests.formats.damage import memory_under, quick
from tests.formats.redguard.samples import LZHUF_PIXELS, LZHUF_STREAM, RLE_PIXELS, RLE_STREAM


def test_rle_vector():
    assert decode_rle(RLE_STREAM, 8) == RLE_PIXELS
    assert encode_rle(RLE_PIXELS) == RLE_STREAM


@pytest.mark.parametrize("size", range(8))
def test_rle_cuts_a_last_run_that_overshoots(size):
    assert decode_rle(RLE_STREAM, size) == RLE_PIXELS[:size]


@pytest.mark.parametrize("length", range(len(RLE_STREAM)))
def test_rle_that_runs_out_is_refused(length):
    with pytest.raises(HudError, match=r"A\.GXA: the RLE stream ends after \d of 8"):
        decode_rle(RLE_STREAM[:length], 8, "A.GXA")


def test_rle_runs_and_literals_reach_128_bytes():
    data = b"\n" * 128 + bytes(range(128))
    stream = b"\xff\n\x7f" + bytes(range(128))
    assert (decode_rle(stream, 256), encode_rle(data)) == (data, stream)


@quick
@given(st.lists(st.tuples(st.binary(min_size=1, max_size=3), st.integers(1, 300)), max_size=6))
def test_rle_round_trip(pieces):
    data = b"".join(piece * times for piece, times in pieces)
    assert decode_rle(encode_rle(data), len(data)) == data


@pytest.mark.parametrize("size", range(27))
def test_lzhuf_vector_to_any_length(size):
    assert decode_lzhuf(LZHUF_STREAM, size) == LZHUF_PIXELS[:size]


def test_lzhuf_vector_that_halves_the_weights():
    stream = bytes((i * i // 7 + i) % 256 for i in range(100_000))
    assert zlib.crc32(decode_lzhuf(stream, 307_200)) == 0x2661DDE0


@quick
@given(st.binary(max_size=40))
def test_lzhuf_reads_zero_bits_past_the_end(stream):
    pixels = decode_lzhuf(stream, 150)
    assert len(pixels) == 150
    assert pixels == decode_lzhuf(stream + bytes(400), 150)


def test_lzhuf_refuses_more_than_its_stream_could_hold():
    with memory_under(100_000), pytest.raises(HudError, match="16 bytes of LZHUF cannot hold"):
        decode_lzhuf(LZHUF_STREAM, 1 << 30)
