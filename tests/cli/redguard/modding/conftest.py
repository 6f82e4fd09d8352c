import pytest

from ecs_hud.cli.redguard.modding import pack, unpack


@pytest.fixture
def unpacked(tmp_path):
    """Unpacks a file's bytes, and gives the folder."""

    def unpacked(data, name="ORIGINAL.BAK", **options):
        (tmp_path / name).write_bytes(data)
        unpack(tmp_path / name, tmp_path / "my árt", **options)
        return tmp_path / "my árt"

    return unpacked


@pytest.fixture
def packed(tmp_path):
    """Packs a folder, and gives the file's path."""

    def packed(folder):
        pack(folder, tmp_path / "PACKED", force=True)
        return tmp_path / "PACKED"

    return packed
