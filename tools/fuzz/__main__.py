"""Fuzz every reader with atheris: `python -m tools.fuzz [TARGET...] [--seconds N]`.

Needs the `fuzz` extra, and Linux or macOS. Exits with 1 on any finding.
"""

import argparse
import contextlib
import io
import multiprocessing
import os
import shutil
import sys
import tempfile
import traceback
from collections import deque
from collections.abc import MutableSequence
from pathlib import Path
from random import Random

import atheris

from tools.fuzz.mutating import edit_text

# atheris names each module that it instruments.
with contextlib.redirect_stderr(io.StringIO()), atheris.instrument_imports(include=["ecs_hud"]):
    from tools.fuzz.targets import TARGETS, Target

MOST_SECONDS_AN_INPUT = 20
MOST_MEGABYTES = 1500


def fuzz(name: str, target: Target, seconds: int, out: Path, counts: MutableSequence[int]) -> None:
    """Runs in a process of its own, as libFuzzer ends the one that it is in."""
    log = (out / "log.txt").open("w")
    os.dup2(log.fileno(), sys.stderr.fileno())
    corpus = target.path.parent / f".corpus-{name}"
    corpus.mkdir()
    for number, seed in enumerate(target.seeds):
        assert target.accepts(seed), "a valid file was refused"
        (corpus / str(number)).write_bytes(seed)

    loaded = deque(target.seeds, maxlen=200)

    def run(data: bytes) -> None:
        counts[0] += 1
        try:
            if target.accepts(data):
                counts[1] += 1
                loaded.append(data)
        except Exception as error:  # Noted once for each place, so that the search goes on.
            place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
            finding = out / f"finding-{Path(place.filename).stem}-{place.lineno}"
            if not finding.exists():
                finding.write_bytes(data)
                finding.with_suffix(".txt").write_text(traceback.format_exc(), "utf-8")

    def mutate(data: bytes, longest: int, seed: int) -> bytes:
        random = Random(seed)
        # Coverage fills the corpus with refused files, whose further edits get no deeper.
        if random.random() < 0.7:
            data = random.choice(random.choice([loaded, target.seeds]))
        if target.is_text and random.random() < 0.8:
            return edit_text(data, random)[:longest]
        return atheris.Mutate(data, longest)

    options = {
        "max_total_time": seconds,
        "timeout": MOST_SECONDS_AN_INPUT,
        "rss_limit_mb": MOST_MEGABYTES,
        "max_len": max(map(len, target.seeds)) + 4096,
        "mutate_depth": 2 if target.is_text else 5,
        "artifact_prefix": out / "finding-",
    }
    flags = [f"-{key}={value}" for key, value in options.items()]
    atheris.Setup([sys.argv[0], str(corpus), *flags], run, custom_mutator=mutate)
    atheris.Fuzz()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"beginnings of: {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=15, help="for each target")
    parser.add_argument("--out", type=Path, default=Path(".cache/fuzz"), help="for findings")
    options = parser.parse_args()
    names = [name for name in TARGETS if name.startswith(tuple(options.targets or [""]))]
    if not names or options.seconds < 1:
        parser.error("name a target that exists, and at least one second")
    forking, failed = multiprocessing.get_context("fork"), False
    print(f"{'target':20}{'inputs':>10}{'loaded':>10}  findings", flush=True)
    for name in names:
        out, counts = options.out / name, forking.RawArray("q", 2)
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir(parents=True)
        with tempfile.TemporaryDirectory() as folder:
            arguments = name, TARGETS[name](Path(folder)), options.seconds, out, counts
            process = forking.Process(target=fuzz, args=arguments)
            process.start()
            process.join()
        findings = sorted(path.name for path in out.glob("finding-*") if not path.suffix)
        findings += ["stopped early: see log.txt"] if process.exitcode else []
        verdict = f"in {out}: {', '.join(findings)}" if findings else "none"
        print(f"{name:20}{counts[0]:>10,}{counts[1]:>10,}  {verdict}", flush=True)
        failed |= bool(findings)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
