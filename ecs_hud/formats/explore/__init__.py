"""A folder of rooms: `world.toml`, a numbered TOML file for each room, and their pictures."""
