import io

import numpy as np
from hypothesis import given, settings
from PIL import Image

from ecs_hud.components.blupi.layout import Channel
from ecs_hud.formats.blupi.sheets import read_sheet
from tests.formats.damage import mutations, quick, result_or_refusal


def blue_sheet(kind):
    """An 8-bit sheet of two icons, blue but for one red pixel in the second."""
    picture = Image.new("P", (64, 66))
    picture.putpalette([0, 0, 255, 255, 0, 0])
    picture.putpixel((5, 33 + 2), 1)
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def read(folder, name, data):
    (folder / "image").mkdir(exist_ok=True)
    (folder / "image" / name).write_bytes(data)
    return read_sheet(folder, Channel.HILI)


def test_blue_is_clear_in_a_bitmap(tmp_path):
    first, second = read(tmp_path, "hili.blp", blue_sheet("BMP"))

    assert not first.pixels.any()
    assert np.argwhere(second.pixels[..., 3]).tolist() == [[2, 5]]


def test_blue_is_a_colour_in_a_png(tmp_path):
    first, _ = read(tmp_path, "hili.png", blue_sheet("PNG"))

    assert (first.pixels == (0, 0, 255, 255)).all()


@settings(quick, max_examples=60)
@given(data=mutations(blue_sheet("BMP"), range(70)))
def test_any_bytes_give_icons_or_a_refusal(tmp_path, data):
    with result_or_refusal("hili.blp"):
        assert read(tmp_path, "hili.blp", data)[1].size == (64, 33)
