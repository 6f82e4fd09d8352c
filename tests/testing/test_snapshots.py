import numpy as np
import pytest

from ecs_hud import Hud, read_rgba
from ecs_hud.components import Panel
from ecs_hud.testing.snapshots import Snapshots

GREY = np.full((2, 3, 3), 100, np.uint8)


@pytest.fixture
def check(tmp_path):
    Snapshots(tmp_path, update=True)(GREY, "grey")
    return Snapshots(tmp_path)


def test_a_new_picture_fails_until_it_is_accepted(tmp_path):
    hud = Hud((4, 4))
    hud.spawn("box", Panel((2, 2), color="#f00"))
    for _ in range(2):
        with pytest.raises(AssertionError, match="--update-hud-pictures"):
            Snapshots(tmp_path)(hud, "box")
    assert [path.name for path in tmp_path.iterdir()] == ["box.diff.png"]
    Snapshots(tmp_path, update=True)(hud, "box")
    Snapshots(tmp_path)(hud, "box")
    assert [path.name for path in tmp_path.iterdir()] == ["box.png"]
    assert read_rgba(tmp_path / "box.png")[1, 1:3, 0].tolist() == [255, 0]


def test_a_difference_is_shown_beside_the_old_and_the_new(check, tmp_path):
    changed = GREY.copy()
    changed[1, 2] = 97
    with pytest.raises(AssertionError, match=r"1 of 6 pixels differ, by up to 3 .* \(2, 1\)"):
        check(changed, "grey", tolerance=2)
    row = read_rgba(tmp_path / "grey.diff.png")[1, :, 0].tolist()
    assert (row[:3], row[7:10], row[14:]) == ([100, 100, 100], [100, 100, 97], [25, 25, 255])
    check(changed, "grey", tolerance=3)
    assert not (tmp_path / "grey.diff.png").exists()


def test_another_size_or_alpha_is_a_difference(check):
    with pytest.raises(AssertionError, match="is 3x2, but the new one is 3x1"):
        check(GREY[:1], "grey")
    with pytest.raises(AssertionError, match="6 of 6"):
        check(np.full((2, 3, 4), 100, np.uint8), "grey")


def test_awkward_names_stay_apart_and_inside_the_folder(tmp_path):
    accept = Snapshots(tmp_path / "pictures", update=True)
    for name in "../up", "..?up", "bar[left]", None, None:
        accept(GREY, name)
    assert len(list(tmp_path.rglob("*.png"))) == len(list(tmp_path.glob("pictures/*.png"))) == 5
