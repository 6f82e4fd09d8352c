"""Draws docs/images/recipes.png from the page's own code: `python -m tools.art.recipes`."""

import contextlib
import re
import tempfile
from pathlib import Path
from typing import Any

import pygame

DOCS = Path(__file__).parents[2] / "docs"
CELL = 320, 180
COLUMNS, GAP = 4, 4
GROUND = 52, 70, 92

_BLOCK = re.compile(r'^```(?:toml title="(.+)"|python)\n((?s:.*?))^```$', re.MULTILINE)


def pictures() -> list[pygame.Surface]:
    """The `hud` that each recipe leaves."""
    names: dict[str, Any] = {}
    cells = []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for file, code in _BLOCK.findall((DOCS / "recipes.md").read_text("utf-8")):
            if file:
                Path(file).write_text(code, "utf-8")
                continue
            exec(code, names)
            if "hud" in names:
                cells.append(cell := pygame.Surface(CELL))
                cell.fill(GROUND)
                names["hud"].draw(cell)
    return cells


def main() -> None:
    cells, (width, height) = pictures(), (CELL[0] + GAP, CELL[1] + GAP)
    sheet = pygame.Surface((COLUMNS * width - GAP, -(-len(cells) // COLUMNS) * height - GAP))
    for index, cell in enumerate(cells):
        sheet.blit(cell, (index % COLUMNS * width, index // COLUMNS * height))
    pygame.image.save(sheet, DOCS / "images" / "recipes.png")


if __name__ == "__main__":
    main()
