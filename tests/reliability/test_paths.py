"""No path in a file leads out of its folder, even to art that would load."""

import pytest

from ecs_hud import HudError
from tests.reliability.text_files import ART, KINDS, NAMING_A_PATH
from tests.support import link

WAYS_OUT = [
    *("../out.png", "..\\out.png", "sub/../../out.png", "{outside}/out.png"),
    *("C:\\out.png", "C:out.png", "\\out.png", "linked.png", "LINKED.PNG", "door/out.png"),
]


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("name", NAMING_A_PATH)
def test_a_path_that_leaves_the_folder_is_refused(tmp_path, name, way):
    kind, folder = KINDS[name], tmp_path / "game"
    kind.art(tmp_path / "out.png")
    path = kind.write(folder, way.format(outside=tmp_path))
    (folder / "sub").mkdir()
    link(folder / "linked.png", tmp_path / "out.png")
    link(folder / "door", tmp_path)
    # An atlas may hold a path of the artist's own disk: only the file's name is then looked for.
    by_name = name == "atlas" and not way.lower().startswith(("linked", "door"))
    refusal = "'out.png' is missing" if by_name else "leads outside this folder"
    with pytest.raises(HudError, match=refusal):
        kind.read(path)


@pytest.mark.parametrize("name", ["ini", "location", "room", "manifest"])
def test_a_file_that_is_found_by_its_name_may_not_be_a_link_out(tmp_path, name):
    path = KINDS[name].write(tmp_path / "game")
    link(path, path.rename(tmp_path / "elsewhere"))
    with pytest.raises(HudError, match="leads outside this folder"):
        KINDS[name].read(path)


@pytest.mark.parametrize("name", NAMING_A_PATH)
def test_links_that_stay_inside_are_followed(tmp_path, name):
    path = KINDS[name].write(tmp_path / "game", ".\\linked.png")
    link(path.with_name("linked.png"), path.with_name(ART))
    link(tmp_path / "shortcut", path.parent)
    assert KINDS[name].read(tmp_path / "shortcut" / path.name) == KINDS[name].expected
