"""Each kind of text file, in each form that people save it in."""

import codecs
import re
import unicodedata

import pytest

from ecs_hud import HudError
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import tap
from tests.reliability.text_files import ART, KINDS


def saved_as(encoding, line_end="\n", mark=b""):
    return lambda text: mark + text.replace("\n", line_end).encode(encoding)


FORMS = {
    "clean": str.encode,
    "crlf": saved_as("utf-8", "\r\n"),
    "cr": saved_as("utf-8", "\r"),
    "utf-8-bom": saved_as("utf-8-sig", "\r\n"),
    "utf-16-le": saved_as("utf-16-le", "\r\n", codecs.BOM_UTF16_LE),
    "utf-16-be": saved_as("utf-16-be", "\r", codecs.BOM_UTF16_BE),
    "utf-16-unmarked": saved_as("utf-16-le"),
    "utf-32": saved_as("utf-32"),
    "tabs": lambda text: text.replace(" = ", "\t=\t").replace("\n[", "\t\n\t[").encode(),
    "no-last-line-end": lambda text: text.rstrip().encode(),
    "dos-end-mark": lambda text: text.encode() + b"\x1a",
    "decomposed-accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}

each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


@each_kind
@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_like_the_clean_file(tmp_path, kind, form):
    path = kind.write(tmp_path / "Mes jeux à moi", encode=FORMS[form])
    # A save holds exactly what the program stored.
    exact = kind is KINDS["save"] and form == "decomposed-accents"
    assert kind.read(path) == ("cafe\u0301" if exact else kind.expected)


@each_kind
def test_a_code_page_is_read_or_is_named_as_the_cause(tmp_path, kind):
    path = kind.write(tmp_path / "game", encode=saved_as(kind.legacy or "cp1252"))
    if kind.legacy:
        assert kind.read(path) == kind.expected
    else:
        with pytest.raises(HudError, match=rf"{re.escape(kind.name)}, line \d+: .*not UTF-8"):
            kind.read(path)


@each_kind
@pytest.mark.parametrize(
    "respell", [str.swapcase, lambda name: unicodedata.normalize("NFD", name)], ids=["case", "nfd"]
)
def test_file_names_may_be_spelt_otherwise(tmp_path, kind, respell):
    path = kind.write(tmp_path / "game")
    for entry in sorted(path.parent.rglob("*"), reverse=True):
        entry.rename(entry.with_name(respell(entry.name)))
    assert kind.read(path.with_name(respell(path.name))) == kind.expected


@pytest.mark.parametrize("form", [*FORMS.values(), saved_as("cp437")], ids=[*FORMS, "cp437"])
def test_writing_a_setting_keeps_the_files_form(tmp_path, form):
    ini = KINDS["ini"]
    path = ini.write(tmp_path / "game", encode=form)
    tap(RedguardHud.from_install(path.parent), "candle_mode")
    text = ini.text.replace("ART", ART).replace("candle_mode = 1", "candle_mode = 2")
    assert path.read_bytes() == form(text)
