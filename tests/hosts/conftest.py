import os
import sys

import pytest


def lacking(what):
    """`.ci/run` installs it all, so there an absence is a failure."""
    (pytest.fail if "ECS_HUD_NEEDS_GL" in os.environ else pytest.skip)(f"there is no {what} here")


@pytest.fixture(scope="session")
def new_context():
    """Makes an OpenGL context with no window."""
    options = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        import moderngl

        moderngl.create_context(standalone=True, **options).release()
    except Exception as error:
        lacking(f"OpenGL 3.3 through moderngl ({error})")
    return lambda: moderngl.create_context(standalone=True, **options)


@pytest.fixture(scope="module")
def shared_context(new_context):
    context = new_context()
    context.gc_mode = "auto"
    yield context
    context.release()


@pytest.fixture
def context(shared_context):
    shared_context.__enter__()
    yield shared_context
    assert shared_context.error == "GL_NO_ERROR"
