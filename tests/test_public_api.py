"""docs/reference.md records the public API, so that a break shows in review."""

import pytest

from tools.reference import PAGE, Reference


@pytest.fixture(scope="module")
def reference():
    return Reference()


def test_the_reference_lists_the_public_api_as_it_is(reference):
    assert PAGE.read_text("utf-8") == reference.text, (
        "run python -m tools.reference; review the diff"
    )


def test_every_public_member_and_every_type_that_it_names_is_described(reference):
    assert reference.gaps == []
