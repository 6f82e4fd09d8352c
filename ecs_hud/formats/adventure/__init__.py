"""The adventure kit's own files: games and locations in TOML, with their art in PNG."""
