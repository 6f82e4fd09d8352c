"""The states of play in which `check` tries a layout over Redguard's HUD."""

import contextlib
from collections.abc import Collection, Iterator

from ecs_hud.errors import HudError
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.systems.redguard.compass import COMPASS_ITEM
from ecs_hud.testing.driving import tap

# A longer text is speech or a log entry, which the game wraps.
_LONGEST_PROMPT = 40


def play_poses(hud: RedguardHud, labels: Collection[str]) -> Iterator[str]:
    """Every gauge at once, with each state of the notices, then each label as a prompt."""
    # Judged now, by the game's own texts, before a string table replaces them.
    return _poses(hud, [label for label in labels if _may_be_prompt(hud, label)])


def _may_be_prompt(hud: RedguardHud, label: str) -> bool:
    is_notice_or_description = label.startswith(("#", "?d"))
    return not is_notice_or_description and len(hud.strings.get(label, "")) <= _LONGEST_PROMPT


def _poses(hud: RedguardHud, labels: Collection[str]) -> Iterator[str]:
    with contextlib.suppress(HudError):  # An edited ITEM.INI may have no compass.
        hud.add_item(COMPASS_ITEM)
        hud.use_item(COMPASS_ITEM)
    hud.step(0)
    hud.player.health -= 1
    for slot in range(2):
        hud.show_bitmap(slot, slot)
    for _ in range(2):
        tap(hud, "walk_mode", 0)
        tap(hud, "auto_defend", 0)
        if labels:
            hud.add_log(min(labels))
        hud.step(0)
        yield "in play"
    for label in labels:
        hud.activate(label)
        hud.step(0)
        yield f"with {label!r} as the prompt or the item's name"
