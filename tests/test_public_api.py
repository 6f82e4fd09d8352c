"""docs/reference.md records the public API, so that a break shows in review."""

from tools.reference import PAGE, reference


def test_the_reference_lists_the_public_api_as_it_is():
    assert PAGE.read_text("utf-8") == reference(), "run python -m tools.reference; review the diff"
