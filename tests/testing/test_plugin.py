import subprocess
import sys

USERS_TEST = """
from ecs_hud.components import Bar

def test_bar(hud, bench, assert_picture):
    hud.spawn("bar", Bar(50))
    assert bench.display_list == []
    assert_picture(hud)
"""

OTHER_PROJECTS_TEST = """
import sys
import pytest

@pytest.fixture
def hud():
    return "its own"

def test_nothing_is_loaded(hud):
    assert hud == "its own"
    assert not {"ecs_hud", "pygame", "esper"} & set(sys.modules)
"""


def run_pytest(folder, *options):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_picture_is_accepted_by_one_flag(tmp_path):
    (tmp_path / "test_widgets.py").write_text(USERS_TEST)
    assert "no picture has been accepted yet" in run_pytest(tmp_path).stdout
    assert run_pytest(tmp_path, "--update-hud-pictures").returncode == 0
    assert [path.name for path in (tmp_path / "pictures" / "widgets").iterdir()] == ["bar.png"]


def test_a_project_that_does_not_use_it_loads_none_of_the_library(tmp_path):
    (tmp_path / "test_other.py").write_text(OTHER_PROJECTS_TEST)
    result = run_pytest(tmp_path, "--update-hud-pictures")
    assert result.returncode == 0, result.stdout
