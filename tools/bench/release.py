"""This checkout against the release. Each runs in a process of its own, and they take turns."""

import contextlib
import importlib
import io
import multiprocessing
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from tools.bench.harness import Options, Row, cost, summarize

RELEASE = "a8ad49af0d9b75b445af8f26517e9c6872467ca6"
CHECKOUT = Path(__file__).resolve().parents[2]

_KITS = ("redguard", "blupi", "cockpit", "adventure", "explore")
_TITLES = {"typewriter": "A typewriter of 300 letters", "gauge": "A changing `Gauge`"}
_TURN, _LAP, _WIDGETS = 20, 300, 10_000
_IMPORT = """
import time, numpy, pygame
start = time.process_time()
import ecs_hud
print(time.process_time() - start)
"""


def _call(function: str, *arguments: object) -> Any:
    return getattr(importlib.import_module("tools.bench.workloads"), function)(*arguments)


def _import_from(folder: str) -> None:
    sys.path.insert(0, folder)


class _Rivals:
    """This checkout's process, then the release's."""

    def __init__(self, pools: list[ProcessPoolExecutor]) -> None:
        self._pools = pools

    def call(self, function: str, *arguments: object) -> list[Any]:
        """What a function of `workloads` gives in each."""
        return [pool.submit(_call, function, *arguments).result() for pool in self._pools]


@contextlib.contextmanager
def _release() -> Iterator[str]:
    """A folder that holds the release's source."""
    command = ["git", "archive", RELEASE, "ecs_hud", "components", "systems", "content"]
    archive = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, check=True).stdout
    with tempfile.TemporaryDirectory() as release:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(release, filter="data")
        yield release


@contextlib.contextmanager
def _rivals() -> Iterator[_Rivals]:
    with _release() as release, contextlib.ExitStack() as stack:
        spawn, folders = multiprocessing.get_context("spawn"), (str(CHECKOUT), release)
        pools = [ProcessPoolExecutor(1, spawn, _import_from, (folder,)) for folder in folders]
        rivals = _Rivals(list(map(stack.enter_context, pools)))
        for origin, folder in zip(rivals.call("origin"), folders, strict=True):
            if not origin.startswith(folder):
                raise SystemExit(f"ecs_hud came from {origin}, and not from {folder}.")
        yield rivals


def _frames(rivals: _Rivals, name: str, title: str, target: float, seconds: float) -> Row:
    """Whole laps, so that every length of the typewriter's text counts alike."""
    rivals.call("start", name)
    number = _TURN if name in _TITLES else _LAP
    rivals.call("play", range(number))
    ours: list[float] = []
    theirs: list[float] = []
    while sum(ours + theirs) < seconds * 1e6 / 2 or len(ours) % _LAP:
        mine, others = rivals.call("play", range(number, number + _TURN))
        ours, theirs, number = ours + mine, theirs + others, number + _TURN
    return cost(title, "the release", summarize(ours), summarize(theirs), target)


def frame_cost(name: str, options: Options) -> Iterator[Row]:
    with _rivals() as rivals:
        yield _frames(rivals, name, _TITLES[name], 0.2, options.seconds)


def kits(options: Options) -> Iterator[Row]:
    with _rivals() as rivals:
        for name in _KITS:
            yield replace(_frames(rivals, name, "a kit", 1, options.seconds), column=name)


def build_cost(options: Options) -> Iterator[Row]:
    work = f"Building {_WIDGETS:,} bound widgets"
    with _rivals() as rivals:
        rivals.call("build_seconds", 100)
        tries = [rivals.call("build_seconds", _WIDGETS) for _ in range(int(options.seconds) | 1)]
        ours, theirs = map(statistics.median, zip(*tries, strict=True))
        detail = f"{ours * 1000:,.0f} ms against {theirs * 1000:,.0f}"
        yield Row(work, "time against the release", ours / theirs, 0.5, detail=detail)
        ours, theirs = rivals.call("build_megabytes", _WIDGETS)
        detail = f"{ours:.1f} MB against {theirs:.1f}"
        yield Row(work, "memory against the release", ours / theirs, 0.5, detail=detail)


def import_cost(options: Options) -> Iterator[Row]:
    """In a new process each time, with bytecode cached, once pygame and numpy are in."""
    with _release() as release, tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def seconds(folder: str | Path) -> float:
            command = [sys.executable, "-c", _IMPORT]
            return float(subprocess.check_output(command, cwd=folder, env=environment).split()[-1])

        tries = [(seconds(CHECKOUT), seconds(release)) for _ in range(3 * int(options.seconds) + 2)]
    ours, theirs = map(statistics.median, zip(*tries[1:], strict=True))
    detail = f"{ours * 1000:,.0f} ms against {theirs * 1000:,.0f}"
    yield Row("`import ecs_hud`", "time against the release", ours / theirs, 0.5, detail=detail)
