"""Text from files is never read as TOML, INI, markup or a terminal's codes."""

import json
import sys
import tomllib

import pytest

from ecs_hud import Hud, HudError
from ecs_hud.cli.main import main
from ecs_hud.cli.redguard.modding.packing import unpack
from ecs_hud.components import Text
from ecs_hud.formats.redguard.ini import read_ini, write_setting
from ecs_hud.formats.redguard.rtx import RtxEntry, encode_rtx
from tests.reliability.text_files import KINDS, NAMING_A_PATH

MARKUP, CODES = "[bold]x[/nothing]:smile:", "\x1b[2J\x1b]0;title\x07\x08\x9b"
AWKWARD = [MARKUP, CODES, "a\n[b]\nc = 1", "a\rb", '"\'"""\\', "a ; b # c", "\0\x1a\x7f", "{0} %s"]


@pytest.mark.filterwarnings("ignore:.*has no glyph")
@pytest.mark.parametrize("text", AWKWARD)
def test_in_a_save(tmp_path, text):
    hud, later = Hud(), Hud()
    hud.spawn(text, Text(text))
    hud.save(tmp_path / "a.toml")
    later.load(tmp_path / "a.toml")
    assert later[text][Text].text == text


@pytest.mark.parametrize("text", AWKWARD)
def test_in_an_unpacked_string_table(tmp_path, text):
    (tmp_path / "A.RTX").write_bytes(encode_rtx([RtxEntry('"]\n=', text.encode("latin-1"))]))
    (table,) = unpack(tmp_path / "A.RTX", tmp_path, encoding="latin-1")
    assert tomllib.loads(table.read_text("utf-8")) == {"version": 1, "strings": {'"]\n=': text}}


@pytest.mark.parametrize("text", AWKWARD)
def test_in_a_setting(tmp_path, text):
    path = tmp_path / "A.INI"
    path.write_bytes(b"[a]\nk = 1\nz = 2\n")
    if set(text) & set("\r\n;\x9b"):
        with pytest.raises(HudError, match="cannot be stored"):
            write_setting(path, "a", "k", text)
        assert path.read_bytes() == b"[a]\nk = 1\nz = 2\n"
    else:
        write_setting(path, "a", "k", text)
        assert [read_ini(path).text("a", key, None) for key in "kz"] == [text, "2"]


def printed_by(arguments, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["ecs-hud", *map(str, arguments)])
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SystemExit) as stop:
        main()
    printed = "".join(capsys.readouterr())
    assert stop.value.code == 1
    assert printed.replace("\n", "").isprintable()
    return printed


@pytest.mark.parametrize("name", NAMING_A_PATH)
def test_in_what_the_command_prints_of_a_files_text(tmp_path, monkeypatch, capsys, name):
    kind, named = KINDS[name], MARKUP + CODES.replace(";", "")
    # Only TOML's basic strings can hold a control code.
    encode = lambda text: text.replace(f"'{named}'", json.dumps(named)).encode()  # noqa: E731
    path = kind.write(tmp_path / "game", named, encode)
    arguments = ["check", path.parent if name in ("ini", "location", "room") else path]
    if name == "manifest":
        arguments = ["pack", path.parent, "-o", tmp_path / "A.GXA"]
    assert f"{MARKUP}\\x1b[2J" in printed_by(arguments, monkeypatch, capsys)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_in_what_the_command_prints_of_a_files_name(tmp_path, monkeypatch, capsys, kind):
    try:
        path = kind.write(tmp_path / f"[bold]{CODES}", encode=lambda _: b"\xff\xfe\0\xd8")
    except OSError:
        pytest.skip("no file name holds control codes on this system")
    printed = printed_by(["check", path], monkeypatch, capsys)
    # An install's report names files relative to it, so that it can be shared.
    assert ("SYSTEM.INI" if kind is KINDS["ini"] else "[bold]\\x1b[2J") in printed
