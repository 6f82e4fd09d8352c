import pytest
import typer
from typer.testing import CliRunner

from ecs_hud.cli.redguard.modding import pack, unpack
from ecs_hud.cli.redguard.modding.commands import pack_command, unpack_command
from ecs_hud.errors import HudError
from tests.formats.redguard.samples import FNT, GXA, RTX


def test_unpack_overwrites_nothing_without_force(tmp_path):
    file, folder = tmp_path / "A.GXA", tmp_path / "art"
    file.write_bytes(GXA)
    folder.mkdir()
    (folder / "frame_002.png").write_bytes(b"my work")
    with pytest.raises(HudError, match=r"frame_002\.png already exists.*--force"):
        unpack(file, folder)
    assert [path.read_bytes() for path in folder.iterdir()] == [b"my work"]

    written = unpack(file, folder, force=True)
    assert written == sorted(folder.iterdir())
    assert written[2].read_bytes().startswith(b"\x89PNG")


def test_pack_overwrites_nothing_without_force(tmp_path, unpacked):
    folder = unpacked(GXA, "A.GXA")
    with pytest.raises(HudError, match=r"A\.GXA already exists.*--force"):
        pack(folder, tmp_path / "A.GXA")
    assert (tmp_path / "A.GXA").read_bytes() == GXA


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b"hello", "notes.txt", "is not a GXA, FNT or RTX file"),
        (b"", "A.gxa", "it is empty"),
        (GXA[:850], "A.GXA", "cut short"),
        (RTX[:50], "A.RTX", "cut short"),
    ],
    ids=range(4),
)
def test_bad_file_leaves_no_folder(tmp_path, unpacked, data, name, message):
    with pytest.raises(HudError, match=message):
        unpacked(data, name)
    assert list(tmp_path.iterdir()) == [tmp_path / name]


def test_file_in_the_folders_place_is_kept(tmp_path):
    (tmp_path / "A.GXA").write_bytes(GXA)
    with pytest.raises(HudError, match="cannot be made"):
        unpack(tmp_path / "A.GXA", tmp_path / "A.GXA", force=True)
    assert (tmp_path / "A.GXA").read_bytes() == GXA


def test_pack_explains_a_wrong_folder_or_name(tmp_path, unpacked):
    with pytest.raises(HudError, match=r"has no manifest\.toml"):
        pack(tmp_path / "nowhere", tmp_path / "A.GXA")
    with pytest.raises(HudError, match="needs no packing"):
        pack(unpacked(RTX), tmp_path / "A.RTX")
    with pytest.raises(HudError, match=r"End the name with \.FNT"):
        pack(unpacked(FNT), tmp_path / "A.gxa")


def test_commands(tmp_path, monkeypatch):
    app = typer.Typer()
    app.command("unpack")(unpack_command)
    app.command("pack")(pack_command)

    def run(line):
        return CliRunner().invoke(app, line, catch_exceptions=False).output.replace("\\", "/")

    monkeypatch.chdir(tmp_path)
    (tmp_path / "A.FNT").write_bytes(FNT)
    (tmp_path / "A.RTX").write_bytes(RTX)
    assert run("unpack A.FNT -o font") == "Wrote font/manifest.toml and 3 PNGs.\n"
    assert run("unpack A.FNT -o font --force") == "Wrote font/manifest.toml and 3 PNGs.\n"
    assert run("pack font -o mod/fonts/B.FNT") == "Wrote mod/fonts/B.FNT.\n"
    assert run("pack font/manifest.toml -o A.FNT --force") == "Wrote A.FNT.\n"
    assert (tmp_path / "A.FNT").read_bytes() == (tmp_path / "mod/fonts/B.FNT").read_bytes()
    assert run("unpack A.RTX -o text --encoding cp866") == "Wrote text/strings.toml.\n"
    assert "CAF\u0420" in (tmp_path / "text/strings.toml").read_text("utf-8")


def test_pack_replaces_a_file_in_its_own_letter_case(tmp_path, unpacked):
    folder, old = unpacked(GXA), tmp_path / "system" / "snuff.gxa"
    old.parent.mkdir()
    old.write_bytes(b"old")
    with pytest.raises(HudError, match=r"(?i)snuff\.gxa already exists"):
        pack(folder, tmp_path / "SYSTEM" / "SNUFF.GXA")

    assert pack(folder, tmp_path / "SYSTEM" / "SNUFF.GXA", force=True).samefile(old)
    assert [path.name for path in tmp_path.glob("[sS]*/*")] == ["snuff.gxa"]
    assert old.read_bytes().startswith(b"BMHD")


def test_pack_refuses_a_name_that_is_there_in_two_letter_cases(tmp_path, unpacked):
    for name in "SNUFF.GXA", "snuff.gxa":
        (tmp_path / name).write_text(name)
    if (tmp_path / "SNUFF.GXA").read_text() != "SNUFF.GXA":
        pytest.skip("this file system ignores letter case")

    with pytest.raises(HudError, match="differ only in letter case"):
        pack(unpacked(GXA), tmp_path / "snuff.gxa", force=True)
