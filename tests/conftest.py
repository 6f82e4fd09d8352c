import os
import shutil
from pathlib import Path

import pytest

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    """The reference data beside the checkout, which may not be committed."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the reference data (../shared/data) is not beside this checkout")
    return SHARED_DATA


@pytest.fixture
def reference_install(shared_data, tmp_path):
    """A writable copy of the made-up Redguard install in the reference data."""
    copy = tmp_path / "install"
    shutil.copytree(shared_data / "redguard" / "install", copy, copy_function=shutil.copyfile)
    for folder in (copy, *filter(Path.is_dir, copy.rglob("*"))):
        folder.chmod(0o755)
    return copy


@pytest.fixture
def host_entity():
    """An entity in a world of the host's own, which is esper's current one during the test."""
    import esper

    esper.switch_world("host")
    yield esper.create_entity()
    esper.switch_world("default")
    esper.delete_world("host")
