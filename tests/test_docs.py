"""The manual is run. A page's blocks share one namespace and one scratch folder, in order.

```python is run; ```python notest is only compiled; ```toml title="name.toml" is written to that
file before the code that follows it, or with `more` added to its end; any ```toml must parse.
A block that defines `test_` functions has them run by pytest, with the plugin's fixtures.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "examples" / "README.md"]

FENCE = re.compile(r"^( *)```(\w*)([^\n]*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"""\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: +(\S+)""", re.M)

PRELUDE = """
import pathlib as _pathlib, warnings as _warnings, ecs_hud as _ecs_hud
_warnings.simplefilter("error", _ecs_hud.HudWarning)
def _write(name, text, more):
    _pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
    with open(name, "a" if more else "w", encoding="utf-8") as file:
        file.write(text)
"""

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


class Block(NamedTuple):
    language: str
    options: str
    code: str
    lines_before: int


def blocks_of(page):
    text = page.read_text("utf-8")
    for found in FENCE.finditer(text):
        indent, language, options, body = found.groups()
        code = re.sub(f"(?m)^{indent}", "", body)
        yield Block(language, options, code, text.count("\n", 0, found.start(4)))


def program_for(page):
    steps = []
    for language, options, code, lines_before in blocks_of(page):
        if language == "toml":
            tomllib.loads(code)
        if title := re.search(r'title="([^"]+)"', options):
            steps.append(f"_write({title[1]!r}, {code!r}, {options.endswith(' more')})")
        if language == "python":
            # The padding makes a traceback give the page's own line numbers.
            compile("\n" * lines_before + code, page, "exec")
            if "notest" not in options:
                steps.append(f"_code = '\\n' * {lines_before} + {code!r}")
                steps.append(f"exec(compile(_code, {str(page)!r}, 'exec'))")
    return "\n".join(steps)


def run_page(page, folder):
    program = program_for(page)
    if not program:
        return subprocess.CompletedProcess([], 0, "", "")
    script = folder / "page.py"
    script.write_text(PRELUDE + program, "utf-8")
    as_tests = ["-m", "pytest", "-q", "-W", "error::ecs_hud.HudWarning", "--update-hud-pictures"]
    command = [sys.executable, *(as_tests if "def test_" in program else []), script.name]
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "PYTHONUTF8": "1"}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def prose_of(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ +(.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for found in LINK.finditer(re.sub(r"`[^`\n]*`", "", prose_of(page))):
        link = unquote(found[found.lastindex])
        if not re.match(r"[a-z]+:", link):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            has_anchors = anchor and target.suffix == ".md"
            if not target.exists() or (has_anchors and anchor not in anchors_of(target)):
                yield link


@each_page
def test_the_code_runs(page, tmp_path):
    result = run_page(page, tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr


@each_page
def test_links_and_pictures_resolve(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize("name", ["hud.toml", "stamina.py", "test_stamina.py"])
def test_the_tutorial_shows_its_example_files_whole(name):
    blocks = blocks_of(ROOT / "docs" / "tutorial.md")
    shown = "\n".join(block.code for block in blocks if f'"{name}"' in block.options)
    assert shown == (ROOT / "examples" / "tutorial" / name).read_text("utf-8")


def test_the_readme_quotes_the_rpgs_layout():
    quoted = next(blocks_of(ROOT / "README.md")).code.splitlines()
    layout = (ROOT / "examples" / "rpg" / "hud.toml").read_text("utf-8").splitlines()
    assert len(quoted) > 5
    assert [line for line in quoted if line not in layout] == []


def test_the_tutorial_shows_each_line_of_its_game():
    page = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    lines = (ROOT / "examples" / "tutorial" / "play.py").read_text("utf-8").splitlines()
    assert [line for line in lines if line.strip() not in page] == []


def test_a_failing_test_on_a_page_is_caught(tmp_path):
    (tmp_path / "page.md").write_text(
        "```python\ndef test_it(hud):\n    assert not hud.size\n```\n"
    )
    assert "1 failed" in run_page(tmp_path / "page.md", tmp_path).stdout


def test_a_wrong_page_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `title`\n[good](#a-title) [bad](#other) ![](gone.png) [far](https://example.org)\n"
        '```toml title="mods/a.toml"\nx = 1\n```\n'
        "```python notest\nnever_run()\n```\n"
        "```python\ntext = open('mods/a.toml').read()\n```\n"
        "```python\nraise ValueError(text)\n```\n"
    )
    assert list(broken_links(page)) == ["#other", "gone.png"]
    assert re.search(r'page.md", line 13.*ValueError: x = 1', run_page(page, tmp_path).stderr, re.S)
