"""Set up the project on first use, then run a demo or the tests.

python3 tools/run.py demo [KIT] [--install DIR]
python3 tools/run.py rpg [--gl] [--language de]
python3 tools/run.py test [PYTEST ARGUMENTS]
"""

# This file must start on an old Python too, to say which one it needs.
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the checkout into .venv, unless this very pyproject.toml is there already."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {VENV} (first use only)...", flush=True)
    try:
        if not PYTHON.exists() or not any(VENV.glob("installed*")):
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, check=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Set-up failed: {error}\n"
            "It needs a network connection and, on Debian or Ubuntu, the python3-venv package."
        )
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"ecs_hud needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["demo"]:
        install("")
        return subprocess.call([str(PYTHON), "-m", "ecs_hud", *arguments])
    if arguments[:1] == ["rpg"]:
        install("[gl]" if "--gl" in arguments else "")
        return subprocess.call([str(PYTHON), str(ROOT / "examples/rpg/play.py"), *arguments[1:]])
    if arguments[:1] == ["test"]:
        install("[test]")
        options = arguments[1:] or ["--numprocesses=auto"]
        return subprocess.call([str(PYTHON), "-m", "pytest", *options], cwd=ROOT)
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
