"""Images, fonts and strings: what components name, and systems only read."""
