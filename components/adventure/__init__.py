"""The adventure kit's data: a game's content, the state of play, and what it reports."""
