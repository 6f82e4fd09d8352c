"""The kits' demo games. Each is an ordinary host of its HUD."""
