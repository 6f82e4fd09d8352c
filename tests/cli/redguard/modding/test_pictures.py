import numpy as np
import pytest
from PIL import Image

from ecs_hud.errors import HudError, HudWarning
from ecs_hud.formats.redguard.gxa import read_gxa
from ecs_hud.formats.redguard.palette import to_rgba
from tests.formats.redguard.samples import GXA, PALETTE, frame, gxa

FIRST_FRAME = [
    [[0, 0, 0, 0], [4, 8, 12, 255], [4, 8, 12, 255]],
    [[0, 0, 0, 255], [4, 8, 12, 255], [252, 248, 244, 255]],
]


@pytest.fixture
def folder(unpacked):
    return unpacked(GXA)


def paint(folder, rows):
    Image.fromarray(np.array(rows, np.uint8)).save(folder / "frame_000.png")


def shown(file, index=0):
    gxa = read_gxa(file)
    return to_rgba(gxa.frames[index].pixels, gxa.palette)


def without_transparency(image):
    del image.info["transparency"]
    return image


@pytest.mark.parametrize(
    "edit",
    [
        lambda image: image.convert("RGBA"),
        lambda image: image.convert("RGBA").convert("RGB"),
        lambda image: image.convert("RGBA").convert("RGB").convert("RGBA"),
        lambda image: image.remap_palette(list(range(255, -1, -1))),
        lambda image: image.remap_palette([64, 255, 0, 1, 65, 129]),
        without_transparency,
    ],
    ids=["RGBA", "RGB", "flattened", "reversed palette", "trimmed palette", "no transparency"],
)
def test_png_as_an_editor_saves_it_looks_the_same(folder, packed, edit):
    with Image.open(folder / "frame_000.png") as image:
        edit(image).save(folder / "frame_000.png")
    file = packed(folder)
    assert shown(file).tolist() == FIRST_FRAME
    assert read_gxa(file).palette.tobytes() == PALETTE


def test_new_size_and_colours_take_unused_entries_and_disturb_no_other_frame(folder, packed):
    others = [shown(packed(folder), index).tolist() for index in (1, 2)]
    rows = [[[252, 0, 252, 255], [0, 200, 100, 255], [0, 0, 0, 255], [0, 0, 0, 0]]]
    paint(folder, rows)
    file = packed(folder)
    assert [shown(file, index).tolist() for index in range(3)] == [rows, *others]


def test_magenta_is_a_colour_beside_real_transparency(folder, packed):
    paint(folder, [[[255, 0, 255, 255], [9, 9, 9, 0]]])
    with pytest.warns(HudWarning, match=r"'frame_000\.png' did not fit.*by up to 3 of 255"):
        assert shown(packed(folder)).tolist() == [[[252, 0, 252, 255], [0, 0, 0, 0]]]


def test_too_many_colours_are_quantised_closely_with_one_warning(folder, packed):
    other = shown(packed(folder), 2)
    red, green = np.mgrid[0:256:4, 0:256:4]
    gradient = np.dstack([red, green, np.full_like(red, 100)])
    paint(folder, gradient)
    with pytest.warns(HudWarning, match="quantised") as caught:
        file = packed(folder)
    assert len(caught) == 1
    assert (shown(file)[..., 3] == 255).all()
    # About 245 colours over a square of 256 make cells of about 16 a side.
    assert np.abs(shown(file)[..., :3] - gradient).max() <= 16
    assert np.array_equal(shown(file, 2), other)


def test_old_colours_that_a_repainted_picture_hits_by_chance_hold_no_entries(unpacked, packed):
    blues = [[0, entry // 64, entry % 64] for entry in range(256)]
    folder = unpacked(gxa(frame(1, 1, b"\1"), palette=bytes(np.ravel(blues).tolist())))
    reds = [[252, green, blue] for green in range(0, 64, 4) for blue in range(0, 128, 4)]
    picture = np.array([[*np.multiply(blues, 4), *reds]])
    paint(folder, picture)
    with pytest.warns(HudWarning, match="quantised"):
        assert np.abs(shown(packed(folder))[..., :3] - picture).max() <= 16


def test_kept_palette_gives_the_nearest_opaque_colour(folder, packed):
    manifest = folder / "manifest.toml"
    manifest.write_text(manifest.read_text().replace("keep_palette = false", "keep_palette = true"))
    paint(folder, [[[0, 4, 0], [20, 44, 60]]])
    with pytest.warns(HudWarning, match="by up to 4 of 255"):
        file = packed(folder)
    assert shown(file).tolist() == [[[0, 0, 0, 255], [20, 40, 60, 255]]]
    assert read_gxa(file).palette.tobytes() == PALETTE


def test_partial_transparency_is_rounded_with_a_warning(folder, packed):
    paint(folder, [[[4, 8, 12, 127], [4, 8, 12, 128]]])
    with pytest.warns(HudWarning, match=r"partly transparent pixels in 'frame_000\.png'"):
        assert shown(packed(folder))[0, :, 3].tolist() == [0, 255]


def test_damaged_or_missing_png_is_named(folder, packed):
    (folder / "frame_001.png").write_bytes(b"not a picture")
    with pytest.raises(HudError, match=r"frame_001\.png is damaged"):
        packed(folder)
    (folder / "frame_001.png").unlink()
    with pytest.raises(HudError, match=r"'frame_001\.png' is missing.*frames\[1\]"):
        packed(folder)


def test_pixels_are_limited_over_all_pictures(folder, packed, monkeypatch):
    monkeypatch.setattr("ecs_hud.cli.redguard.modding.pictures.MAX_IMAGE_PIXELS", 13)
    with pytest.raises(HudError, match=r"frames\[1\]: the art passes the limit of 13"):
        packed(folder)
