"""Recording all that a host feeds a HUD, and playing it back without the host.

A recording holds no calls. It holds what differs in the components from the end of one frame to
the start of the next, so every way of changing them is caught, in every kit.
"""

from ecs_hud.persist.recording.internals import HudInternals, KitDefaults
from ecs_hud.persist.recording.player import ReplayedFrame, play
from ecs_hud.persist.recording.recorder import Recording

__all__ = ["HudInternals", "KitDefaults", "Recording", "ReplayedFrame", "play"]
