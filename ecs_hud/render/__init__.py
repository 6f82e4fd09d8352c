"""From the display list to pixels: the only layer that scales and blits."""
