import tomllib

import pytest

from ecs_hud.errors import HudError
from tests.formats.redguard.samples import RTX, rtx, text_record


def table(folder):
    assert [path.name for path in folder.iterdir()] == ["strings.toml"]
    return tomllib.loads((folder / "strings.toml").read_bytes().decode())


def test_rtx_becomes_one_table_in_cp437(unpacked):
    strings = {"#bon": "BONES", "xtor": "CAFÉ", "?non": "", "talk": "HELLO"}
    assert table(unpacked(RTX)) == {"version": 1, "strings": strings}


def test_every_byte_of_text_and_label_stays_text(unpacked):
    text = bytes(range(256)) + b"\r\n"
    strings = table(unpacked(rtx((b'"\n.\x1b', text_record(text)))))["strings"]
    assert {label: value.encode("cp437") for label, value in strings.items()} == {'"\n.\x1b': text}


def test_other_code_page(unpacked):
    data = rtx((b"door", text_record("ДВЕРЬ".encode("cp866"))))
    assert table(unpacked(data, encoding="cp866"))["strings"] == {"door": "ДВЕРЬ"}


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("utf-8", "the text of 'xtor' is not utf-8"),
        ("klingon", "'klingon' is not a text encoding"),
        ("hex", "'hex' is not a text encoding"),
    ],
)
def test_wrong_encoding_is_refused(unpacked, encoding, message):
    with pytest.raises(HudError, match=message):
        unpacked(RTX, encoding=encoding)


def test_more_text_than_a_table_holds_is_refused(unpacked, monkeypatch):
    monkeypatch.setattr("ecs_hud.cli.redguard.modding.strings.MAX_TEXT_FILE_BYTES", 10)
    with pytest.raises(HudError, match="more text than the 10 bytes"):
        unpacked(RTX)
