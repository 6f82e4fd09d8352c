"""The list of benchmarks. Each is a module here with a `run` function."""

import importlib

from tools.bench.harness import Row

SUITES = ("redguard", "widgets", "markers", "footprint", "blupi", "cockpit", "adventure", "explore")


def run_suite(name: str) -> list[Row]:
    return importlib.import_module(f"tools.bench.{name}").run()
