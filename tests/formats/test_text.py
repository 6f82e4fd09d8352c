import pytest
from hypothesis import given

from ecs_hud.errors import HudError
from ecs_hud.formats.text import composed, decode_text, read_text
from tests.formats.damage import mutations, quick, result_or_refusal

TEXT = "name = café\r\nsecond\rthird\n\x1a"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("\ufeff", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")]
    + [("\ufeff", "utf-32-be")]
    + [("", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp437")],
)
def test_any_encoding_reads_alike(tmp_path, mark, encoding):
    data = (mark + TEXT).encode(encoding)
    (tmp_path / "a.txt").write_bytes(data)
    assert read_text(tmp_path / "a.txt", "cp437") == "name = café\nsecond\nthird\n"


@pytest.mark.parametrize(
    ("data", "legacy"),
    [
        (b"one\ncaf\xe9", None),
        (b"one\rcaf\xe9", None),
        (b"one\r\n\x81", "cp1252"),
        ("\u0a0a\ntwo".encode("utf-16")[:-1], "cp437"),
    ],
)
def test_undecodable_text_names_its_line(data, legacy):
    with pytest.raises(HudError, match=r"a\.txt, line 2: .*Save the file as UTF-8"):
        decode_text(data, "a.txt", legacy)


@quick
@given(mutations(TEXT.encode("utf-8-sig")) | mutations(TEXT.encode("utf-16")))
def test_mutated_file_is_read_or_refused(data):
    with result_or_refusal("a.txt"):
        assert len(decode_text(data, "a.txt", "cp1252")) <= len(data)


def test_a_mark_before_a_code_pages_text_is_dropped():
    assert decode_text(b"\xef\xbb\xbf[caf\x82]", "a.ini", "cp437") == "[café]"


def test_accents_are_composed_unless_they_are_heaped_beyond_any_language():
    assert composed("e\u0323\u0302 \u1112\u1161\u11ab \u304b\u3099") == "ệ 한 が"
    heap = "e" + "\u0301\u0323" * 200_000
    assert composed(heap) == heap
