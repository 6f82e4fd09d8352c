"""A game that shares no size and no art with Planet Blupi."""

import numpy as np
import pytest

from ecs_hud import Hud, HudError, Rect
from ecs_hud.components import Anchor, Canvas, Scene
from ecs_hud.components.isometric import (
    Fog,
    FogStyle,
    IsoCamera,
    IsoMap,
    IsoSprite,
    IsoStyle,
    Minimap,
)
from ecs_hud.systems.isometric import (
    ISOMETRIC_SYSTEMS,
    minimap_cell_at,
    projection_of,
    read_sight,
    uncover,
)
from ecs_hud.testing import picture

VIEW = 120, 80
PALETTE = np.array([(n * 25, 255 - n * 25, 7) for n in range(10)], np.uint8)


def solid(size, color):
    return np.full((size[1], size[0], 3), color, np.uint8)


def diamond(size, color):
    y, x = np.indices(size[::-1]) + 0.5
    along, across = (y / size[1] + sign * (x / size[0] - 0.5) for sign in (1, -1))
    is_inside = (np.floor(along) == 0) & (np.floor(across) == 0)
    return np.dstack([solid(size, color), is_inside.astype(np.uint8) * 255])


def game(cell=(16, 12), span=1, shape=(30, 20), corner=(8, 6), strip=2):
    hud, tile = Hud((160, 80)), (cell[0] * span, cell[1] * span)
    hud.assets.add_sheet("ground", [diamond(tile, color) for color in PALETTE])
    hud.assets.add_sheet("props", [solid((6, 20), 100), solid((40, 90), 150)])
    hud.assets.add_sheet("hero", [solid((8, 14), 200)])
    hud.assets.add_sheet("mist", [solid(tile, quarters) for quarters in range(16)])
    floors = np.random.default_rng(0).integers(2, 8, shape, np.int16)
    grid = IsoMap(floors, np.full(shape, -1, np.int16))
    style = IsoStyle("ground", "props", cell, span, outside_floor=0)
    hud.spawn("field", Scene(VIEW), style, IsoCamera(corner), grid)
    strips = np.arange(10, dtype=np.uint8).repeat(strip).reshape(10, strip)
    minimap = Minimap("field", strips, strips[8:9], Rect(18, 12, 5, 4), frame_color=1)
    hud.spawn("radar", Anchor(120, 0), Canvas(np.zeros((30, 40), np.uint8), PALETTE), minimap)
    for system in ISOMETRIC_SYSTEMS:
        hud.systems.add(system)
    return hud


def view(hud):
    hud.step()
    return picture(hud)[:, : VIEW[0]]


SIZES = [((16, 12), 1, (8, 6)), ((8, 4), 3, (-5, 22)), ((32, 16), 2, (53, 31))]


@pytest.mark.parametrize(("cell", "span", "corner"), SIZES)
def test_each_pixel_shows_the_floor_that_lies_under_it(cell, span, corner):
    hud = game(cell, span, corner=corner)
    y, x = np.indices(VIEW[::-1]) + 0.5
    xs = (corner[0] + y / cell[1] + (x / cell[0] - 0.5)) // span
    ys = (corner[1] + y / cell[1] - (x / cell[0] - 0.5)) // span
    floors = np.pad(hud["field"][IsoMap].floors, 50)

    assert np.array_equal(view(hud), PALETTE[floors[xs.astype(int) + 50, ys.astype(int) + 50]])


@pytest.mark.parametrize(("cell", "span", "corner"), SIZES)
def test_picking_undoes_the_projection(cell, span, corner):
    projection = projection_of(game(cell, span, corner=corner)["field"])
    for wanted in [(0, 0), (-7, 3), (41, 29)]:
        x, y = projection.position_of(wanted)
        centre = x + cell[0] // 2, y + cell[1] // 2
        assert projection.cell_at(centre) == wanted
        assert projection.tile_at(centre) == (wanted[0] // span * span, wanted[1] // span * span)


@pytest.mark.parametrize(
    ("cell", "offset", "grey"), [((13, 6), (0, 6), 100), ((14, 7), (0, -6), 200)]
)
def test_a_sprite_passes_behind_and_before_an_object(cell, offset, grey):
    hud = game()
    hud["field"][IsoMap].objects[13, 7] = 0  # Its foot is at (40, 48).
    hud.spawn("hero", IsoSprite("field", "hero", cell=cell, offset=(-8, offset[1])))

    assert view(hud)[40, 40].tolist() == [grey] * 3


def test_tall_and_wide_art_reaches_in_from_outside_the_view():
    hud = game()
    hud["field"][IsoMap].objects[17, 18] = 1  # Its foot is at (-16, 138).

    assert (view(hud)[48:, :4] == 150).all()


def test_fog_covers_the_view_and_the_minimap_until_it_is_lifted():
    hud = game()
    hud.world.add_component(hud["field"], Fog(np.full((30, 20), 15, np.uint8)))
    hud.world.add_component(hud["field"], FogStyle("mist"))
    assert (view(hud) == 15).all()
    assert set(hud["radar"][Canvas].pixels.flat) == {0, 1}

    uncover(hud["field"], (14, 8), read_sight(["..3", ".0.", "..."]))

    pixels = view(hud)
    assert (pixels[48:60, 32:48] != 15).any(axis=2).all()
    assert (pixels[48:60, 48:64] == 3).all()
    assert (pixels[:48] == 15).all()
    assert set(hud["radar"][Canvas].pixels.flat) > {0, 1}


@pytest.mark.parametrize(("span", "strip"), [(1, 2), (2, 4), (3, 6)])
@pytest.mark.parametrize("corner", [(8, 6), (40, 33), (70, -3)])
def test_the_minimap_shows_each_tile_where_a_click_finds_it(span, strip, corner):
    hud = game(span=span, strip=strip, shape=(90, 70), corner=corner)
    hud["field"][IsoMap].objects[::5] = 0
    hud["radar"][Minimap].dots = (((corner[0] + 3 * span, corner[1] - 3 * span), 9),)
    hud.step()
    pixels, grid = hud["radar"][Canvas].pixels, hud["field"][IsoMap]
    looks = np.pad(np.where(grid.objects < 0, grid.floors, 8), 50)

    for v in (0, 4, 28):
        for u in range(0, 40, strip):
            across, down = (u - 18 + strip // 4) / strip, (v - 12) / 2
            x, y = (
                int(corner[n] / span + down + way * across + 50) for n, way in ((0, 1), (1, -1))
            )
            assert pixels[v, u] == looks[x, y]
    assert (pixels[12:14, 18 + 3 * strip : 20 + 3 * strip] == 9).all()
    assert (
        minimap_cell_at(hud.world, "radar", (18 + 3 * strip, 12))
        == hud["radar"][Minimap].dots[0][0]
    )


def test_a_frame_reads_only_a_small_part_of_a_large_map():
    class Counting(np.ndarray):
        most = 0

        def __array_finalize__(self, _source):
            if self.size < 4_000_000 or self.base is None:
                Counting.most = max(Counting.most, self.size)

        def tobytes(self):
            Counting.most = max(Counting.most, self.size)
            return super().tobytes()

    hud = game(shape=(2000, 2000), corner=(900, 900))
    grid = hud["field"][IsoMap]
    grid.floors, grid.objects = grid.floors.view(Counting), grid.objects.view(Counting)

    hud.step()

    assert 0 < Counting.most < 20_000


def test_mistakes_are_explained():
    with pytest.raises(HudError, match="even sides"):
        game(cell=(15, 12)).step()
    hud = game()
    hud.spawn("lost", IsoSprite("feld", "hero"))
    with pytest.raises(HudError, match="'feld' is not an isometric view"):
        hud.step()
