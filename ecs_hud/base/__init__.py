"""Errors, geometry, the world and the frame: what every other layer may import."""
