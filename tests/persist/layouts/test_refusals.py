import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ecs_hud import Hud, HudError
from ecs_hud.testing import picture
from tests.formats.damage import mutations, quick, result_or_refusal
from tests.persist.layouts.writing import BASE, everything, write_base

# Each of these would apply, were the rest of the file right.
GOOD = """
screen.size = [400, 300]
viewport.safe_area = 0.1
strings.title = "CHANGED"
sheets.more.file = "icons.png"
fonts.large.size = 30
elements.health.anchor.x = 99
elements.extra.text.text = "new"
"""

REFUSALS = {
    "elemnts.a.text.text = ''": "unknown key 'elemnts'. Did you mean 'elements'?",
    "viewport.mode = 'strech'": "viewport.mode: unknown value 'strech'. Did you mean 'stretch'?",
    "viewport.scale = 0": "viewport: The viewport's scale is from",
    "elements.a.stack.padding = [1, -99999999]": "a.stack.padding: (1, -99999999) is out of range",
    "elements.a.extent.width = 1e30": "elements.a.extent.width: 1e+30 is out of range",
    "elements.a.transform.scale = [1, 9999]": "a.transform.scale: (1, 9999) is out of range",
    "elements.a.transform.angle = 1e30": "elements.a.transform.angle: 1e+30 is out of range",
    "elements.a.marker.margin = 1e30": "elements.a.marker.margin: 1e+30 is out of range",
    "elements.a.camera.matrix = [1, 2]": "elements.a.camera.matrix: a matrix is 4 rows of 4",
    "elements.a.txt = {}": "elements.a: unknown component 'txt'. Did you mean 'text'?",
    "elements.a.bar.valu = 1": "elements.a.bar: unknown key 'valu'. Did you mean 'value'?",
    "elements.a.bar.value = 'x'": "elements.a.bar.value: expected a number, not 'x'",
    "elements.a.bar.value = nan": "elements.a.bar.value: expected a number",
    "elements.a.bar.color = 'redd'": "elements.a.bar.color: 'redd' is not a colour",
    "elements.a.icon_row = {sheet = 'icons', value = 3, gap = 999999999}": "it reaches over",
    "elements.a.bar.size = [99999, 1]": "elements.a.bar cannot be drawn",
    "elements.a.sprite = {}": "elements.a.sprite: the key 'sheet' is missing",
    "elements.a.sprite.sheet = 'icon'": "sprite.sheet: unknown sheet 'icon'. Did you mean 'icons'?",
    "elements.heart.sprite.frame = 3": "elements.heart.sprite.frame: The sheet 'icons' has no",
    "elements.heart.animation.frames = [7]": "elements.heart.animation.frames: The sheet",
    "elements.title.animation = {}": "elements.title.animation: it has nothing to play",
    "elements.a.toasts.font = 'pixl'": "toasts.font: unknown font 'pixl'. Did you mean 'pixel'?",
    "elements.a.anchor.parent = 'helth'": "parent: unknown parent 'helth'. Did you mean 'health'?",
    "elements.health.anchor.parent = 'heart'": "anchor.parent: the parents of 'health' form a loop",
    "elements.a.layer.output = 'man'": "layer.output: unknown output 'man'. Did you mean 'main'?",
    "elements.health.bind.bar.valu = 'a'": "unknown field 'bar.valu'. Did you mean 'bar.value'?",
    "elements.health.bind.bar.value = 'a.__class__'": "'a.__class__' is not a binding path",
    "elements.health.bind.bind.paths = 'a'": "a binding cannot set 'bind.paths'",
    "elements.health.bar = false": "health.bind: unknown field 'bar.value'",
    "elements.health.tween.to.anchor.z = 1": "elements.health.tween.to: unknown field 'anchor.z'",
    "elements.health.tween.to.anchor.x = 'far'": "anchor.x cannot move from 99 to 'far'",
    "elements.health.tween.to.bar.color = 'redd'": "'redd' is not a colour",
    "elements.hart.anchor.x = 1": "unknown element 'hart'. Did you mean 'heart'?",
    "elements.titel.text.color = '#fff'": "unknown element 'titel'. Did you mean 'title'?",
    "elements.nothing.hidden = true": "unknown element 'nothing'",
    "elements.a.text.text.'$unlike_annotation' = 1": "the key '$unlike_annotation' belongs in a",
    "elements.a.shape.figures = [{'$type' = 'line'}]": "the key '$type' belongs in a save",
    "elements.a.shape.figures = [{kind = 'lin'}]": "unknown kind 'lin'. Did you mean 'line'?",
    "elements.heart.clock = {}": "elements.heart.clock: a layout can change this component",
    "elements.a.toasts.showing = ['title']": "toasts.showing: this field is for systems to set",
    "elements.heart.tween.to.sprite.frame = 3": "elements.heart.tween.to: The sheet 'icons' has no",
    "elements.a = 1": "elements.a: expected a table of components",
    "sheets.a.file = 'gone.png'": "'gone.png' is missing",
    "sheets.a.file = 'hud.toml'": "is damaged, cut short, or not a picture",
    "sheets.a = {}": "sheets.a: give exactly one of",
    "sheets.a = {file = 'icons.png', grid = [5, 5]}": "the art has 0 frames",
    "sheets.a = {file = 'icons.png', rects = [[9, 0, 4, 4]]}": "rects[0]: it reaches outside",
    "sheets.icons.file = 'icons.png'": "replaces has 3 frames, but the new art has 1",
    "sheets.icons = {file = 'icons.png', grid = [2, 2]}": "Write count = 3, or give a scale",
    "fonts.a.file = 'hud.toml'": "fonts.a.file: The font data is not a TrueType",
    "fonts.a = {file = 'icons.png', grid = [4, 4]}": "3 cells for 95 characters",
    "fonts.pixl.fallback = ['default']": "unknown font 'pixl'. Did you mean 'pixel'?",
    "fonts.pixel.fallback = ['larg']": "fallback: unknown font 'larg'. Did you mean 'large'?",
    "strings.a = 5": "strings.a: expected text",
    "strings.menu.quit = 'x'": "Quote a label that has dots",
    "strings.TITLE = 'x'": "given twice",
    "[elements": "is not valid TOML",
}


@pytest.mark.parametrize(("line", "message"), REFUSALS.items())
def test_a_wrong_file_is_named_with_its_key_and_changes_nothing(hud, mod, line, message):
    before = everything(hud)
    with pytest.raises(HudError, match=rf"mod\.toml.*{re.escape(message)}"):
        mod(GOOD + line)
    assert everything(hud) == before


def test_the_rest_of_that_file_is_right(hud, mod):
    mod(GOOD)
    assert (hud.size, hud.viewport.safe_area, hud.strings["title"]) == ((400, 300), 0.1, "CHANGED")


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "version is missing"), ("version = '1'", "not valid"), ("version = 3\nnew = 1", "newer")],
)
def test_the_version_is_checked_first(tmp_path, text, message):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(HudError, match=rf"a\.toml.*{message}"):
        Hud.from_layout(tmp_path / "a.toml")


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [(codecs.BOM_UTF8, "utf-8", "\r\n"), (b"", "utf-16", "\n"), (b"", "utf-8", "\r")],
)
def test_any_encoding_and_line_end_will_do(tmp_path, mark, encoding, line_end):
    text = line_end.join(["version = 1", "[strings]", "a\t=\t'Z\u030cluť'"])
    (tmp_path / "a.toml").write_bytes(mark + text.encode(encoding))
    assert Hud.from_layout(tmp_path / "a.toml").strings["a"] == "Žluť"


def load_and_play(path):
    with result_or_refusal(path.name):
        hud = Hud.from_layout(path)
        hud.bind("player", {"health": 40})
        hud.update(0.1)
        picture(hud, (64, 40))
        hud.restore(hud.snapshot())


@settings(quick, max_examples=80)
@given(mutations(f"version = 1\n{BASE}".encode()))
def test_damaged_bytes_load_or_are_refused(tmp_path, data):
    path = write_base(tmp_path)
    path.write_bytes(data)
    load_and_play(path)


ODD_VALUES = [
    *("0", "-1", "1", "3", "0.5", "1e308", "-1e308", "9" * 30, "true", "false", "1979-05-27"),
    *("''", "'icons'", "'health'", "'#fff'", "[]", "[0, 0]", "[-5, 9000]", "[1, 2, 3, 4]", "{}"),
]
KEYS = """anchor.x anchor.parent sprite.crop sprite.size sprite.frame text.wrap_width text.wrap_at_x
    text.line_height text.shadow_offset bar.size bar.maximum bar.sheet gauge.radius gauge.thickness
    gauge.start gauge.segments number.value number.scale animation.rate animation.position
    animation.frames fade.in_seconds timer.left layer.order visibility.opacity toasts.waiting
    toasts.showing tween.to.anchor.x tween.to.sprite.tint tween.to.sprite.frame bind.anchor.x
    clock.carry canvas.size scene.size panel.size hidden""".split()  # noqa: SIM905


@settings(quick, max_examples=50)
@given(st.sampled_from(KEYS), st.sampled_from(ODD_VALUES))
def test_what_loads_can_be_played_and_drawn(tmp_path, key, value):
    path = write_base(tmp_path)
    hud = Hud.from_layout(path)
    hud.bind("player", {"health": 40})
    mod = tmp_path / "mod.toml"
    mod.write_text(f"version = 1\nelements.heart.{key} = {value}")
    with result_or_refusal("mod.toml"):
        hud.load_layout(mod)
        hud.update(0.1)
        hud.update(10)
        picture(hud, (64, 40))
