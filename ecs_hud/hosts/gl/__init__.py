"""The OpenGL back end. It needs moderngl, and OpenGL 3.3."""

from ecs_hud.errors import HudError

try:
    import moderngl  # noqa: F401
except ModuleNotFoundError as error:
    raise HudError("Drawing with OpenGL needs moderngl: python -m pip install moderngl") from error

from ecs_hud.hosts.gl.layer import GlLayer

__all__ = ["GlLayer"]
