import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ecs_hud import HudError
from ecs_hud.formats.adventure.game import BUNDLED, location_files
from ecs_hud.kits.adventure import AdventureHud
from ecs_hud.testing import picture
from tests.formats.damage import mutations, quick, result_or_refusal
from tools.art.adventure.__main__ import pictures

PARLOUR = "parlour.location.toml"


def test_the_bundled_art_is_what_its_script_draws():
    for name, drawn in pictures():
        with Image.open(BUNDLED / f"{name}.png") as kept:
            assert (np.array(kept) != np.array(drawn)).mean() < 0.02, name


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_the_demo_survives_an_image_editor(folder, mode):
    for path in folder.glob("*.png"):
        with Image.open(path) as image:
            rgba = np.array(image.convert("RGBA"))
        colors, indices = np.unique(rgba.view(np.uint32), return_inverse=True)
        saved = Image.fromarray(indices.reshape(rgba.shape[:2]).astype(np.uint8))
        saved.putpalette(colors.tobytes(), "RGBA")
        saved.convert(mode).save(path)
    edited, original = AdventureHud.from_install(folder), AdventureHud()
    assert np.array_equal(edited.front, original.front)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_location_may_be_in_any_unicode_with_any_line_ends(folder, encoding):
    text = (folder / PARLOUR).read_text().replace('"teapot"', '"théière"')
    (folder / PARLOUR).write_text(text, encoding, newline="\r\n")
    assert AdventureHud.from_install(folder).zone("teapot").label == "théière"


def test_one_picture_and_one_line_make_a_room_in_its_own_colours(tmp_path):
    Image.new("RGB", (320, 200), (255, 0, 255)).save(tmp_path / "pink.png")
    (tmp_path / "pink.location.toml").write_text('background = "pink.png"')
    hud = AdventureHud.from_install(tmp_path)
    assert (hud.location, picture(hud)[0, 0].tolist()) == ("pink", [255, 0, 255])
    assert hud.explain("player") == "shown"


def test_a_game_with_its_own_palette_borrows_the_pointer_and_fonts(tmp_path):
    Image.new("RGB", (64, 40), (255, 0, 0)).save(tmp_path / "red.png")
    (tmp_path / "red.location.toml").write_text('background = "red.png"')
    game = 'palette = ["#000", "#fff", "#f00", "#222"]\nstyle = { size = [64, 40] }'
    (tmp_path / "adventure.toml").write_text(game)
    hud = AdventureHud.from_install(tmp_path)
    assert (hud.front == 2).all()
    assert set(hud.game.sheets["pointer"][0].ravel()) == {0, 1, 3}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"parlour_depth.png"', '"key.png"', r"key\.png is 20x10\. Make it 320x200"),
        ('"parlour.png"', '"parlor.png"', "'parlor.png' is missing"),
        ('"parlour.png"', '"../parlour.png"', "leads outside"),
        ("layers = [143, 166, 195]", "", "both depth and layers"),
        ("[24, 40]", "[25, 40]", "'parrot'.*96x40.*25x40 frames"),
        ('sheet = "door"', 'sheet = "key"', "Zone 'door'.*'key' has no frame 1"),
        ('sheet = "key"', 'sheet = "kye"', "Zone 'key': unknown sheet 'kye'"),
        ("z = 142", "frame = 4", "Figure 'parrot'.*no frame 4"),
        ("locked = true", "lockd = true", "zones.door: unknown key 'lockd'. Did you mean 'locked'"),
        ('kind = "door"', 'kind = "dor"', "Did you mean 'door'"),
        ("[zones.fire]", "[zones.player]", "name 'player'"),
    ],
)
def test_a_fault_names_its_file_and_its_place(folder, old, new, message):
    (folder / PARLOUR).write_text((folder / PARLOUR).read_text().replace(old, new))
    with pytest.raises(HudError, match=f"{PARLOUR}.*{message}"):
        AdventureHud.from_install(folder)


@pytest.mark.parametrize(
    ("name", "kept"), [(PARLOUR, 20), ("adventure.toml", 70), ("parlour.png", 999), ("key.png", 0)]
)
def test_a_cut_file_is_named(folder, name, kept):
    (folder / name).write_bytes((folder / name).read_bytes()[:kept])
    with pytest.raises(HudError, match=f"{name} is (not valid TOML|damaged, cut short)"):
        AdventureHud.from_install(folder)


def test_an_empty_or_missing_folder_is_refused(tmp_path):
    with pytest.raises(HudError, match="no location"):
        AdventureHud.from_install(tmp_path)
    with pytest.raises(HudError, match="nowhere cannot be read"):
        AdventureHud.from_install(tmp_path / "nowhere")


@pytest.mark.parametrize("name", [PARLOUR, "adventure.toml", "key.png", "parlour_depth.png"])
@settings(quick, max_examples=15)
@given(data=st.data())
def test_a_damaged_file_plays_or_is_refused(folder, name, data):
    (folder / name).write_bytes(data.draw(mutations((BUNDLED / name).read_bytes())))
    with result_or_refusal(str(folder)):
        AdventureHud.from_install(folder).step()


def test_two_files_may_not_name_one_location(folder):
    twin = folder / "PARLOUR.location.toml"
    if twin.exists():
        pytest.skip("this file system ignores letter case")
    twin.write_text("")
    with pytest.raises(HudError, match="name the same location"):
        location_files(folder)
