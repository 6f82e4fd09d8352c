"""Our own tile set and islands, under the icon numbers that Planet Blupi uses."""
