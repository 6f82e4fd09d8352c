"""The pygame back ends: from a draw list to a surface, or to pixels for a GPU host."""

import pygame

from ecs_hud.errors import HudError

# The two install over each other, and `pip check` does not notice.
if not getattr(pygame, "IS_CE", False):
    raise HudError(
        "ecs_hud needs pygame-ce, but plain pygame has overwritten it. Remove both, then "
        "install it again: python -m pip uninstall -y pygame pygame-ce, and then "
        "python -m pip install pygame-ce"
    )
