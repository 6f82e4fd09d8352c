"""Draws the art of the Redguard demo: `python -m tools.art.redguard_demo`."""
