"""The bake cache keeps to its limits, whichever end it drops from."""

import pygame
import pytest

from ecs_hud.render.cache import BakeCache


@pytest.mark.parametrize(("count", "limit"), [(500, 400_000), (6000, 8_000_000), (12_000, 10**9)])
def test_it_keeps_to_its_bytes_and_its_count_and_shelves_just_what_it_holds(count, limit):
    cache = BakeCache()
    cache.limit = limit
    for number in range(count):
        cache.put(number % 7, number, pygame.Surface((2, 2)), is_art=False)
        assert cache.bytes <= limit // 4

    held = sum(map(len, cache.shelves.values()))
    assert 0 < held < min(count, 10_001)
    assert cache.bytes == held * (2 * 2 * 4 + 600)
    cache.clear()
    assert (cache.bytes, cache.shelves) == (0, {})
