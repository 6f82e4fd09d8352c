import codecs

import pytest
from hypothesis import given

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.ini import parse_ini, read_ini, write_setting
from tests.formats.damage import mutations, quick, result_or_refusal

TEXT = """\
; café
[Screen] ; a remark
\tCANDLE_MODE\t=  2   ; 0, 1 or 2
candle_mode = 9
# walk_mode = 5
no equals sign
label = #Won=x
empty = ; nothing
[items]
list = 1, 2,4 , 18,
bitmap[10] = 0
Bitmap[2] = 7
bitmap[2] = 8
bitmap[3] =
bitmap[x] = 1
bitmap_file = SYSTEM\\PICKUPS.GXA
add[4] = 5, 6
[defined]
candle_mode = 1
[screen]
late = -3
"""
INI = parse_ini(TEXT.encode("cp437"), "A.INI")
ENCODINGS = [
    (b"", "cp437"),
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-16-le"),
]


def number(text):
    return parse_ini(f"[s]\r\n\r\nk={text}".encode(), "A.INI").integer("s", "k", 0)


def test_first_repeat_in_the_requested_section_wins_in_any_case():
    assert INI.integer("SCREEN", "Candle_Mode", 0) == 2
    assert INI.integer("defined", "candle_mode", 0) == 1
    assert INI.integer("items", "candle_mode", None) is None


def test_repeated_section_continues_the_first():
    assert INI.integer("screen", "late", 0) == -3


def test_hash_is_data_in_a_value_and_a_comment_before_a_key():
    assert INI.text("screen", "label", "") == "#Won=x"
    assert INI.text("screen", "# walk_mode", None) is None


def test_empty_value_is_absent():
    assert INI.text("screen", "empty", "default") == "default"
    assert INI.integer("screen", "empty", 4) == 4
    assert INI.integers("screen", "empty", (1, 2)) == (1, 2)


def test_sections_and_lists():
    assert (INI.has_section("ITEMS"), INI.has_section("world")) == (True, False)
    assert INI.integers("items", "list", ()) == (1, 2, 4, 18)


def test_indexed_keys_have_gaps_and_zero_is_a_value():
    assert list(INI.indexed("items", "BITMAP").items()) == [(2, "7"), (10, "0")]
    assert INI.indexed_integer("items", "bitmap") == {2: 7, 10: 0}
    assert INI.indexed_lists("items", "add") == {4: (5, 6)}


def test_numbers_are_signed_decimal_or_words():
    texts = ["-12", "+7", "010", "YES", "on", "True", "no", "OFF", "false"]
    assert [number(text) for text in texts] == [-12, 7, 10, 1, 1, 1, 0, 0, 0]


@pytest.mark.parametrize("text", ["12abc", "1.5", "0x10", "1_0", "٣", '"1"', "1 # x", "9" * 5000])
def test_bad_number_names_the_file_line_and_key(text):
    with pytest.raises(HudError, match=r"A\.INI, line 3, \[s\] k: .{3,80} is not a whole number"):
        number(text)


def test_reference_install(shared_data):
    folder = shared_data / "redguard/install"
    system = read_ini(folder / "SYSTEM.INI")
    assert system.integer("system", "candle_xco", 0) == 12
    assert system.integers("3dfx", "font_used", ()) == (125, 128)
    assert read_ini(folder / "KEYS.INI").integer("input", "next_key", 0) == 52
    assert read_ini(folder / "ITEM.INI").integers("items", "start_item_list", ()) == (1, 2, 4, 18)


@pytest.mark.parametrize("newline", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_any_saved_form_is_read_and_keeps_every_other_byte(tmp_path, mark, encoding, newline):
    def saved(text):
        return mark + (text.replace("\n", newline) + "\x1a").encode(encoding)

    path = tmp_path / "SYSTEM.INI"
    path.write_bytes(saved(TEXT))
    assert read_ini(path).integer("screen", "late", 0) == -3
    write_setting(path, "screen", "candle_mode", 10)
    write_setting(path, "cyrus", "walk_mode", True)
    assert path.read_bytes() == saved(TEXT.replace("=  2 ", "=  10 ") + "[cyrus]\nwalk_mode = 1\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"[S]\nK=0", b"[S]\nK=1"),
        (b"[s]\nk=\r\nk=5", b"[s]\nk=1\r\nk=5"),
        (b"[s]\nk = ; why\n", b"[s]\nk = 1; why\n"),
        (b"[t]\nk=0\n[s]\n;k=0\na=2 ;x\n\n[u]\n", b"[t]\nk=0\n[s]\n;k=0\na=2 ;x\nk = 1\n\n[u]\n"),
        (b"[s]", b"[s]\r\nk = 1"),
        (b"[t]\na=2", b"[t]\na=2\n[s]\nk = 1\n"),
        (b"", b"[s]\r\nk = 1\r\n"),
    ],
)
def test_setting_is_changed_or_added(tmp_path, before, after):
    (tmp_path / "A.INI").write_bytes(before)
    write_setting(tmp_path / "A.INI", "s", "k", 1)
    assert (tmp_path / "A.INI").read_bytes() == after


@pytest.mark.parametrize("value", ["1\n[other]", "a;b", "€"])
def test_value_that_would_not_read_back_is_refused(tmp_path, value):
    path = tmp_path / "A.INI"
    path.write_bytes(b"[s]\nk=\x82")
    with pytest.raises(HudError, match="cannot be stored"):
        write_setting(path, "s", "k", value)
    assert path.read_bytes() == b"[s]\nk=\x82"


def test_oversized_file_is_refused(tmp_path):
    (tmp_path / "A.INI").write_bytes(b"\n" * (2 << 20))
    with pytest.raises(HudError, match="the limit is 1,048,576"):
        read_ini(tmp_path / "A.INI")


@quick
@given(data=mutations(TEXT.encode("cp437")))
def test_mutated_file_is_read_and_written_or_refused(tmp_path, data):
    path = tmp_path / "A.INI"
    path.write_bytes(data)
    with result_or_refusal("A.INI"):
        bitmaps = read_ini(path).indexed_integer("items", "bitmap")
        write_setting(path, "screen", "candle_mode", 77)
        assert read_ini(path).integer("screen", "candle_mode", 0) == 77
        assert read_ini(path).indexed_integer("items", "bitmap") == bitmaps
