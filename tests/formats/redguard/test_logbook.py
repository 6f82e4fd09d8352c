import pytest
from hypothesis import given

from ecs_hud.errors import HudError, HudWarning
from ecs_hud.formats.redguard.logbook import LogRecord, parse_logbook, read_logbook
from tests.formats.damage import mutations, quick, result_or_refusal

TEXT = "7,THE CAFÉ, AT LAST\r\nNO PREFIX\r\n\r\n9,1,2 \r\n12,TWO DIGITS\r\n0,\r\n"
RECORDS = (
    LogRecord(7, b"THE CAF\x90, AT LAST"),
    LogRecord(7, b"NO PREFIX"),
    LogRecord(9, b"1,2 "),
    LogRecord(7, b"12,TWO DIGITS"),
    LogRecord(0, b""),
)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("cp437"),
        TEXT.encode("cp437") + b"  \r\n\x1a",
        TEXT.replace("\r\n", "\n").rstrip().encode(),
        TEXT.replace("\r\n", "\r").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("É", "E\u0301").replace(" ", "\xa0").encode(),
    ],
    ids=["game", "DOS editor", "Unix", "marked", "UTF-16", "decomposed and no-break"],
)
def test_records_are_the_same_however_the_file_was_saved(tmp_path, data):
    (tmp_path / "LOGBOOK.TXT").write_bytes(data)
    assert read_logbook(tmp_path / "LOGBOOK.TXT") == RECORDS


def test_bytes_that_may_be_utf_8_by_chance_are_kept_with_a_warning():
    with pytest.warns(HudWarning, match="line 1: each byte is read as a glyph"):
        assert parse_logbook(b"9,\xd0\x9d", "LOGBOOK.TXT") == (LogRecord(9, b"\xd0\x9d"),)


def test_the_games_own_bytes_are_kept():
    text = bytes(range(32, 256))
    assert parse_logbook(b"9," + text, "LOGBOOK.TXT") == (LogRecord(9, text),)


def test_any_one_byte_before_a_comma_is_a_style():
    assert parse_logbook(b"X,HI\r\n,,A", "LOGBOOK.TXT") == (LogRecord(7, b"HI"), LogRecord(7, b"A"))


def test_a_note_with_the_originals_shift_backspace_in_it_is_two_records():
    records = parse_logbook(b"9,A\rB\x0bC\r\n", "LOGBOOK.TXT")
    assert records == (LogRecord(9, b"A"), LogRecord(7, b"B\x0bC"))


def test_unicode_outside_the_code_page_warns():
    with pytest.warns(HudWarning, match="line 2: characters outside CP437"):
        assert parse_logbook("A\n5 €".encode("utf-16"), "LOGBOOK.TXT")[1].text == b"5 ?"


@pytest.mark.parametrize("data", [b"A\n" * 10_001, b"A" * 10_001], ids=["many", "long"])
def test_limits(data):
    with pytest.raises(HudError, match=r"LOGBOOK\.TXT, line \d+: .*at most"):
        parse_logbook(data, "LOGBOOK.TXT")


@quick
@given(mutations(TEXT.encode("cp437")) | mutations(TEXT.encode("utf-16")))
def test_mutated_file_is_read_or_refused(data):
    with result_or_refusal("LOGBOOK.TXT"):
        assert all(record.style in range(10) for record in parse_logbook(data, "LOGBOOK.TXT"))
