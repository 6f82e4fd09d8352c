"""The light rule as a plain loop over rays: the oracle for the numpy one, and its rival."""

import math

_SLOPES = [
    (round(256 * math.sin(a * math.pi / 128)), round(-256 * math.cos(a * math.pi / 128)))
    for a in range(256)
]


def _halves_away(n, m):
    rounded = (2 * abs(n) + m) // (2 * m)
    return rounded if n >= 0 else -rounded


def plain_lamp(walls, lamp, falloff):
    """One lamp's light, as rows. `walls[y][x]` is true where light does not pass."""
    height, width = len(walls), len(walls[0])
    (left, top), level = lamp.at, lamp.level

    def in_the_open(dx, dy):
        return level - math.isqrt(falloff * falloff * (dx * dx + dy * dy))

    if lamp.spot:
        return [
            [max(0, in_the_open(x - left, y - top)) for x in range(width)] for y in range(height)
        ]
    light = [[0] * width for _ in range(height)]
    light[top][left] = level
    first, last = lamp.arc
    for angle in range(first, last + 1 if first <= last else last + 257):
        sx, sy = _SLOPES[angle % 256]
        major, blocked_at, k = max(abs(sx), abs(sy)), None, 1
        while True:
            dx, dy = _halves_away(k * sx, major), _halves_away(k * sy, major)
            x, y = left + dx, top + dy
            if not (0 <= x < width and 0 <= y < height):
                break
            value = in_the_open(dx, dy)
            if blocked_at is not None:
                value = min(value, lamp.shadow_max) - lamp.shadow_drop * (k - blocked_at)
            elif walls[y][x]:
                blocked_at = k
            if value > light[y][x]:
                light[y][x] = value
            k += 1
    return light


def plain_light(walls, ambient, lamps, falloff):
    """The whole room's light, as rows."""
    each = [plain_lamp(walls, lamp, falloff) for lamp in lamps if lamp.on]
    return [
        [min(255, ambient + sum(light[y][x] for light in each)) for x in range(len(row))]
        for y, row in enumerate(walls)
    ]
