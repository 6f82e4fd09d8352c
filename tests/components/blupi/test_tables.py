import tomllib

import pytest

from ecs_hud.components.blupi import tables
from ecs_hud.systems.isometric import read_sight


@pytest.fixture
def game(shared_data):
    return tomllib.loads((shared_data / "blupi" / "tables.toml").read_text("utf-8"))


def test_the_minimaps_figures_are_the_games(game):
    minimap = game["minimap"]

    assert list(tables.FLOOR_STRIPS) == [*minimap["floor"], "gggg"]
    assert list(tables.OBJECT_STRIPS) == [s.replace(".", "K") for s in [*minimap["object"], "TTTT"]]
    for region, palette in enumerate(tables.MINIMAP_PALETTES):
        inks = minimap["colours"] | {k: v[region] for k, v in minimap["region_colours"].items()}
        assert list(palette) == [byte for ink in tables.MINIMAP_INKS for byte in inks[ink]]


def test_the_maps_figures_are_the_games(game):
    assert list(tables.FOG_QUARTERS) == game["fog"]["mask"]
    assert (read_sight(tables.SIGHT) == read_sight(game["fog"]["sight"])[1:-1, 1:-1]).all()
    assert list(tables.OBSTACLES) == game["objects"]["blocked"]
    assert list(map(list, (tables.WATER_ICONS, *tables.WATER_LEADS))) == [*game["water"].values()]
    assert {str(cycle): list(icons) for cycle, icons in tables.CYCLES.items()} == game["effects"]
    assert [[n, *shift] for n, shift in tables.CARRY_SHIFTS.items()][48:] == game["characters"][
        "carry"
    ]


def test_the_panels_figures_are_the_games(game):
    font = game["font"]

    assert list(tables.TEXT_ADVANCES) == font["advance"]
    assert list(tables.LITTLE_ADVANCES) == font["advance_little"]
    assert dict(font["extra"]) == tables.EXTRA_GLYPHS
    assert [sum(tables.DIGIT_WIDTHS[:n]) for n in range(11)] == font["bignum_edges"]
    assert dict(game["buttons"]["actions"]) == tables.ACTION_ICONS
    assert {name: [n, *spot] for name, (n, spot) in tables.CURSORS.items()} == game["cursors"]
    assert [
        [row.label, row.counts, min(row.among, default=0), max(row.among, default=0), row.icon]
        for row in tables.STATISTICS
    ] == game["stats"]["rows"]
