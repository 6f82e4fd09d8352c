"""One facade per game, each built on the public core."""
