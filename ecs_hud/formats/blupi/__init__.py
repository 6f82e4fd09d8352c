"""Planet Blupi's worlds and image sheets."""
