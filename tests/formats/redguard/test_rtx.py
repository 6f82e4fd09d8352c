import contextlib
import struct

import pytest
from hypothesis import given

from ecs_hud.errors import HudError, HudWarning
from ecs_hud.formats.redguard import rtx as rtx_module
from ecs_hud.formats.redguard.rtx import Rtx, RtxEntry, Speech, encode_rtx
from tests.formats.damage import memory_under, mutations, quick, result_or_refusal
from tests.formats.redguard.samples import GXA, RTX, chunk, rtx, speech_record, text_record

TEXTS = {"#bon": b"BONES", "xtor": b"CAF\x90", "?non": b"", "talk": b"HELLO"}


@pytest.fixture
def opened(tmp_path):
    def opened(data=RTX):
        (tmp_path / "A.RTX").write_bytes(data)
        return Rtx(tmp_path / "A.RTX")

    return opened


def test_labels_are_lower_cased_and_in_file_order(opened):
    assert list(opened().items()) == list(TEXTS.items())


def test_lookup_ignores_only_ascii_case(opened):
    strings = opened(rtx((b"#bon", text_record(b"A")), (b"caf\x82", text_record(b"B"))))
    assert (strings["#BON"], strings["CAFé"]) == (b"A", b"B")
    assert "CAFÉ" not in strings


def test_missing_label_is_a_key_error_that_suggests_the_nearest(opened):
    strings = opened()
    assert [strings.get("nope"), strings.get(7), strings.get("€")] == [None] * 3
    with pytest.raises(HudError, match=r"A\.RTX: unknown label 'tork'\. Did you mean 'xtor'"):
        strings["tork"]


def test_rate_and_depth_of_speech_vary_independently(opened):
    strings = opened()
    assert strings.speech("#BON") == Speech(22050, 16, b"\1\2" * 9)
    assert strings.speech("talk") == Speech(11025, 8, b"\x80" * 21)
    assert strings.speech_seconds("#bon") == 9 / 22050
    assert strings.speech_seconds("talk") == 21 / 11025


@pytest.mark.parametrize("label", ["xtor", "nope"])
def test_no_speech_is_none(opened, label):
    assert (opened().speech(label), opened().speech_seconds(label)) == (None, None)


def test_a_huge_file_is_never_read_whole(tmp_path):
    pcm_size = 40 << 20
    voiced = speech_record(b"LONG", 1, 22050, b"", size=pcm_size)
    with (tmp_path / "A.RTX").open("wb") as file:
        file.write(b"long" + struct.pack(">I", len(voiced) + pcm_size) + voiced)
        file.seek(pcm_size, 1)
        start = file.tell() + 4
        file.write(b"END long" + struct.pack("<II", 8, len(voiced) + pcm_size))
        file.write(b"RNAV" + struct.pack("<II", start, 1))
    with memory_under(1 << 20):
        strings = Rtx(tmp_path / "A.RTX")
        assert (strings["long"], strings.speech_seconds("long")) == (b"LONG", pcm_size / 44100)


def test_texts_are_read_on_demand_once_and_no_handle_is_kept(opened):
    strings = opened()
    assert strings["talk"] == b"HELLO"
    strings.path.unlink()
    assert (strings["talk"], "xtor" in strings) == (b"HELLO", True)
    with pytest.raises(HudError, match="cannot be read"):
        strings["xtor"]


def test_changing_directory_does_not_lose_the_file(opened, tmp_path):
    opened()
    with contextlib.chdir(tmp_path):
        strings = Rtx("A.RTX")
    assert strings["talk"] == b"HELLO"


def test_file_replaced_during_play_is_not_misread(opened):
    strings = opened()
    strings.path.write_bytes(RTX[:20])
    with pytest.raises(HudError, match="has changed since it was opened"):
        strings["talk"]


def test_every_cut_before_the_footer_is_refused(opened):
    for length in range(len(RTX) - 12):
        with pytest.raises(HudError, match=r"A\.RTX, byte \d+: .*cut short.*Restore"):
            opened(RTX[:length])


@pytest.mark.parametrize(
    "footer",
    [b"", RTX[-12:-1], bytes(12), RTX[-12:-4] + b"\3\0\0\0", b"RNAV" + b"\xff" * 8],
    ids=["absent", "cut", "zeroed", "short count", "huge count"],
)
def test_damaged_footer_falls_back_to_the_records(opened, footer):
    with pytest.warns(HudWarning, match="footer is damaged"):
        assert dict(opened(RTX[:-12] + footer)) == TEXTS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (GXA, "not an RTX file"),
        (bytes(1000), "not an RTX file"),
        (RTX[:-16] + b"\xff" * 4 + RTX[-12:], "'#bon' points at no record"),
        (rtx((b"text", text_record(b"ABC")[:-1])), "'text': its text of 3 bytes overruns"),
        (rtx((b"text", text_record(bytes(10_001)))), "the limit is 10,000"),
        (rtx((b"text", speech_record(b"", 0, 11025, b"")[:-1])), "speech header is cut short"),
        (rtx((b"text", speech_record(b"", 0, 0, b""))), "sample rate of 0"),
        (rtx((b"text", speech_record(b"", 0, 1, b"ab", size=1 << 31))), "where 2 fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_are_named(opened, data, message):
    with pytest.raises(HudError, match=message):
        opened(data).speech("text")


def test_index_that_repeats_one_long_text_is_refused(opened):
    body = chunk(b"long", text_record(bytes(9000))) + b"END "
    index = b"".join(b"%04d" % number + struct.pack("<II", 8, 9006) for number in range(500))
    with pytest.raises(HudError, match="overlap"):
        opened(body + index + b"RNAV" + struct.pack("<II", len(body), 500))


@pytest.mark.parametrize("data", [RTX, RTX[:-12]], ids=["index", "walk"])
def test_record_count_is_limited(opened, monkeypatch, data):
    monkeypatch.setattr(rtx_module, "MAX_ENTRIES", 3)
    with pytest.raises(HudError, match="limit"):
        opened(data)


def test_encoding_matches_the_table():
    entries = [
        RtxEntry("#bon", b"BONES", Speech(22050, 16, b"\1\2" * 9)),
        RtxEntry("XTor", b"CAF\x90"),
        RtxEntry("?non", b""),
        RtxEntry("talk", b"HELLO", Speech(11025, 8, b"\x80" * 21)),
    ]
    assert encode_rtx(entries) == RTX


@pytest.mark.parametrize(
    "entry",
    [
        RtxEntry("abc", b""),
        RtxEntry("abc€", b""),
        RtxEntry("END ", b""),
        RtxEntry("long", bytes(70_000)),
        RtxEntry("bits", b"", Speech(11025, 24, b"")),
    ],
)
def test_encoding_refuses_what_the_format_cannot_hold(entry):
    with pytest.raises(HudError, match=entry.label):
        encode_rtx([entry])


def test_reference_install(shared_data):
    strings = Rtx(shared_data / "redguard/install/ENGLISH.RTX")
    assert strings["#WON"] == b"WALK MODE ON"
    assert all(text in strings.path.read_bytes() for text in strings.values())


@quick
@given(data=mutations(RTX))
def test_mutated_file_is_read_or_refused(opened, data):
    with result_or_refusal("A.RTX"):
        strings = opened(data)
        for label, text in strings.items():
            assert text in data
            assert (strings.speech(label) is None) == (strings.speech_seconds(label) is None)
