import pytest

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.install import find_data_folder

STEAM = "Stéam/steamapps/common/The Elder Scrolls Adventures Redguard"


def install(folder):
    for name in ("system", "SAVEGAME/SAVEGAME.001", "../DOSBox-0.73"):
        (folder / name).mkdir(parents=True)
    (folder / "System.ini").touch()
    (folder / "RG.EXE").touch()
    return folder


@pytest.mark.parametrize(
    ("data", "given"),
    [
        ("game", "game"),
        ("game", "GAME/system.INI"),
        ("game", "game/RG.EXE"),
        ("game", "game/SYSTEM"),
        ("game", "game/SAVEGAME/SAVEGAME.001"),
        ("GOG Games/Redguard/REDGUARD", "GOG Games/Redguard"),
        ("GOG Games/Redguard/REDGUARD", "GOG Games"),
        ("GOG Games/Redguard/REDGUARD", "."),
        ("GOG Galaxy/Games/Redguard/Redguard", "GOG Galaxy"),
        ("setup/APP/redguard", "setup"),
        (f"{STEAM}/Redguard", STEAM),
        (f"{STEAM}/Redguard", f"{STEAM}/DOSBox-0.73"),
        (f"{STEAM}/Redguard", "Stéam/steamapps/common"),
        (f"{STEAM}/Redguard", "Stéam/steamapps"),
        (f"{STEAM}/Redguard", "Stéam"),
    ],
)
def test_data_folder_is_found(tmp_path, data, given):
    folder = install(tmp_path / data)
    assert find_data_folder(str(tmp_path / given)).samefile(folder)


def test_relative_and_home_paths(tmp_path, monkeypatch):
    folder = install(tmp_path / "game")
    monkeypatch.chdir(folder / "system")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert all(find_data_folder(given).samefile(folder) for given in (".", "..", "~/game"))


def test_error_lists_what_was_tried_and_a_neighbour_is_not_taken(tmp_path):
    install(tmp_path / "Redguard")
    (tmp_path / "other/SYSTEM.INI").mkdir(parents=True)
    with pytest.raises(HudError, match=r"other: no SYSTEM\.INI .*app/Redguard.*Name the folder"):
        find_data_folder(tmp_path / "other")


def test_misspelt_subfolder_is_not_taken_for_its_parent(tmp_path):
    with pytest.raises(HudError, match="nowhere does not exist"):
        find_data_folder(install(tmp_path / "game") / "nowhere")


@pytest.mark.parametrize("path", [None, "a\0b", "x" * 5000], ids=["None", "NUL", "long"])
def test_impossible_path_is_refused(path):
    with pytest.raises(HudError):
        find_data_folder(path)
