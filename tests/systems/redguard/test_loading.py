import gzip
import math

import numpy as np
import pytest

from ecs_hud import HudError
from ecs_hud.components import Text, Visibility
from ecs_hud.testing import picture, replay, shown, tap
from tests.redguard_fixtures import entry
from tests.redguard_installs import add_art

GREY, RED = (240, 240, 240), (216, 20, 16)


@pytest.fixture
def install(install):
    colours = [(60, 60, 60), (54, 5, 4), (63, 20, 20)]
    add_art(install, "isle", *[np.ones((480, 640))] * 3, colours=colours)
    add_art(install, "cave", np.ones((480, 640)), colours=[(1, 1, 1), (40, 0, 0)])
    install.loading_pictures = {1: r"SYSTEM\ISLE.GXA", 2: r"system\cave.gxa", 3: "absent.gxa"}
    return install


@pytest.fixture
def hud(build):
    return build()


def darkness(hud):
    """In 256ths."""
    return round(hud["fade"][Visibility].opacity * 256) if "fade" in shown(hud) else 0


def test_the_bar_and_label_at_a_third_are_drawn_with_no_frame(hud):
    hud.start_loading(1)
    hud.show_progress(0.33)
    pixels = picture(hud).astype(int)

    assert (pixels[448, 32:223] == RED).all()
    assert (pixels[448:455, 100:223] == RED).all()
    assert np.abs(pixels[448:455, 223:609] - 80).max() <= 1
    assert {tuple(pixels[y, x]) for x, y in ((31, 450), (609, 450), (300, 447), (300, 455))} == {
        GREY
    }
    assert entry(hud, "loading_label") == (32, 451, "33%")
    label = hud["loading_label"][Text]
    assert (label.font, label.color[3], label.shadow[3]) == ("redsel", 180, 140)


def test_progress_never_falls_and_0_percent_has_no_bar_or_label(hud):
    hud.start_loading(1)
    seen = []
    for share in 0, 0.004, 0.5, 0.2, math.nan, 7:
        hud.show_progress(share)
        seen.append((entry(hud, "loading_label") or "  -")[2])
        assert ("loading_track" in shown(hud)) == (seen[-1] != "-")

    assert seen == ["-", "-", "50%", "50%", "50%", "100%"]
    with pytest.raises(HudError, match="Progress is a number"):
        hud.show_progress("half")


@pytest.mark.parametrize(
    ("world", "back", "fill"),
    [(2, (4, 4, 4), (160, 0, 0)), (3, (0, 0, 0), RED), (9, (0, 0, 0), RED)],
)
def test_each_world_has_its_picture_and_its_palettes_red_or_else_black(hud, world, back, fill):
    hud.start_loading(world)
    hud.show_progress(1)
    pixels = picture(hud, background=GREY)

    assert (tuple(pixels[9, 9]), tuple(pixels[448, 608])) == (back, fill)


def test_the_frame_is_chosen_at_random_but_the_same_play_chooses_the_same(build):
    def choices(hud):
        for _ in range(20):
            hud.step()
            hud.start_loading(1)
            yield entry(hud, "loading_picture")[2]

    first = list(choices(build()))
    assert set(first) == {0, 1, 2}
    assert list(choices(build())) == first


def test_loading_stops_play_and_outlasts_a_new_game_and_a_load(hud):
    tap(hud, "walk_mode")
    tap(hud, "inventory")
    hud.start_loading(1)
    hud.new_game()
    hud.step(1000)
    hud.restore(hud.snapshot())
    for key in "logbook", "candle_mode", "next_item":
        tap(hud, key)
    assert (hud.loading, hud.play_stopped, hud.screen) == (True, True, None)
    assert (hud.settings.candle_mode, hud.selected_item, hud.activate("door")) == (2, 1, False)
    assert list(shown(hud)) == ["loading_backdrop", "loading_picture"]

    hud.end_loading()
    hud.step()
    assert (hud.loading, hud.play_stopped) == (False, False)
    assert list(shown(hud)) == ["candle", "health", "item"]


def test_a_fade_changes_by_12_a_tick_and_is_opaque_at_step_22(hud):
    hud.fade_out()
    levels = []
    while hud.fading:
        hud.step()
        levels.append(darkness(hud))

    assert levels == [*range(12, 253, 12), 256]
    assert not picture(hud, (900, 700), GREY).any()

    hud.fade_in()
    hud.step(21)
    assert hud.fading
    hud.step()
    assert (hud.fading, darkness(hud)) == (False, 0)


@pytest.mark.parametrize("rate", [20, 60, 240])
def test_a_new_game_fades_the_picture_in_and_out_and_then_the_world_in(hud, rate):
    def seconds_while(condition):
        frames = 0
        while condition():
            hud.update(1 / rate)
            frames += 1
        return frames / rate

    fade = pytest.approx(22 / 12.14, abs=0.06)
    hud.start_loading(1, fade=True)
    assert darkness(hud) == 256
    assert seconds_while(lambda: hud.fading) == fade
    assert (hud.loading, darkness(hud)) == (True, 0)
    hud.end_loading()
    assert seconds_while(lambda: hud.loading) == fade
    assert (hud.play_stopped, darkness(hud)) == (False, 256)
    assert seconds_while(lambda: hud.fading) == fade
    assert darkness(hud) == 0


def test_the_time_that_a_load_took_does_not_skip_the_fade(hud):
    hud.start_loading(1, fade=True)
    hud.step(22)
    hud.end_loading()
    hud.update(30)

    assert (hud.loading, darkness(hud)) == (True, 24)


def test_a_recording_replays_the_screen_and_holds_none_of_its_art(build, tmp_path):
    hud, drawn = build(), []
    with hud.record(tmp_path / "a.rec"):
        hud.start_loading(1, fade=True)
        for step in range(6):
            hud.show_progress(step / 5)
            hud.step(5)
            drawn.append(picture(hud))
    other = build()

    assert np.array_equal([picture(other) for _ in replay(tmp_path / "a.rec", other)], drawn)
    assert b'"sheets"' not in gzip.decompress((tmp_path / "a.rec").read_bytes())


@pytest.mark.parametrize("size", [(854, 480), (251, 453)])
@pytest.mark.parametrize(
    "view", [{}, {"scale": 0.5}, {"safe_area": 0.05}, {"max_aspect": 1.5}], ids=str
)
@pytest.mark.parametrize("cover", ["map", "loading", "fade"])
def test_black_reaches_the_edges_of_a_window_of_any_shape(hud, size, view, cover):
    for name, value in ({"mode": "edges"} | view).items():
        setattr(hud.viewport, name, value)
    if cover == "map":
        hud.screen = "map"
    elif cover == "loading":
        hud.start_loading(1)
    else:
        hud.fade_out()
    hud.step(22)

    assert not (picture(hud, size, (255, 0, 255)) == (255, 0, 255)).all(axis=2).any()


def test_the_picture_is_in_the_middle_of_a_wide_window(hud):
    hud.viewport.mode = "edges"
    hud.start_loading(1)

    assert np.flatnonzero(picture(hud, (840, 480))[9, :, 0]).tolist() == list(range(100, 740))
