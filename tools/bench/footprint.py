"""What is left untouched: an idle overlay, memory over a long run, and an RTX's speech."""

import gc
import random
import shutil
import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
import psutil
import pygame

from ecs_hud.formats.redguard.rtx import Rtx, RtxEntry, Speech, encode_rtx
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.kits.redguard.install import BUNDLED
from tools.bench.harness import Options, Row, race
from tools.bench.workloads import redguard

_SOAK_FRAMES_A_SECOND = 250_000
_RETAIL_ENTRIES, _RETAIL_VOICED, _RETAIL_BYTES = 4866, 3933, 185_000_000


def run(options: Options) -> list[Row]:
    return [
        _idle_overlay(),
        *_speech(options.seconds),
        *_long_run(int(_SOAK_FRAMES_A_SECOND * options.seconds)),
    ]


def _idle_overlay() -> Row:
    hud, _ = redguard()
    hud.resize((1920, 1080))
    hud.step()
    hud.paused = True
    before, touched = hud.overlay().pixels.copy(), []

    def frame(_number: int) -> None:
        hud.update(1 / 60)
        touched.extend(hud.overlay().changed)

    timing = race({"ours": frame}, 1)["ours"]
    pixels = sum(rect.width * rect.height for rect in touched)
    pixels += int(np.count_nonzero(hud.overlay().pixels != before))
    return Row(
        "Overlay at 1080p, nothing changed",
        "pixels touched",
        pixels,
        0,
        detail=f"{timing.mean:,.0f} µs",
    )


def _speech(seconds: float) -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {
            name: _install(Path(scratch, name), clip_bytes)
            for name, clip_bytes in (("voiced", _RETAIL_BYTES // _RETAIL_VOICED), ("silent", 0))
        }
        openers = {name: lambda _, at=at: RedguardHud(at) for name, at in folders.items()}
        voiced, silent = race(openers, seconds, warm_up=1).values()
        with_speech, without = (_peak_megabytes(folder) for folder in folders.values())
    work = "Opening an install with a 185 MB RTX"
    return [
        Row(
            work,
            "time against no speech",
            voiced.median / silent.median,
            1.2,
            detail=f"{voiced.median:,.0f} µs against {silent.median:,.0f}",
        ),
        Row(
            work,
            "memory against no speech",
            with_speech / without,
            1.2,
            detail=f"{with_speech:.1f} MB against {without:.1f}",
        ),
    ]


def _install(folder: Path, clip_bytes: int) -> Path:
    shutil.copytree(BUNDLED, folder)
    clip = Speech(22050, 8, bytes(clip_bytes)) if clip_bytes else None
    entries = [RtxEntry(label, text) for label, text in Rtx(folder / "ENGLISH.RTX").items()]
    entries += [
        RtxEntry(f"{number:04}", b"A LINE OF DIALOGUE", clip if number < _RETAIL_VOICED else None)
        for number in range(_RETAIL_ENTRIES - len(entries))
    ]
    (folder / "ENGLISH.RTX").write_bytes(encode_rtx(entries))
    return folder


def _peak_megabytes(folder: Path) -> float:
    gc.collect()
    tracemalloc.start()
    RedguardHud(folder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _long_run(frames: int) -> list[Row]:
    """A new prompt in every 25th frame, and a new window size in every 5,000th."""
    (hud, host), rng = redguard(), random.Random(3)
    cache, fullest, resident = hud.output().cache, 0, []
    for number in range(frames):
        if number % 5000 == 0:
            screen = pygame.Surface((rng.randint(320, 1280), rng.randint(240, 720)))
        if number % 25 == 0:
            hud.strings["soak"] = f"OPEN DOOR {number}"
        if number % 1000 == 999:
            resident.append(_resident_megabytes())
        host(number)
        hud.activate("soak")
        hud.update(1 / 60)
        hud.draw(screen)
        fullest = max(fullest, cache.bytes)
    quarter = len(resident) // 4
    early, late = max(resident[quarter : 2 * quarter]), max(resident[-quarter:])
    work = f"{frames:,} frames with resizes and new strings"
    return [
        Row(
            work,
            "peak memory, last quarter against second",
            late / early,
            1.1,
            detail=f"{late:.0f} MB against {early:.0f}",
        ),
        Row(
            work,
            "fullest cache against its limit",
            fullest / cache.limit,
            1,
            detail=f"{fullest >> 20} MiB of {cache.limit >> 20}",
        ),
    ]


def _resident_megabytes() -> float:
    """Python's own tracing cannot see SDL's surfaces, so ask the system."""
    return psutil.Process().memory_info().rss / 1e6
