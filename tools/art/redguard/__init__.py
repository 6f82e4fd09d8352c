"""Draws the bundled Redguard install. Run it with `python -m tools.art.redguard`."""
