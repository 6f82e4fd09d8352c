import errno
import os
import subprocess
import sys

import pytest

from ecs_hud.errors import HudError
from ecs_hud.formats.files import find_inside, read_bytes, require_inside, write_atomically
from tests.support import link


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mod/System").mkdir(parents=True)
    (tmp_path / "mod/System/Cafe\u0301 art.gxa").write_bytes(b"art")
    (tmp_path / "private").write_bytes(b"private")
    return tmp_path / "mod"


@pytest.fixture
def save(tmp_path):
    (tmp_path / "save").write_bytes(b"old")
    return tmp_path / "save"


@pytest.mark.parametrize("name", ["SYSTEM\\CAFÉ ART.GXA", "./system//café art.gxa"])
def test_path_is_found_in_any_case_with_either_slash(folder, name):
    assert find_inside(folder, name).read_bytes() == b"art"


@pytest.mark.parametrize(
    "name", ["nope", "system/café art.gxa/x", "x" * 5000, "\ud800"], ids=range(4)
)
def test_missing_path(folder, name):
    assert find_inside(folder, name) is None
    with pytest.raises(HudError, match=r"is missing\. Reinstall\."):
        require_inside(folder, name, "Reinstall.")


@pytest.mark.parametrize(
    "name", ["../private", "system\\..\\..\\private", "/private", "C:private", "\\\\a\\b", "a\0"]
)
def test_path_may_not_leave_the_folder(folder, name):
    with pytest.raises(HudError, match="leads outside this folder"):
        find_inside(folder, name)


def test_link_may_stay_inside_but_not_lead_out(folder):
    link(folder / "in", "System")
    link(folder / "out", "..")
    assert find_inside(folder, "in/café art.gxa").read_bytes() == b"art"
    with pytest.raises(HudError, match="leads outside this folder"):
        find_inside(folder, "out/private")


def test_reading_stops_at_the_limit(save):
    assert read_bytes(save, limit=3) == b"old"
    with pytest.raises(HudError, match="has 3 bytes; the limit is 2"):
        read_bytes(save, limit=2)


@pytest.mark.parametrize(
    "path", ["no/such/file", ".", "a\0b", "no/\ud800", "x" * 5000, None, 3], ids=range(7)
)
def test_unusable_path_is_refused(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(HudError):
        read_bytes(path)
    with pytest.raises(HudError):
        write_atomically(path, b"new")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_pipe_is_refused_rather_than_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(HudError, match="is not a file"):
        read_bytes(tmp_path / "pipe")
    with pytest.raises(HudError, match="is not a file"):
        write_atomically(tmp_path / "pipe", b"new")


@pytest.mark.skipif(os.name != "posix", reason="this system has no file modes")
def test_write_keeps_the_mode_and_follows_a_link(save):
    save.chmod(0o640)
    link(other := save.with_name("link"), save)
    write_atomically(other, b"new")
    assert (save.read_bytes(), save.stat().st_mode & 0o777) == (b"new", 0o640)
    assert other.is_symlink()


def test_read_only_file_is_not_replaced(save):
    save.chmod(0o444)
    with pytest.raises(HudError, match="read-only"):
        write_atomically(save, b"new")
    assert save.read_bytes() == b"old"


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_full_disk_leaves_the_old_file_and_no_draft(save, monkeypatch, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(step, fail)
    with pytest.raises(HudError, match="save cannot be written: No space left"):
        write_atomically(save, b"new")
    assert (save.read_bytes(), list(save.parent.iterdir())) == (b"old", [save])


def test_process_that_dies_mid_write_leaves_the_old_file(save):
    script = (
        "import os, sys; from ecs_hud.formats.files import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(sys.argv[1], b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, save], check=False).returncode == 9
    assert save.read_bytes() == b"old"
    write_atomically(save, b"next")
    assert save.read_bytes() == b"next"
