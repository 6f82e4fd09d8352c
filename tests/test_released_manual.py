"""A program that follows the released manual still runs."""

import importlib
import re
import subprocess

import pytest

from tests.test_docs import ROOT, run_page

RELEASE = "a8ad49af0d9b75b445af8f26517e9c6872467ca6"
# The stock schedule may gain systems. The released ones keep their names and order.
SCHEDULE = re.compile(r"assert list\(Hud\(\)\.systems\) == (\[.*?\])", re.DOTALL)


def git(*words):
    try:
        command = ["git", "-C", ROOT, *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs git, and a clone that has the release", allow_module_level=True)


FILES = git("ls-tree", "--name-only", RELEASE, "README.md", "docs/").split()


@pytest.mark.parametrize("page", [name for name in FILES if name.endswith(".md")])
def test_its_code_runs(page, tmp_path):
    text = git("show", f"{RELEASE}:{page}")
    text = SCHEDULE.sub(r"assert [name for name in Hud().systems if name in \1] == \1", text)
    (tmp_path / "page.md").write_text(text, "utf-8")
    result = run_page(tmp_path / "page.md", tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr


def test_its_names_can_be_imported():
    module, found = None, {}
    for line in git("show", f"{RELEASE}:docs/reference.md").splitlines():
        if line.startswith("## "):
            module = importlib.import_module(line[3:]) if line.startswith("## ecs_hud") else None
        elif module and (name := re.fullmatch(r"### `(\w+)`", line)):
            found[module.__name__, name[1]] = hasattr(module, name[1])
    assert len(found) > 100
    assert [name for name, is_there in found.items() if not is_there] == []
