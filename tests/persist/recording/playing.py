"""Recording a scripted host, and comparing its replay with what it drew."""

import zlib

from ecs_hud.testing import picture, replay


def checksum(hud, size):
    return size, zlib.crc32(picture(hud, size))


def record(hud, path, script):
    """Draw after each step of a script, at the size that it yields. Returns the checksums."""
    with hud.record(path):
        return [checksum(hud, size or (160, 100)) for size in script]


def replayed(path, hud):
    return [checksum(hud, frame.size) for frame in replay(path, hud)]
