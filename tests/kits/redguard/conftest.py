from tests.redguard_fixtures import *  # noqa: F403
