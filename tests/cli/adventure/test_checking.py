import shutil

from PIL import Image

from ecs_hud.cli.adventure import check
from ecs_hud.formats.adventure.game import BUNDLED


def test_the_demo_is_sound():
    report = check(BUNDLED)
    assert (report.faults, report.notes) == ([], [])
    assert "parlour: colours: 32, zones: 8, figures: 1" in report.found


def test_other_things_are_left_to_other_kits(tmp_path):
    (tmp_path / "layout.toml").write_text("")
    assert (check(tmp_path), check(tmp_path / "layout.toml")) == (None, None)


def test_every_fault_of_a_folder_is_reported_and_only_its_own_for_a_location(tmp_path):
    folder = shutil.copytree(BUNDLED, tmp_path / "game")
    parlour = folder / "parlour.location.toml"
    text = parlour.read_text().replace('sheet = "key"', 'sheet = "kye"')
    parlour.write_text(text.replace("z = 142", "frame = 9").replace("36, 86, 82", "336, 86, 382"))
    Image.new("L", (160, 100)).save(folder / "observatory_depth.png")
    mask, sheet, frame = check(folder).faults
    assert "observatory_depth.png is 160x100" in mask
    assert "unknown sheet 'kye'" in sheet
    assert "no frame 9" in frame
    assert check(parlour).faults == [sheet, frame]
    assert "'fire' has no pixel on screen" in check(parlour).notes[0]


def test_a_broken_game_file_is_a_fault(tmp_path):
    (tmp_path / "adventure.toml").write_text("palette = [")
    assert "adventure.toml is not valid TOML" in check(tmp_path).faults[0]
