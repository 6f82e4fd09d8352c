"""Turns Redguard's bitmaps, fonts and text into files that people edit, and back."""

from ecs_hud.cli.redguard.modding.packing import pack, unpack

__all__ = ["pack", "unpack"]
