"""A HUD with every newer component, interrupted at each frame of its play."""

import copy
import gzip
import json
import shutil
import warnings
from pathlib import Path

import pygame
import pytest

from ecs_hud import Hud, HudError, components
from ecs_hud.cli.checking import examine
from ecs_hud.cli.layout_check import LayoutCheck
from ecs_hud.ecs.fields import saved_name
from ecs_hud.persist.saves.stock import STOCK
from ecs_hud.persist.saves.version_1 import STOCK_NAMES
from tests.fixtures import make
from tests.fixtures.make import MOVES, SIZE, laid_out
from tests.persist.layouts.writing import write
from tests.persist.recording.playing import checksum, record, replayed

FOLDER = Path(make.__file__).parent
SCRIPT = [*MOVES, lambda hud: setattr(hud["menu"][components.Visibility], "shown", False)]
each_frame = pytest.mark.parametrize("at", range(len(SCRIPT)))


def steps(hud, moves):
    for move in moves:
        move(hud)
        hud.update(0.1)
        yield SIZE


def play(hud, moves=SCRIPT):
    return [(checksum(hud, size), hud.focus) for size in steps(hud, moves)]


@pytest.fixture(scope="module")
def unbroken():
    frames = play(laid_out())
    assert len(set(frames)) == len(frames)
    return frames


def in_python():
    """The same HUD, spawned by a program."""
    hud, model = Hud(SIZE), laid_out()
    hud.strings["title"] = "Options"
    hud.add_language("de", FOLDER / "de.toml")
    hud.bind("game", model.frame.sources.roots["game"])
    for name, parts in model.assets.templates.items():
        hud.add_template(name, parts)
    for entity in model.world.get_entities()[1:]:
        hud.spawn(entity.name, *copy.deepcopy(model.world.components_for_entity(entity)))
    return hud


def test_the_layout_has_every_newer_component():
    hud = laid_out()
    play(hud)
    unused = {saved_name(kind) for kind in STOCK.difference(hud.world.component_types)}
    assert unused <= {*STOCK_NAMES, "control", "drawable", "watched", "computed"}


def test_a_program_plays_as_a_layout_does(unbroken):
    assert play(in_python()) == unbroken


@each_frame
@pytest.mark.parametrize("makers", [(laid_out, in_python), (in_python, laid_out)])
def test_a_load_plays_on_alike(unbroken, at, makers):
    old, new = (maker() for maker in makers)
    play(old, SCRIPT[:at])
    play(new, SCRIPT[: at * 7 % len(SCRIPT)])
    new.restore(json.loads(json.dumps(old.snapshot())))
    new.language = old.language
    assert play(new, SCRIPT[at:]) == unbroken[at:]


@each_frame
def test_a_recording_replays_on_a_bare_hud(tmp_path, at):
    hud = laid_out()
    play(hud, SCRIPT[:at])
    drawn = record(hud, tmp_path / "a.rec", steps(hud, SCRIPT[at:]))
    assert replayed(tmp_path / "a.rec", Hud()) == drawn


@each_frame
@pytest.mark.parametrize("share", [0.02, 0.9])
def test_a_half_written_layout_loses_nothing(tmp_path, unbroken, at, share):
    for name in ("layout.toml", "de.toml"):
        shutil.copy(FOLDER / name, tmp_path)
    hud, file = laid_out(tmp_path, watch=True), tmp_path / "layout.toml"
    play(hud, SCRIPT[:at])
    lines = file.read_text("utf-8").splitlines()
    for kept in (max(2, int(len(lines) * share)), len(lines)):
        file.write_text("\n".join(lines[:kept]), "utf-8")
        with warnings.catch_warnings(action="ignore"):
            hud.reload_layouts()
            hud.update(0)
    assert play(hud, SCRIPT[at:]) == unbroken[at:]


def test_each_hidden_element_is_explained():
    hud = laid_out()
    hud["goal"][components.Marker].camera = "nobody"
    with warnings.catch_warnings(action="ignore"):
        hud.step()
    assert "'menu'" in hud.explain("volume")
    assert "'nobody'" in hud.explain("goal")


def test_the_layout_passes_its_check():
    report = examine(FOLDER / "layout.toml", LayoutCheck(sizes=[(1280, 720)], scales=[1]))
    assert (report.faults, report.found[-1]) == ([], "tried with the language de")


@pytest.mark.parametrize("kind", ["button", "text_field", "tooltip"])
def test_a_font_that_a_control_lacks_is_refused(tmp_path, kind):
    with pytest.raises(HudError, match=rf"elements\.a\.{kind}\.font: unknown font 'pixl'"):
        Hud.from_layout(write(tmp_path, f"elements.a.{kind}.font = 'pixl'"))


def test_a_mod_adds_a_control_of_nearly_anothers_name(tmp_path):
    hud = laid_out()
    hud.load_layout(write(tmp_path, "elements.resume2 = {anchor.parent = 'menu', button = {}}"))
    assert components.Button in hud["resume2"]


def test_a_layout_tweens_an_unset_field_from_a_given_start(tmp_path):
    tween = "start.extent.width = 0, to.extent.width = 80, seconds = 2, ease = 'linear'"
    hud = Hud.from_layout(write(tmp_path, f"[elements.a]\nextent = {{}}\ntween = {{{tween}}}"))
    hud.update(1)
    assert hud["a"][components.Extent].width == 40


def test_a_load_ends_a_tooltip():
    hud = laid_out()
    save, hud.focus = hud.snapshot(), "spell"
    hud.step()
    assert "Frost" in [entry.text for entry in hud.display_list]
    hud.restore(save)
    assert "Frost" not in [entry.text for entry in hud.display_list]


def test_a_recording_lacks_what_was_typed_for_the_host(tmp_path):
    hud = laid_out()
    with hud.record(tmp_path / "a.rec"):
        hud.handle_event(pygame.Event(pygame.TEXTINPUT, text="made-up-password"))
        play(hud)
    text = gzip.decompress((tmp_path / "a.rec").read_bytes())
    assert (b"made-up-password" in text, b'"typed":"Ann"' in text) == (False, True)
