"""A few seeded edits for each of the fuzzer's targets, which also keeps those targets working."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.formats.damage import mutations, quick
from tools.fuzz.mutating import edit_text
from tools.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_changed_file_plays_or_is_refused(tmp_path, name):
    target = TARGETS[name](tmp_path)
    assert all(map(target.accepts, target.seeds))
    seed = target.seeds[-1]
    edits = st.integers(0).map(lambda number: edit_text(seed, Random(number)))

    @settings(quick, max_examples=5, phases=[Phase.generate])
    @given(edits if target.is_text else mutations(seed))
    def check(data):
        target.accepts(data)

    check()
