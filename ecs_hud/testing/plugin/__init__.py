"""The pytest plugin: the `hud`, `bench` and `assert_picture` fixtures, and one flag.

pytest loads it in every project of an environment, so it is also installed as the top-level
`pytest_ecs_hud`, and imports the library only when a test asks for a fixture.
"""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from ecs_hud.hud import Hud
    from ecs_hud.testing.bench import Bench
    from ecs_hud.testing.snapshots import Snapshots


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("ecs_hud").addoption(
        "--update-hud-pictures",
        action="store_true",
        help="accept the pictures that assert_picture finds to be new or changed",
    )


@pytest.fixture
def hud() -> "Hud":
    """An empty 640x480 HUD. Override this fixture to test a HUD of your own."""
    from ecs_hud.hud import Hud

    return Hud()


@pytest.fixture
def bench() -> "Bench":
    """A fresh world that runs only the systems that the test names."""
    from ecs_hud.testing.bench import Bench

    return Bench()


@pytest.fixture
def assert_picture(request: pytest.FixtureRequest) -> "Snapshots":
    """Compares a HUD or an array with pictures/MODULE/TEST.png, beside the test's file."""
    from ecs_hud.testing.snapshots import Snapshots

    within_module = request.node.nodeid.partition("::")[2]
    return Snapshots(
        request.path.parent / "pictures" / request.path.stem.removeprefix("test_"),
        default_name=within_module.removeprefix("test_"),
        update=request.config.getoption("--update-hud-pictures"),
    )
