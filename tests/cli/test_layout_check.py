"""What `ecs-hud check` says of the newer parts of a layout."""

from ecs_hud.cli.checking import examine
from ecs_hud.cli.layout_check import LayoutCheck


def check(folder, text, **options):
    (folder / "hud.toml").write_text(f"version = 2\n{text}", "utf-8")
    return examine(folder / "hud.toml", LayoutCheck(sizes=[(640, 480)], **options))


def test_a_typewriters_text_is_checked_whole(tmp_path):
    speech = "{anchor.x = 600, text.text = 'A very long speech', typewriter = {}}"
    (fault,) = check(tmp_path, f"samples.game.a = 1\nelements.speech = {speech}").faults
    assert "'speech' is clipped by the right" in fault


def test_a_camera_that_is_not_declared_is_a_note(tmp_path):
    report = check(tmp_path, "elements.plate = {marker.camera = 'eye', bar = {}}")
    assert report.faults == []
    assert "'plate' has the camera 'eye'" in report.notes[0]


def test_what_goes_wrong_only_at_a_larger_scale_is_summed_up(tmp_path):
    row = "elements.bar{0} = {{anchor.y = {0}0, bar.size = [500, 4]}}\n"
    rows = "".join(map(row.format, range(1, 9)))
    report = check(tmp_path, rows)
    assert (report.faults, report.notes[3:]) == ([], ["... and 5 more, which --scale 1.5 lists."])
    assert len(check(tmp_path, rows, scales=[1.5]).faults) == 8


def test_strings_in_a_file_of_their_own_are_counted(tmp_path):
    (tmp_path / "en.toml").write_text("version = 2\n[strings]\na = 'A'\nb = 'B'", "utf-8")
    report = check(tmp_path, "strings = 'en.toml'\nelements.a.text.label = 'a'")
    assert report.found[0] == "1 new element and 2 strings"


def test_a_broken_layout_with_its_own_screen_is_not_taken_for_a_mod(tmp_path):
    report = check(tmp_path, "screen.size = [320, 200]\nelements.compass.sprite.sheet = 'gone'")
    assert report.title.endswith("hud.toml: a layout")
    assert "unknown sheet 'gone'" in report.faults[0]


def test_a_style_can_hold_a_component_of_your_own(tmp_path):
    text = "styles.tired.stamina.value = 3\nelements.a = {like = 'tired', bar = {}}"
    assert check(tmp_path, text, components=["stamina"]).faults == []
