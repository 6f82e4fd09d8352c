"""The faults of a host and of its disk, on each of the five kits."""

import errno
import gzip
import json
import os
from itertools import islice

import numpy as np
import pygame
import pytest

from ecs_hud import HudError, HudWarning, SystemFailedError
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.testing import picture, replay

pytestmark = pytest.mark.parametrize("kit", KITS)

SIZE = 96, 72


@pytest.fixture
def hud(kit):
    """A kit's HUD, a little way into its demo."""
    demo = commands_of(kit).make_demo(None)
    for _ in islice(demo.tour(), 5):
        demo.update(1 / 60)
    return demo.hud


def state(hud):
    return hud.snapshot(), hud.display_list, picture(hud, SIZE).tobytes()


def test_no_time_passes_for_nan_or_a_negative_dt(kit):
    hud, twin = (commands_of(kit).make_hud(None) for _ in range(2))
    for dt in (float("nan"), -1, -float("inf"), -(10**400), np.float32("nan")):
        for one, seconds in ((hud, dt), (twin, 0)):
            one.update(seconds)
            one.update(0.05)
    assert state(hud) == state(twin)


def test_a_huge_dt_leaves_a_hud_that_draws_and_saves(hud):
    for dt in (1e9, 1e308, float("inf"), 10**400, 5e-324):
        hud.update(dt)
    hud.step(100_000)
    assert picture(hud, SIZE).any()
    hud.restore(json.loads(json.dumps(hud.snapshot(), allow_nan=False)))


def test_surfaces_with_next_to_no_pixels_change_nothing(hud):
    before = state(hud)
    for size in ((0, 0), (0, 9), (9, 0), (1, 1), (3000, 1)):
        hud.draw(pygame.Surface(size))
        assert hud.overlay().pixels.shape == (size[1], size[0], 4)
        hud.hit_test((0, 0))
    assert state(hud) == before
    hud.resize((0, 0))
    hud.handle_event(pygame.Event(pygame.MOUSEMOTION, pos=(3, 3), rel=(0, 0), buttons=(0, 0, 0)))
    hud.update(0.1)


def test_any_pixel_format_gets_the_picture(hud):
    wanted = picture(hud, SIZE).astype(int)
    bgr = 0xFF, 0xFF00, 0xFF0000, 0
    # Each with the most that a channel may be off by, for its fewest bits.
    for surface, tolerance in (
        (pygame.Surface(SIZE, 0, 8), 128),
        (pygame.Surface(SIZE, 0, 12), 34),
        (pygame.Surface(SIZE, 0, 15), 17),
        (pygame.Surface(SIZE, 0, 16), 17),
        (pygame.Surface(SIZE, pygame.SRCALPHA, 16), 34),
        (pygame.Surface(SIZE, 0, 24), 3),
        (pygame.Surface(SIZE, 0, 32, bgr), 3),
        (pygame.Surface(SIZE, pygame.SRCALPHA, 32, (*bgr[:3], 0xFF000000)), 3),
        (pygame.Surface((200, 200)).subsurface((7, 9), SIZE), 3),
    ):
        surface.fill((0, 0, 0))
        hud.draw(surface)
        drawn = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(wanted.shape)
        assert np.abs(drawn - wanted).max() <= tolerance, surface
        assert drawn.any(), surface


def test_a_failing_system_is_named_and_the_next_frame_runs(hud):
    calls = []

    def my_radar(world, frame):
        calls.append(frame)
        return 1 / (len(calls) - 1)

    hud.systems.add(my_radar, after="scale_ticks")
    with pytest.raises(SystemFailedError, match="my_radar") as failure:
        hud.step()
    assert isinstance(failure.value.__cause__, ZeroDivisionError)
    hud.step()
    assert len(calls) == 2
    assert picture(hud, SIZE).any()


def test_a_failed_load_or_reload_changes_nothing(hud, tmp_path):
    path, mod = tmp_path / "slot.toml", tmp_path / "mod.toml"
    mod.write_text("version = 1\nelements.note.text.text = 'A'")
    hud.load_layout(mod, watch=True)
    hud.save(path)
    good = path.read_text("utf-8")
    last = good.rindex("[[elements]]") if "[[elements]]" in good else len(good) // 2
    hud.step(9)
    before = state(hud)
    for text, cause in (
        (good[:last], "slot.toml"),
        (good.replace("version = 2", "version = 3", 1), "version 3, from a newer ecs_hud"),
        (good.replace(f'kit = "{hud.kit}"', 'kit = "other"', 1), "the 'other' kit"),
        (good.replace("\n[end]", "components.nonsense = {}\n[end]"), "nonsense"),
    ):
        path.write_text(text, "utf-8")
        with pytest.raises(HudError, match=cause):
            hud.load(path)
        assert state(hud) == before
    mod.write_text("version = 1\nelements.note.text = {text = 'B', font = 'nonsense'}")
    with pytest.warns(HudWarning, match="nonsense"):
        assert not hud.reload_layouts()
    assert state(hud) == before


def test_a_full_disk_leaves_the_old_save(hud, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "slot.toml"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HudError, match=r"slot\.toml cannot be written: No space"):
        hud.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_a_newer_recording_is_refused_by_name(hud, tmp_path):
    path = tmp_path / "play.rec"
    with hud.record(path):
        hud.step()
    text = gzip.decompress(path.read_bytes()).replace(b'"version":2', b'"version":3', 1)
    path.write_bytes(gzip.compress(text))
    before = state(hud)
    with pytest.raises(HudError, match=r"play\.rec has format version 3, from a newer"):
        list(replay(path, hud))
    assert state(hud) == before
