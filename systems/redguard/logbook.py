"""Writing to the logbook, and the scroll that says so."""

from ecs_hud.arguments import checked_text
from ecs_hud.components import Sprite, Visibility
from ecs_hud.components.redguard import Logbook, LogbookIcon, LogEntry, PlayerSeen
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.formats.redguard.logbook import MAX_RECORDS
from ecs_hud.systems.showing import show_unless

SCROLL_FRAMES = 32
MAX_LABELS = 400

_IDLE = "no new logbook entry is being announced"


def add_log(world: World, frame: Frame, label: str) -> None:
    """Write a label's text, once, and start the icon."""
    checked_text(label, "A label")
    logbook, strings = world.single(Logbook), frame.assets.strings
    if label.lower() in logbook.labels:
        return
    if label in strings:
        write_entry(logbook, LogEntry(strings[label], original=strings.is_original(label)))
        start_logbook_icon(world)
    if len(logbook.labels) < MAX_LABELS:
        logbook.labels.append(label.lower())


def write_entry(logbook: Logbook, entry: LogEntry) -> None:
    logbook.entries.append(entry)
    # A full label table lets a script write the same entry in every frame.
    del logbook.entries[:-MAX_RECORDS]


def start_logbook_icon(world: World) -> None:
    for _, icon in world.get_component(LogbookIcon):
        icon.next_frame = icon.next_frame or 0


def play_logbook_icon(world: World, frame: Frame) -> None:
    """Show the scroll's frames once, one for each frame. No lockout hides it."""
    for _, (icon, sprite, visibility) in world.get_components(LogbookIcon, Sprite, Visibility):
        if frame.paused:
            if visibility.shown:
                show_unless(visibility, world.single(PlayerSeen).covered)
            continue
        show_unless(visibility, _IDLE if icon.next_frame is None else "")
        if icon.next_frame is not None:
            sprite.frame = icon.next_frame
            icon.next_frame = icon.next_frame + 1 if icon.next_frame + 1 < SCROLL_FRAMES else None


def stop_logbook_icon(world: World) -> None:
    for _, (icon, visibility) in world.get_components(LogbookIcon, Visibility):
        icon.next_frame = None
        show_unless(visibility, _IDLE)
