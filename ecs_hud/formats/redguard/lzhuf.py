"""Decodes LZHUF, the bit stream of LHA's `-lh1-`: matches and literals, Huffman coded."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import chain, islice, repeat

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.chunks import RESTORE

_SYMBOLS = 314
_ROOT = 2 * _SYMBOLS - 2
_LEAF = _ROOT + 1  # A slot holds `_LEAF + symbol`, or else the first of its two children.
_HALVING_WEIGHT = 32768
_WINDOW = 4096
_MATCH_BIAS = 253
# The first byte of a distance: (its lowest value, the high bits that gives, further bits to read).
_DISTANCES = ((240, 48, 6), (192, 24, 5), (144, 12, 4), (80, 4, 3), (32, 1, 2), (0, 0, 1))
_BITS = [tuple(byte >> shift & 1 for shift in range(7, -1, -1)) for byte in range(256)]
# The longest match is 60 bytes, and costs at least 10 bits.
_MOST_BYTES_PER_BYTE = 48
_BYTES_AN_ENCODER_MAY_DROP = 4


def decode_lzhuf(stream: bytes, size: int, source: str = "LZHUF data") -> bytes:
    """Unpack `size` bytes, or raise a HudError if the stream is too short to hold them."""
    if size > (len(stream) + _BYTES_AN_ENCODER_MAY_DROP) * _MOST_BYTES_PER_BYTE:
        raise HudError(
            f"{source}: {len(stream):,} bytes of LZHUF cannot hold {size:,} pixels. {RESTORE}"
        )
    bits = chain(chain.from_iterable(map(_BITS.__getitem__, stream)), repeat(0))
    tree = _Tree()
    out = bytearray(b" " * _WINDOW)
    end = _WINDOW + size
    while len(out) < end:
        symbol = tree.read_symbol(bits)
        if symbol < 256:
            out.append(symbol)
        else:
            length, distance = symbol - _MATCH_BIAS, _read_distance(bits)
            start = len(out) - distance
            # A match that overlaps its own output repeats.
            out += (out[start : start + length] * (length // distance + 1))[:length]
    return bytes(out[_WINDOW:end])


def _read_distance(bits: Iterator[int]) -> int:
    byte = _append_bits(0, bits, 8)
    first, base, extra = next(row for row in _DISTANCES if byte >= row[0])
    high = base + ((byte - first) >> (6 - extra))
    return high * 64 + (_append_bits(byte, bits, extra) & 63) + 1


def _append_bits(value: int, bits: Iterator[int], count: int) -> int:
    for bit in islice(bits, count):
        value = value << 1 | bit
    return value


class _Tree:
    """An adaptive Huffman tree, as slots in rising order of weight."""

    def __init__(self) -> None:
        self._join([1] * _SYMBOLS, list(range(_LEAF, _LEAF + _SYMBOLS)))

    def read_symbol(self, bits: Iterator[int]) -> int:
        contents = self._contents
        content = contents[_ROOT]
        while content < _LEAF:
            content = contents[content + next(bits)]
        if self._weights[_ROOT] == _HALVING_WEIGHT:
            self._halve()
        self._bump(content)
        return content - _LEAF

    def _join(self, weights: list[int], contents: list[int]) -> None:
        for pair in range(0, _ROOT, 2):
            weight = weights[pair] + weights[pair + 1]
            slot = bisect_right(weights, weight)
            weights.insert(slot, weight)
            contents.insert(slot, pair)
        self._weights, self._contents = weights, contents
        self._slots = {content: slot for slot, content in enumerate(contents)}

    def _halve(self) -> None:
        leaves = [slot for slot, content in enumerate(self._contents) if content >= _LEAF]
        self._join(
            [(self._weights[slot] + 1) // 2 for slot in leaves],
            [self._contents[slot] for slot in leaves],
        )

    def _bump(self, content: int) -> None:
        weights, contents, slots = self._weights, self._contents, self._slots
        slot = slots[content]
        while slot != _ROOT:
            weight = weights[slot] + 1
            if weights[slot + 1] < weight:
                last = bisect_left(weights, weight, slot + 1) - 1
                contents[slot], contents[last] = contents[last], contents[slot]
                slots[contents[slot]], slots[contents[last]] = slot, last
                slot = last
            weights[slot] = weight
            slot = slots[slot & ~1]
        weights[_ROOT] += 1
