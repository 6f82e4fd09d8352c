"""What to draw, as plain data. Nothing here knows pygame."""
