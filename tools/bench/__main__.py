"""Run the benchmarks, and print their tables in Markdown."""

import argparse
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor

from tools.bench.cases import CASES, OTHERS, PUBLISHED, run_case
from tools.bench.harness import Options, Size
from tools.bench.report import progress_line, tables, write_docs


def _size(text: str) -> Size:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> None:
    usual = Options()
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    names = f"by default {', '.join(PUBLISHED)}; also {', '.join(OTHERS)}"
    parser.add_argument("cases", nargs="*", help=names)
    parser.add_argument("--size", type=_size, action="append", help="of the scenes, as 1366x768")
    parser.add_argument("--font", choices=usual.fonts, action="append", help="of the scenes")
    parser.add_argument("--seconds", type=float, default=usual.seconds, help="for a comparison")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md too")
    given = parser.parse_args()
    if not set(given.cases) <= set(CASES):
        parser.error(f"choose among {', '.join(CASES)}")
    if given.write and (given.cases or given.size or given.font):
        parser.error("--write needs the whole table")
    options = Options(
        tuple(given.size or usual.sizes), tuple(given.font or usual.fonts), given.seconds
    )
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    rows = []
    for name in given.cases or PUBLISHED:
        # A process each, so that one case's heap does not slow the next.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            found = pool.submit(run_case, name, options).result()
        print(*map(progress_line, found), sep="\n", file=sys.stderr, flush=True)
        rows += found
    print(tables(rows))
    if given.write:
        write_docs(rows)


if __name__ == "__main__":
    main()
