"""TOML files that declare a HUD, or change one: layouts, mods and string tables."""

from ecs_hud.persist.layouts.stack import LayoutStack

__all__ = ["LayoutStack"]
