import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ecs_hud.assets.pixels import rgba_of
from ecs_hud.errors import HudError
from ecs_hud.formats.images import read_rgba, write_png
from tests.formats.damage import mutations, quick, result_or_refusal

RED_BLUE = Image.fromarray(np.array([[[255, 0, 0], [0, 0, 255]]], np.uint8))


def saved(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def png(width, height, depth, colour_type, rows, **chunks):
    header = struct.pack(">IIBB3x", width, height, depth, colour_type)
    chunks = {"IHDR": header, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data))
        + tag.encode()
        + data
        + struct.pack(">I", zlib.crc32(tag.encode() + data))
        for tag, data in chunks.items()
    )


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "a.png").write_bytes(data)
        return read_rgba(tmp_path / "a.png")

    return read


EXACT = ["PNG", "BMP", "PCX", "GIF", "TGA", "TIFF", "PPM", "DDS", "SGI", "WEBP"]


@pytest.mark.parametrize("kind", EXACT)
def test_formats_are_told_by_content(read, kind):
    data = saved(RED_BLUE, kind, lossless=True)
    assert read(data).tolist() == [[[255, 0, 0, 255], [0, 0, 255, 255]]]


def test_a_photograph_is_read_upright(read):
    exif = Image.Exif()
    exif[0x0112] = 6  # To be shown turned a quarter clockwise, so its left half is on top.
    pixels = read(saved(RED_BLUE.resize((32, 16), 0), "JPEG", exif=exif))
    assert pixels.shape == (32, 16, 4)
    assert pixels[[2, 29], 8, :3].argmax(axis=1).tolist() == [0, 2]


@pytest.mark.parametrize(
    ("depth", "row", "key", "alphas"),
    [
        (1, b"\x40", 1, [255, 0]),
        (1, b"\x40", 0, [0, 255]),
        (2, b"\x60", 1, [0, 255]),
        (2, b"\x70", 3, [255, 0]),
        (4, b"\x8f", 15, [255, 0]),
        (4, b"\x80", 8, [0, 255]),
        (8, b"\x0f\xff", 15, [0, 255]),
    ],
)
def test_grey_of_any_depth_keeps_its_transparency(read, depth, row, key, alphas):
    data = png(2, 1, depth, 0, b"\0" + row, tRNS=key.to_bytes(2))
    assert read(data)[0, :, 3].tolist() == alphas
    assert rgba_of(Image.open(io.BytesIO(data)))[0, :, 3].tolist() == alphas


def test_16_bit_colour_keeps_its_transparency(read):
    key, other = b"\x12\x34" * 3, b"\x34\x34" * 3
    assert read(png(2, 1, 16, 2, b"\0" + key + other, tRNS=key))[0, :, 3].tolist() == [0, 255]


def test_indexed_transparency(read):
    data = png(2, 1, 8, 3, b"\0\0\1", PLTE=bytes([1, 2, 3, 4, 5, 6]), tRNS=b"\x80")
    assert read(data).tolist() == [[[1, 2, 3, 128], [4, 5, 6, 255]]]


def test_16_bit_grey_is_scaled_and_keeps_its_transparency(read):
    data = png(2, 1, 16, 0, b"\0\x80\x00\x12\x34", tRNS=b"\x12\x34")
    assert read(data).tolist() == [[[128, 128, 128, 255], [18, 18, 18, 0]]]


def test_written_png_has_the_same_pixels(tmp_path):
    pixels = np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    write_png(tmp_path / "a.png", pixels)
    with Image.open(tmp_path / "a.png") as image:
        assert image.tobytes() == bytes(range(24))


@pytest.mark.parametrize("size", [(16_385, 1), (8000, 8000), (16_000, 16_000), (1 << 30, 1 << 30)])
def test_oversized_picture_is_refused_by_its_header(read, size):
    with pytest.raises(HudError, match=r"a\.png .*the limits are 16,384 a side"):
        read(png(*size, 8, 6, b""))


@pytest.mark.parametrize("data", [b"", saved(RED_BLUE, "EPS"), saved(RED_BLUE)[:45]], ids=range(3))
def test_other_or_cut_files_are_refused(read, data):
    with pytest.raises(HudError, match=r"a\.png is damaged, cut short, or not a picture"):
        read(data)


@quick
@given(data=st.one_of([mutations(saved(RED_BLUE, kind)) for kind in EXACT]))
def test_mutated_file_is_read_or_refused(read, data):
    with result_or_refusal("a.png"):
        assert read(data).shape[2] == 4


@quick
@given(
    depth=st.sampled_from([1, 4, 8, 16]),
    colour_type=st.sampled_from([0, 2, 3, 4, 6]),
    sizes=st.dictionaries(st.sampled_from(["PLTE", "tRNS"]), st.sampled_from([0, 2, 6, 300, 900])),
)
def test_png_with_any_palette_and_transparency_is_read_or_refused(read, depth, colour_type, sizes):
    chunks = {tag: b"\7" * size for tag, size in sizes.items()}
    with result_or_refusal("a.png"):
        assert read(png(1, 1, depth, colour_type, b"\0" + b"\xff" * 8, **chunks)).shape == (1, 1, 4)
