"""Emberfall, a small action RPG. Nothing in this package knows how its HUD is drawn."""

from pathlib import Path

ART = Path(__file__).parents[1] / "art"
