"""A pytest plugin that gives Linux the restrictions of Windows and of macOS, both at once.

`pytest -p tests.other_systems` imports every test, and runs those that use a folder.
"""

import builtins
import errno
import functools
import io
import multiprocessing
import os
import re
import shutil
import signal
import sys
import tempfile
import unicodedata
import weakref
from pathlib import Path

import pytest

MISSING_MODULES = "fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"
MISSING_FROM_OS = "fork", "geteuid", "killpg", "mkfifo", "sched_getaffinity", "uname", "wait4"
MISSING_FROM_SIGNAL = "SIGALRM", "SIGHUP", "SIGKILL", "alarm", "setitimer"
TAKING_A_PATH = "chmod", "listdir", "lstat", "mkdir", "rmdir", "scandir", "stat", "utime"
REFUSED_IN_NAMES = re.compile(r'[<>:"|?*\0-\x1f\ud800-\udfff]|[ .]$')
LONGEST_VARIABLE = 32_767

real_open, real_listdir = io.open, os.listdir
open_files = weakref.WeakSet()
scratch = Path(tempfile.mkdtemp())
# As on Windows, a path has backslashes, which TOML and patterns take for escapes.
root = scratch / r"C\Users\Zoë"


def folded(name):
    return unicodedata.normalize("NFC", name).casefold()


def on_disk(path):
    """The entry that a path means where letter case and the form of accents do not count."""
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(name, str) or not name.startswith(f"{root}/"):
        return path
    found = str(root)
    for part in name[len(found) + 1 :].split("/"):
        if part not in (".", "..") and REFUSED_IN_NAMES.search(part):
            raise OSError(errno.EINVAL, "The file name is incorrect", name)
        if not os.access(f"{found}/{part}", os.F_OK) and os.access(f"{found}/", os.F_OK):
            part = next((one for one in real_listdir(found) if folded(one) == folded(part)), part)
        found = f"{found}/{part}"
    return found


def closed(path):
    """The same, for a file to be moved or deleted, which Windows refuses while it is open."""
    path = on_disk(path)
    if any(not file.closed and file.name == path for file in list(open_files)):
        raise PermissionError(errno.EACCES, "The file is in use", path)
    return path


def through(find, function, paths=1):
    @functools.wraps(function)
    def wrapper(*arguments, **options):
        return function(*map(find, arguments[:paths]), *arguments[paths:], **options)

    return wrapper


def open_as_windows(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, **rest):
    if "b" not in mode:
        encoding = "cp1252" if encoding in (None, "locale") else encoding
        newline = "\r\n" if newline is None and "r" not in mode else newline
    opened = real_open(on_disk(file), mode, buffering, encoding, errors, newline, **rest)
    open_files.add(opened)
    return opened


def refuse_link(*_arguments, **_options):
    raise OSError(errno.EPERM, "A required privilege is not held by the client")


@pytest.hookimpl(trylast=True)
def pytest_configure():
    root.mkdir()
    # On macOS the temporary folder is reached through a link.
    (scratch / "var").symlink_to(root)
    tempfile.tempdir = str(scratch / "var")
    patch = pytest.MonkeyPatch()
    for name in MISSING_MODULES:
        patch.setitem(sys.modules, name, None)
    for module, names in (os, MISSING_FROM_OS), (signal, MISSING_FROM_SIGNAL):
        for name in names:
            patch.delattr(module, name)
    for name in "fork", "forkserver":
        patch.delitem(multiprocessing.context._concrete_contexts, name)
    for name in TAKING_A_PATH:
        patch.setattr(os, name, through(on_disk, getattr(os, name)))
    for name, paths in ("remove", 1), ("unlink", 1), ("rename", 2), ("replace", 2):
        patch.setattr(os, name, through(closed, getattr(os, name), paths))
    patch.setattr(os, "symlink", refuse_link)
    patch.setattr(io, "text_encoding", lambda encoding, _level=2: encoding or "locale")
    patch.setattr(io, "open", open_as_windows)
    patch.setattr(builtins, "open", open_as_windows)


def pytest_collection_modifyitems(config, items):
    # pytest puts each test's name in a variable of the environment.
    too_long = {item.originalname for item in items if len(item.nodeid) > LONGEST_VARIABLE - 100}
    if too_long:
        raise pytest.UsageError(f"Give short ids to the cases of {sorted(too_long)}.")
    kept = {item: None for item in items if uses_a_folder(item)}
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = kept


def uses_a_folder(item):
    # The manual's pages run in other processes, which this does not reach.
    return "tmp_path_factory" in item.fixturenames and item.path.name != "test_docs.py"


def pytest_unconfigure():
    shutil.rmtree(scratch, ignore_errors=True)
