"""What the tests of several kits share."""


def events(hud, kind):
    """Take the HUD's events, and keep those of one type."""
    return [event for event in hud.take_events() if isinstance(event, kind)]
