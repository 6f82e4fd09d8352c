import numpy as np
import pytest
from PIL import Image

from ecs_hud import HudError, HudWarning
from ecs_hud.formats.adventure.art import ArtReader

COLORS = np.uint8([(0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 130, 0), (4, 4, 8)])
PALETTE = COLORS >> 2
INDICES = np.uint8([[0, 1, 2, 3]])


def indexed(indices, colors):
    image = Image.fromarray(np.uint8(indices))
    image.putpalette(np.uint8(colors).tobytes())
    return image


@pytest.fixture
def art(tmp_path):
    """Saves a picture as "a.png", and gives a reader for it."""

    def save(image, **options):
        image = image if isinstance(image, Image.Image) else Image.fromarray(image)
        image.save(tmp_path / "a.png", **options)
        return ArtReader(tmp_path)

    return save


@pytest.mark.parametrize(
    "image",
    [
        indexed(INDICES, COLORS),
        indexed(4 - INDICES, COLORS[::-1]),
        indexed(INDICES, COLORS).convert("RGB"),
        indexed(INDICES, COLORS).convert("RGBA"),
        COLORS[INDICES] ^ np.uint8([[[0], [5], [2], [1]]]),
    ],
    ids=["indexed", "reordered", "RGB", "RGBA", "colour-managed"],
)
def test_a_picture_gives_the_same_indices_however_it_was_saved(art, image):
    assert art(image).background("A.PNG", PALETTE, (4, 1)).tolist() == [[0, 1, 2, 3]]
    assert art(image).sprites("a.png", PALETTE).tolist() == [[0, 1, 2, 3]]


def test_an_indexed_picture_tells_equal_colours_apart(art):
    twins = COLORS[[0, 2, 2, 2]]
    assert art(indexed(INDICES, twins)).sprites("a.png", twins >> 2).tolist() == [[0, 1, 2, 3]]


def test_solid_black_in_a_sprite_with_transparency_does_not_vanish(art):
    rgba = np.uint8([[(255, 0, 0, 0), (0, 0, 0, 255), (255, 0, 0, 200), (255, 0, 0, 100)]])
    assert art(rgba).sprites("a.png", PALETTE).tolist() == [[0, 4, 2, 0]]
    keyed = art(indexed(INDICES, COLORS), transparency=3)
    assert keyed.sprites("a.png", PALETTE).tolist() == [[4, 1, 2, 0]]


def test_a_stray_colour_takes_the_nearest_with_a_warning(art):
    with pytest.warns(HudWarning, match=r"a\.png has colours .* \(1, 0\)"):
        found = art(np.uint8([[(0, 0, 0), (200, 30, 30)]])).sprites("a.png", PALETTE)
    assert found.tolist() == [[0, 2]]


@pytest.mark.parametrize(
    "image",
    [
        INDICES * 85,
        INDICES * 64,
        INDICES,
        INDICES.astype(np.uint16) * 0x5555,
        np.dstack([INDICES * 85] * 3),
        np.uint8([[(255, 0), (80, 255), (175, 255), (250, 255)]]),
        indexed(3 - INDICES, [(grey,) * 3 for grey in (255, 170, 85, 0)]),
        indexed(INDICES, COLORS),
    ],
    ids=["grey", "quarters", "raw", "16-bit", "RGB", "alpha", "reordered", "coloured indices"],
)
def test_a_depth_mask_gives_the_same_layers_however_it_was_saved(art, image):
    assert art(image).depth("a.png", (4, 1)).tolist() == [[0, 1, 2, 3]]


def test_a_depth_mask_in_colour_is_refused(art):
    with pytest.raises(HudError, match=r"a\.png is in colour"):
        art(COLORS[INDICES]).depth("a.png", (4, 1))


def test_a_swatch_of_any_scale_gives_its_colours_in_reading_order(art):
    swatch = COLORS[[[2, 0], [3, 1]]].repeat(3, 0).repeat(5, 1)
    assert art(swatch).palette("a.png").tolist() == PALETTE[[2, 0, 3, 1]].tolist()


@pytest.mark.parametrize(("width", "error"), [(8, 0), (400, 16)])
def test_a_slide_keeps_up_to_256_colours_and_comes_near_the_rest(art, width, error):
    pixels = np.random.default_rng(0).integers(0, 256, (32, width, 3), np.uint8)
    slide = art(pixels).slide("a.png", (width, 32))
    assert np.abs(slide.palette[slide.pixels].astype(int) - (pixels >> 2)).max() <= error


def test_a_huge_picture_is_refused(art):
    with pytest.raises(HudError, match=r"a\.png is 4096x1025; the limit"):
        art(Image.new("1", (4096, 1025))).sprites("a.png", PALETTE)


def test_the_picture_that_passes_the_games_limit_is_named(art, monkeypatch):
    monkeypatch.setattr("ecs_hud.formats.adventure.art.MAX_GAME_PIXELS", 5)
    with pytest.raises(HudError, match=r"a\.png: the art passes the limit of 5 pixels a game"):
        art(Image.new("1", (3, 2))).sprites("a.png", PALETTE)
