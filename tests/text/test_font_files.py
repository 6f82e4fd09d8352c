import numpy as np
import pytest
from PIL import Image

from ecs_hud import Hud, HudError, TrueTypeFont, read_bmfont
from ecs_hud.cli.layout_check import LayoutCheck, check_layout
from ecs_hud.components import Anchor, Text
from ecs_hud.testing import replay
from tests.text.samples import BMFONT, FORMS
from tests.text.support import font_file, ink, layout, seen, texts, white


def drawing(hud, text, font="f", **options):
    hud.spawn("words", Anchor(0, 1), Text(text, font, **options))
    return ["".join(".#"[on] for on in row) for row in (ink(hud)[:5, :14] > 0).tolist()]


@pytest.fixture
def folder(tmp_path):
    Image.fromarray(white(4, 4)).save(tmp_path / "my page.png")
    (tmp_path / "f.fnt").write_text(BMFONT)
    for name, size in {"g065": (2, 3), "g066": (3, 2), "minus": (2, 1)}.items():
        Image.fromarray(white(*size)).save(tmp_path / f"{name}.png")
    return tmp_path


EDITED_XML = (
    FORMS[2]
    .replace(b'"', b"'")
    .replace(b" y=", b"\n  y=")
    .replace(b"my page", b"my&#32;page")
    .replace(b"</font>", b'<!-- <kerning first="65" second="86" amount="9"/> --></font>')
)


@pytest.mark.parametrize(
    "data", [*FORMS, EDITED_XML], ids=["text", "utf-16", "xml", "binary", "edited-xml"]
)
def test_a_bmfont_has_its_kerning_and_negative_offsets(hud, folder, data):
    (folder / "f.fnt").write_bytes(data)
    hud.assets.add_font("f", read_bmfont(folder / "f.fnt"))
    rows = ["....#.........", "....#.........", *["##........##.."] * 3]
    assert drawing(hud, "AV A") == rows


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"just some text", "not a BMFont file"),
        (BMFONT.replace("x=2", "x=9").encode(), "line 6: this glyph lies outside its page"),
        (BMFONT.replace("xadvance=4", "xadvance=far").encode(), "line 5: 'xadvance' is 'far'"),
        (BMFONT.replace("my page", "../other").encode(), "line 3"),
        (FORMS[-1][:-3], "cut short"),
        (FORMS[2][:-40], "not valid XML.*line 1"),
        (b'<!DOCTYPE font [<!ENTITY a "b">]><font/>', "DOCTYPE"),
    ],
)
def test_a_wrong_bmfont_says_where_and_why(folder, data, message):
    (folder / "f.fnt").write_bytes(data)
    with pytest.raises(HudError, match=rf"fonts\.f\.file: f\.fnt.*{message}"):
        Hud.from_layout(layout(folder, "fonts.f.file = 'f.fnt'"))


@pytest.mark.parametrize(
    "files",
    ["files = 'g{code:03}.png'", "files = ['g*.png', 'minus.png']\ncharacters = 'AB'"],
)
def test_a_picture_for_each_glyph_with_offsets_and_a_set_space(folder, files):
    body = f"[fonts.f]\n{files}\noffsets.B = [1, 2]\nadvances.B = 5\nspace = 1\nmissing = ' '"
    hud = Hud.from_layout(layout(folder, body))
    rows = ["." * 14, *["##.......##..."] * 2, "##..###..##...", "....###......."]
    assert drawing(hud, "A B?A") == rows


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("size = 9, space = 3", r"f\.space: this is for a BMFont file, not an outline font"),
        ("file = 'f.fnt', offsets.Z = [0, 0]", r"f\.offsets: unknown character 'Z'"),
        ("file = 'f.fnt', kerning.A = 1", "not two characters"),
        ("files = 'g{code:03}.png', characters = 'AC'", r"g067\.png"),
        ("installed = 'No Such Face'", "unknown installed font 'No Such Face'"),
    ],
)
def test_a_wrong_font_table_is_refused(folder, table, message):
    with pytest.raises(HudError, match=message):
        Hud.from_layout(layout(folder, f"fonts.f = {{{table}}}"))


def test_an_installed_font_is_found_by_the_first_name_that_is_there(folder):
    expected = TrueTypeFont(font_file("dejavusans")).data
    hud = Hud.from_layout(layout(folder, "fonts.f.installed = ['No Such Face', 'DejaVu Sans']"))
    assert hud.assets.font("f").fonts[0].data == expected


GAME = """
fonts.f = {file = "f.fnt", missing = "V"}
fonts.hard = {size = 14, antialias = false}
languages.de = "de.po"
strings.coins = ["{n} coin", "{n} coins"]
elements.kerned.text = {text = "AV?", font = "f"}
elements.coins = {anchor.y = 20, number = {value = 2, label = "coins", font = "hard"}}
"""
GERMAN = 'msgid "coins"\nmsgid_plural "coins"\nmsgstr[0] "{n} Münze"\nmsgstr[1] "{n} Münzen"\n'


def test_a_layouts_own_strings_can_be_a_watched_file(folder):
    (english := folder / "en.toml").write_text("strings.coins = ['a coin', '{n} coins']")
    body = "strings = 'en.toml'\nelements.coins.number = {value = 1, label = 'coins'}"
    hud = Hud.from_layout(layout(folder, body), watch=True)
    assert (texts(hud), hud.language) == (["a coin"], None)
    english.write_text("strings.coins = '{n} gold pieces'")
    assert hud.reload_layouts()
    assert texts(hud) == ["1 gold pieces"]
    english.write_text("plural = 'n > 1'\n[strings]")
    with pytest.raises(HudError, match=r"strings: 'en.toml' has a plural rule.*\[languages\]"):
        Hud.from_layout(layout(folder, body))


def test_a_layouts_languages_merge_reload_and_unload(folder):
    (folder / "de.po").write_text(GERMAN, "utf-8")
    (folder / "more.toml").write_text("strings.coins = '{n} Taler'")
    hud = Hud.from_layout(layout(folder, GAME), watch=True)
    assert texts(hud)[1] == "2 coins"
    hud.language = "de"
    hud.load_layout(mod := layout(folder, "languages.de = 'more.toml'", "mod.toml"))
    assert texts(hud)[1] == "2 Taler"
    hud.unload_layout(mod)
    assert texts(hud)[1] == "2 Münzen"
    (folder / "de.po").write_text(GERMAN.replace("Münzen", "Groschen!"), "utf-8")
    assert hud.reload_layouts()
    assert texts(hud)[1] == "2 Groschen!"


def test_a_recording_holds_fonts_and_the_language_of_each_frame(folder):
    (folder / "de.po").write_text(GERMAN, "utf-8")
    hud, live = Hud.from_layout(layout(folder, GAME)), []
    with hud.record(folder / "play.rec"):
        for hud.language in "de", None, "de":
            hud.step()
            live.append(seen(hud))
    assert not np.array_equal(live[0], live[1])
    fresh = Hud()
    assert np.array_equal([seen(fresh) for _ in replay(folder / "play.rec", fresh)], live)


def test_check_tries_each_language_of_a_layout(folder):
    (folder / "ja.toml").write_text('[strings]\nquit = "終"\nlater = ["a\u200b", "剣"]', "utf-8")
    body = 'languages.ja = "ja.toml"\nelements.quit.text = {text = "Quit", label = "quit"}'
    shown, unshown = check_layout(layout(folder, body), LayoutCheck()).faults
    assert shown.startswith("With ja: 'quit' is missing glyphs")
    assert "'later' are missing glyphs: no font has '剣' (U+5263). Add" in unshown
