"""Damages valid files, and checks that a reader only ever succeeds or refuses clearly."""

import contextlib
import tracemalloc
import warnings

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from ecs_hud.errors import HudError, HudWarning

quick = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)

_EXTREMES = [b"\0", b"\xff", b"\x80", b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\x7f", b"\xff\x3f"]


@st.composite
def mutations(draw, valid, places=None):
    """`valid` with a few spans overwritten, inserted or removed, at any of `places`."""
    data = bytearray(valid)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.sampled_from(places or range(len(valid))))
        patch = draw(st.sampled_from(_EXTREMES) | st.binary(max_size=4))
        replaced = draw(st.sampled_from([len(patch)] * 3 + [0, 7]))
        data[at : at + replaced] = patch
    return bytes(data)


@contextlib.contextmanager
def result_or_refusal(name):
    """Lets through nothing but success, or a HudError that names the file."""
    try:
        with warnings.catch_warnings(action="ignore", category=HudWarning):
            yield
    except HudError as error:
        if name not in str(error):
            raise AssertionError(f"the message does not name {name}: {error}") from error


@contextlib.contextmanager
def memory_under(limit):
    tracemalloc.start()
    try:
        yield
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < limit
