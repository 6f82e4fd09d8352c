import io

import numpy as np
import pytest
from hypothesis import given
from PIL import Image

from ecs_hud import HudError
from ecs_hud.formats.cockpit.pcc import decode_pcc
from tests.formats.damage import memory_under, mutations, quick, result_or_refusal
from tests.kits.cockpit.rigs import LAMP, LAMP_RUNS, PALETTE, pcc


def test_lamp_decodes_without_a_palette():
    picture = decode_pcc(pcc(), "lamp.pcc")

    assert picture.inks.tolist() == LAMP
    assert picture.palette is None


def test_palette_is_the_last_769_bytes():
    picture = decode_pcc(pcc(palette=PALETTE), "lamp.pcc")

    assert picture.inks.tolist() == LAMP
    assert picture.palette[200].tolist() == [200, 55, 7]


def test_runs_may_cross_rows():
    assert decode_pcc(pcc(b"\xc6\x05\xc2\x09"), "x").inks.tolist() == [[5] * 4, [5, 5, 9, 9]]


def test_padding_is_dropped_and_the_corner_is_subtracted():
    data = pcc(bytes(range(10)), size=(2, 2), stride=5, corner=(30, 40))

    assert decode_pcc(data, "x").inks.tolist() == [[0, 1], [5, 6]]


def test_pixels_that_look_like_a_palette_are_still_pixels():
    picture = decode_pcc(pcc(b"\x0c" * 1000, size=(100, 10), stride=100), "x")

    assert picture.palette is None
    assert (picture.inks == 12).all()


@pytest.mark.parametrize("width", [1, 7, 64])
def test_what_pillow_writes_is_read_back(width):
    inks = np.random.default_rng(width).choice([0, 0, 0, 9, 192, 255], (9, width)).astype("u1")
    image, file = Image.fromarray(inks), io.BytesIO()
    image.putpalette(PALETTE)
    image.save(file, "PCX")

    picture = decode_pcc(file.getvalue(), "x")

    assert (picture.inks == inks).all()
    assert picture.palette.tobytes() == PALETTE


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a PCC"),
        (b"\x89PNG" + bytes(200), "not a PCC"),
        (pcc(LAMP_RUNS[:-1]), "cut short"),
        (pcc(LAMP_RUNS[:-2], palette=PALETTE), "cut short"),
        (pcc(stride=3), "rows of 3 bytes"),
        (pcc()[:3] + b"\x04" + pcc()[4:], "4 bits"),
        (pcc()[:65] + b"\x03" + pcc()[66:], "3 planes"),
        (pcc(size=(60000, 60000), stride=60000), "60000x60000"),
    ],
)
def test_a_bad_picture_is_refused(data, words):
    with memory_under(1 << 20), pytest.raises(HudError, match=rf"lamp\.pcc.*{words}"):
        decode_pcc(data, "lamp.pcc")


@quick
@given(mutations(pcc(palette=PALETTE), [*range(12), 65, 66, 67, *range(128, 140)]))
def test_any_damage_gives_a_picture_or_a_refusal(data):
    with result_or_refusal("lamp.pcc"):
        assert decode_pcc(data, "lamp.pcc").inks.size
