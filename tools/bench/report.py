"""The results as Markdown tables, and their place in docs/performance.md."""

import importlib.metadata
import os
import platform
import re
from pathlib import Path

from tools.bench.harness import Row

PAGE = Path(__file__).resolve().parents[2] / "docs" / "performance.md"

_RESULTS = re.compile(r"(<!-- results -->\n).*(<!-- end of results -->)", re.DOTALL)


def progress_line(row: Row) -> str:
    return f"{row.work}, {row.column or row.measure}: {_result(row)} ({row.detail})"


def tables(rows: list[Row]) -> str:
    """A grid for each measure that has columns, then the other rows. A missed target is bold."""
    grids: dict[str, dict[str, list[Row]]] = {}
    for row in rows:
        if row.column:
            grids.setdefault(row.measure, {}).setdefault(row.work, []).append(row)
    others = [
        [row.work, row.measure, _result(row), _target([row])] for row in rows if not row.column
    ]
    found = *map(_grid, grids.values()), _table(["Work", "Measure", "Result", "Target"], others)
    return "\n\n".join(filter(None, found))


def _grid(works: dict[str, list[Row]]) -> str:
    first = next(iter(works.values()))
    title = first[0].measure[0].upper() + first[0].measure[1:]
    lines = [[work, *map(_result, cells), _target(cells)] for work, cells in works.items()]
    return _table([title, *(row.column for row in first), "Target"], lines)


def write_docs(rows: list[Row]) -> None:
    results = f"{_machine()}\n\n{tables(rows)}\n"
    text = _RESULTS.sub(lambda match: match[1] + results + match[2], PAGE.read_text("utf-8"))
    PAGE.write_text(text, "utf-8")


def _table(head: list[str], lines: list[list[str]]) -> str:
    whole = [head, ["---"] * len(head), *lines] if lines else []
    return "\n".join(f"| {' | '.join(cells)} |" for cells in whole)


def _result(row: Row) -> str:
    figure = f"{row.ratio:.2f}" if row.ratio < 10 else f"{row.ratio:.1f}"
    return figure if row.met else f"**{figure}**"


def _target(cells: list[Row]) -> str:
    """One for all the cells, or else one for each in turn."""
    targets = [f"{row.target:g}" for row in cells if row.target is not None]
    if len(targets) == len(cells) and len(set(targets)) == 1:
        del targets[1:]
    elif len(targets) == 1:
        targets[0] += f" of {cells[0].column}"
    return f"{cells[0].bound} {', '.join(targets)}" if targets else ""


def _machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    packages = ("pygame-ce", "numpy", "esper")
    versions = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in packages)
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.processor()}, "
        f"{platform.system()}, Python {platform.python_version()}, {versions}."
    )
