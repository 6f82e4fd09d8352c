"""Layers that put a HUD in an engine's window: `gl`, `pyglet` (for arcade too) and `panda3d`."""
