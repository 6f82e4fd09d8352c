"""The caches keep to their limits, and mix nothing up."""

import numpy as np
import pytest

from ecs_hud import Hud
from ecs_hud.components import Anchor, Text
from ecs_hud.render.cache import BakeCache
from ecs_hud.testing import picture


@pytest.mark.parametrize(("count", "limit"), [(500, 400_000), (6000, 8_000_000), (12_000, 10**9)])
def test_it_keeps_to_its_bytes_and_its_count_and_deletes_what_it_drops(count, limit):
    cache, tables = BakeCache(), [{} for _ in range(7)]
    cache.limit = limit
    for number in range(count):
        cache.other.put(tables[number % 7], number, "a bitmap", 616)
        assert cache.bytes <= limit // 4

    held = sum(map(len, tables))
    assert 0 < held < min(count, 10_001)
    assert cache.bytes == held * 616
    cache.clear()
    assert (cache.bytes, any(tables)) == (0, False)


def test_equal_values_of_two_types_do_not_share_a_picture():
    hud, plain = Hud((60, 20)), Hud((60, 20))
    for y, value in (0, 1), (10, True):
        hud.spawn(f"line {y}", Anchor(0, y), Text(value, "pixel"))
        plain.spawn(f"line {y}", Anchor(0, y), Text(str(value), "pixel"))
    assert [entry.text for entry in hud.display_list] == ["1", "True"]
    assert np.array_equal(picture(hud), picture(plain))
