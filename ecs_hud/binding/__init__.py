"""Reading the host's own objects."""
