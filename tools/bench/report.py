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
    """The grid of scenes, then the other rows. A result that misses its target is bold."""
    grid: dict[str, list[Row]] = {}
    for row in rows:
        if row.column:
            grid.setdefault(row.work, []).append(row)
    scenes = [[work, *map(_result, cells), _target(cells[0])] for work, cells in grid.items()]
    columns = [row.column for row in next(iter(grid.values()), [])]
    others = [
        [row.work, row.measure, _result(row), _target(row), row.detail]
        for row in rows
        if not row.column
    ]
    found = (
        _table(["Cost against the careful loop", *columns, "Target"], scenes),
        _table(["Work", "Measure", "Result", "Target", "Figures"], others),
    )
    return "\n\n".join(filter(None, found))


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


def _target(row: Row) -> str:
    return "" if row.target is None else f"{row.bound} {row.target:g}"


def _machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    packages = ("pygame-ce", "numpy", "esper")
    versions = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in packages)
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.processor()}, "
        f"{platform.system()}, Python {platform.python_version()}, {versions}."
    )
