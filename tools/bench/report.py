"""Writes the results as a Markdown table and a chart, into docs/performance.md."""

import importlib.metadata
import os
import platform
import re
from pathlib import Path

from matplotlib.figure import Figure

from tools.bench.harness import Row

DOCS = Path(__file__).resolve().parents[2] / "docs"

_RESULTS = re.compile(r"(<!-- results -->\n).*(<!-- end of results -->)", re.DOTALL)
_CHARTED_SIZES = ("640x480", "1080p", "4K")
HEADER = "| Work | Measure | Result | Target | Figures |\n|---|---|--:|---|---|"


def table_line(row: Row) -> str:
    target = "" if row.target is None else f"{row.bound} {row.target:g}"
    result = f"{row.ratio:.2f}" if row.ratio < 10 else f"{row.ratio:.1f}"
    verdict = target if row.met else f"{target}: **missed**"
    return f"| {row.work} | {row.measure} | {result} | {verdict} | {row.detail} |"


def write_docs(rows: list[Row]) -> None:
    page = DOCS / "performance.md"
    results = "\n".join([_machine(), "", HEADER, *map(table_line, rows), ""])
    text = _RESULTS.sub(lambda match: match[1] + results + match[2], page.read_text("utf-8"))
    page.write_text(text, "utf-8")
    _chart(rows).savefig(DOCS / "images" / "performance.png", dpi=110)


def _machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    packages = ("pygame-ce", "numpy", "esper", "pygame_gui")
    versions = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in packages)
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.processor()}, "
        f"{platform.system()}, Python {platform.python_version()}, {versions}."
    )


def _chart(rows: list[Row]) -> Figure:
    """Each contender's time for a frame of the Redguard HUD, in multiples of the floor's."""
    figure = Figure(figsize=(9, 2.7), layout="constrained")
    figure.suptitle("A frame of the full Redguard HUD, in multiples of the floor (less is better)")
    for axes, size in zip(figure.subplots(1, 3, sharey=True), _CHARTED_SIZES, strict=True):
        floor, *rivals = (row for row in rows if row.work == f"Redguard HUD, {size}")
        costs = {"floor": 1.0, "ecs_hud": floor.ratio}
        costs |= {row.measure.split()[-1]: row.ratio * floor.ratio for row in rivals}
        names = sorted(
            costs, key=("floor", "LayeredDirty", "ecs_hud", "pygame_gui", "hand-written").index
        )
        colors = ["#d9822b" if name == "ecs_hud" else "#9aa5b1" for name in names]
        bars = axes.barh(names, [costs[name] for name in names], color=colors)
        axes.bar_label(bars, fmt="%.1f", padding=3)
        axes.set(title=size, xticks=[], xlim=(0, max(costs.values()) * 1.2))
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    axes.invert_yaxis()
    return figure
