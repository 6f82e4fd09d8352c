"""The HUD and overlay engine for game remakes."""
