"""Run the benchmarks, and print a Markdown table."""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from tools.bench.report import HEADER, table_line, write_docs
from tools.bench.suites import SUITES, run_suite


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)}; by default, all")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md too")
    options = parser.parse_args()
    if not set(options.suites) <= set(SUITES) or (options.write and options.suites):
        parser.error(f"choose among {', '.join(SUITES)}; --write needs all of them")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    print(HEADER)
    rows = []
    for suite in options.suites or SUITES:
        # A process each, so that one suite's heap does not slow the next.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            found = pool.submit(run_suite, suite).result()
        print(*map(table_line, found), sep="\n", flush=True)
        rows += found
    if options.write:
        write_docs(rows)


if __name__ == "__main__":
    main()
