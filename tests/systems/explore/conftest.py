import pytest

from tests.kits.explore.rooms import open_rooms, room_text


@pytest.fixture
def room(tmp_path):
    """Opens one room, with hero 0 at its top left."""

    def open_room(rows, tables="", head="", settings=""):
        return open_rooms(tmp_path, room_text(rows, tables, head), settings=settings)

    return open_room
