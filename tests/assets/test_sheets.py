"""Frames by name, with offsets, durations and tags."""

import numpy as np
import PIL.Image
import pytest

from ecs_hud import Hud, HudError, Image, read_sheet
from ecs_hud.components import Anchor, Animation, IconRow, Panel, Scene, Sprite, Tile, Tween
from ecs_hud.formats.images import write_png
from ecs_hud.testing import picture, replay
from tests.formats import atlases


def red(level, size=2):
    return np.full((size, size, 3), (level, 0, 0), np.uint8)


def files(folder, *names):
    folder.mkdir(exist_ok=True)
    for level, name in enumerate(names, 1):
        write_png(folder / name, red(level))


def layout(folder, text, name="hud.toml"):
    (folder / name).write_text(f"version = 1\n{text}", "utf-8")
    return folder / name


def timed(**animation):
    hud = Hud((2, 2))
    frames = {"a": Image(red(1), duration=0.1), "b": Image(red(2), duration=0.3), "c": red(3)}
    hud.assets.add_sheet("s", frames, tags={"back": ["c", "b"], "still": [0]})
    hud.spawn("e", Sprite("s"), Animation(**animation))
    return hud


def played(hud, frames, seconds=0.05):
    shown = []
    for _ in range(frames):
        hud.update(seconds)
        shown.append(hud.display_list[0].frame)
    return "".join(map(str, shown))


@pytest.mark.parametrize(
    "widget",
    [
        Sprite("s", "b"),
        Panel((2, 2), "s", "b", border=0),
        IconRow("s", 1, 1, "b"),
        IconRow("s", 0, 1, "a", empty_frame="b"),
        IconRow("s", 0.5, 1, "a", half_frame="b"),
        Scene((2, 2), ((Tile("s", "b", mask=("s", "a")), (0, 0)),)),
    ],
)
def test_every_frame_field_takes_a_name(widget):
    hud = Hud((2, 2))
    hud.assets.add_sheet("s", {"a": red(1), "b": red(2)})
    hud.spawn("e", Anchor(), widget)
    assert (picture(hud)[..., 0] == 2).all()


def test_a_wrong_name_suggests_the_nearest():
    hud = Hud()
    hud.assets.add_sheet("s", {"sword": red(1)})
    with pytest.raises(HudError, match=r"sheet 's'.*'swrod'.*Did you mean 'sword'"):
        hud.assets.image("s", "swrod")


@pytest.mark.parametrize(
    ("animation", "expected"),
    [
        ({}, "001111112200"),
        ({"rate": 20}, "011120111201"),
        ({"loop": False}, "001111112222"),
        ({"frames": ("b", 0)}, "111111001111"),
        ({"tag": "back"}, "221111112211"),
        ({"position": 1.5}, "111220011111"),
    ],
)
def test_frames_last_for_their_durations(animation, expected):
    assert played(timed(**animation), 12) == expected


def test_one_long_frame_goes_as_far_as_many_short_ones():
    assert played(timed(), 3, seconds=10.2) == "012"


def test_a_new_tag_plays_from_its_start_even_after_the_last_has_ended():
    hud = timed(tag="still", loop=False)
    assert played(hud, 4) == "0000"
    hud["e"][Animation].tag = "back"
    assert played(hud, 4) == "2211"


def test_a_frame_can_still_be_tweened():
    hud = timed(playing=False)
    hud.world.add_component(hud["e"], Tween({"sprite.frame": 2}, 1, "linear"))
    hud.update(0.4)
    assert hud["e"][Sprite].frame == 1


def test_a_save_and_a_recording_carry_names_durations_and_tags(tmp_path):
    hud = timed(tag="back")
    with hud.record(tmp_path / "a.rec"):
        played(hud, 4)
        hud.assets.add_sheet("s", hud.assets.sheet("s"), {"back": ["a", "a"]})
        played(hud, 1)
    again = Hud((2, 2))
    assert [again.display_list[0].frame for _ in replay(tmp_path / "a.rec", again)] == [
        2,
        2,
        1,
        1,
        0,
    ]
    assert again.assets.image("s", "b").duration == 0.3
    hud["e"][Sprite].frame = "c"
    again.restore(hud.snapshot())
    assert (again["e"][Sprite].frame, again["e"][Animation].tag) == ("c", "back")


def test_a_pattern_gives_its_files_in_natural_order_by_name(tmp_path):
    files(tmp_path, "f10.png", "F2.PNG", "f[1].png", "._f3.png", "other.png")
    (tmp_path / "frames.txt").touch()
    sheet = read_sheet(tmp_path / "f*.png")
    assert read_sheet(tmp_path / "f*").names == sheet.names
    assert [image.pixels[0, 0, 0] for image in sheet] == [2, 1, 3]
    assert [sheet.number(name) for name in ("F2", "f10", "f[1]")] == [0, 1, 2]


@pytest.mark.parametrize("kind", ["gif", "png", "webp"])
def test_an_animated_picture_is_a_sheet_with_durations(tmp_path, kind):
    first, second = (PIL.Image.fromarray(red(level)) for level in (40, 200))
    path = tmp_path / f"a.{kind}"
    first.save(path, save_all=True, append_images=[second], duration=[50, 250], lossless=True)
    found = [(image.pixels[0, 0, 0], image.duration) for image in read_sheet(path)]
    assert found == [(40, 0.05), (200, 0.25)]


def test_a_layout_gives_offsets_durations_and_tags_by_name_or_pattern(tmp_path):
    files(tmp_path / "art", "dead.png", "walk1.png", "walk2.png")
    text = """[sheets.s]
        files = "art/*.png"
        offset = [1, 1]
        offsets = {"?????*" = [5, 2], walk2 = [3, 0]}
        durations = [0.5, 0.25]
        tags = {walk = "walk*", die = ["walk1", 0]}"""
    sheet = Hud.from_layout(layout(tmp_path, text)).assets.sheet("s")
    assert [image.offset for image in sheet] == [(1, 1), (5, 2), (3, 0)]
    assert [image.duration for image in sheet] == [0.5, 0.25, None]
    assert sheet.tags == {"walk": (1, 2), "die": (1, 0)}


def test_a_grids_frames_can_be_named(tmp_path):
    write_png(tmp_path / "a.png", np.hstack([red(1), red(2)]))
    sheet = read_sheet(tmp_path / "a.png", grid=(2, 2), names=["full", "empty"])
    assert sheet[sheet.number("empty")].pixels[0, 0, 0] == 2


def test_a_mods_art_keeps_the_names_and_tags_of_what_it_replaces(tmp_path):
    atlases.write(tmp_path / "art")
    files(tmp_path, "tourné.png", "plain.png", "trimmed.png")
    base = layout(tmp_path, 'sheets.s.file = "art/hero.json"')
    mod = layout(tmp_path, 'sheets.s.files = ["tourné.png", "plain.png", "trimmed.png"]', "m.toml")
    sheet = Hud.from_layout(base, mod).assets.sheet("s")
    assert sheet.tags["forward"] == (1, 2, 0)
    assert [image.duration for image in sheet] == [0.05, 0.1, 0.3]


def test_a_new_file_that_fits_a_watched_pattern_is_loaded(tmp_path):
    files(tmp_path / "art", "a.png")
    hud = Hud.from_layout(layout(tmp_path, 'sheets.s.files = "art/*.png"'), watch=True)
    files(tmp_path / "art", "b.png")
    assert hud.reload_layouts()
    assert hud.assets.sheet("s").number("b") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('sheets.t.files = "*.gif"', r"t\.files: .*no file fits '\*\.gif'"),
        ('sheets.t.files = "../*.png"', "leads outside"),
        ('sheets.t.files = "*/a.png"', "only a file's name can be a pattern"),
        ("sheets.s.offsets = {swrod = [1, 1]}", r"s\.offsets: .*Did you mean 'sword'"),
        ("sheets.s.durations = [1, 1]", r"s\.durations: it lists 2, but the art has 1"),
        ("sheets.s.durations = [0]", r"s\.durations"),
        ("sheets.s.tags.go = [4]", r"sheets\.s: The tag 'go': .*no frame 4"),
        ('elements.e.sprite = {sheet = "s", frame = "swrod"}', r"sprite\.frame: .*mean 'sword'"),
        ('elements.e = {sprite.sheet = "s", animation.tag = "go"}', r"animation\.tag: .*tag 'go'"),
    ],
)
def test_a_wrong_sheet_is_refused_with_its_key(tmp_path, text, message):
    files(tmp_path, "sword.png")
    with pytest.raises(HudError, match=message):
        Hud.from_layout(layout(tmp_path, f'sheets.s.files = "*.png"\n{text}'))
