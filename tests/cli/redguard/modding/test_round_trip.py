import numpy as np
import pytest
from PIL import Image

from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import read_gxa
from tests.formats.redguard import samples


def frames(path):
    gxa = read_gxa(path)
    return gxa.palette.tobytes(), [
        (frame.pixels.shape, frame.pixels.tobytes(), frame.offset) for frame in gxa.frames
    ]


def glyphs(path):
    fnt = read_fnt(path)
    header = fnt.palette.tobytes(), fnt.line_height, fnt.first_code
    return header, [(g.enabled, g.left, g.top, g.pixels.tolist()) for g in fnt.glyphs]


def test_gxa_keeps_every_index_even_of_repeated_colours(unpacked, packed):
    file = packed(unpacked(samples.GXA))
    assert frames(file) == (
        samples.PALETTE,
        [
            ((2, 3), bytes([0, 1, 65, 64, 129, 255]), (-4, 9)),
            ((2, 4), samples.RLE_PIXELS, (0, 0)),
            ((2, 13), samples.LZHUF_PIXELS, (300, -300)),
        ],
    )
    assert [frame.compression for frame in read_gxa(file).frames] == [0, 1, 1]


def test_pngs_show_the_colours_of_the_game(unpacked):
    with Image.open(unpacked(samples.GXA) / "frame_000.png") as image:
        pixels = np.array(image.convert("RGBA"))
    assert pixels[..., 3].tolist() == [[0, 255, 255], [255, 255, 255]]
    assert pixels[1, :, :3].tolist() == [[0, 0, 0], [4, 8, 12], [252, 248, 244]]


@pytest.mark.parametrize(
    ("data", "described"),
    [
        (samples.FNT, glyphs),
        (samples.fnt(samples.glyph(0, 1, 2, 0, 7, b"")), glyphs),
        (samples.fnt(), glyphs),
        (samples.gxa(samples.frame(5, 0, b""), samples.frame(1, 1, b"\0")), frames),
        (samples.gxa(), frames),
    ],
    ids=["font", "empty glyph", "no glyphs", "empty and clear frames", "no frames"],
)
def test_fonts_and_empty_pictures(tmp_path, unpacked, packed, data, described):
    assert described(packed(unpacked(data))) == described(tmp_path / "ORIGINAL.BAK")


@pytest.mark.parametrize(
    ("name", "described"),
    [("system/snuff.gxa", frames), ("system/powerup.gxa", frames), ("fonts/REDSEL.FNT", glyphs)],
)
def test_reference_install(shared_data, unpacked, packed, name, described):
    original = shared_data / "redguard/install" / name
    assert described(packed(unpacked(original.read_bytes()))) == described(original)
