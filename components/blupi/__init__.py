"""Planet Blupi's state, beyond the map, camera and fog of `components.isometric`."""
