"""Draws the pictures of the bundled cockpit."""
