"""The logbook reader and its note dialog."""

from collections.abc import Iterator

from ecs_hud.components import Anchor, Text, Visibility
from ecs_hud.components.redguard import BiosClock, Logbook, LogbookScreen, LogEntry, Screens
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.formats.redguard.logbook import NOTE_STYLE
from ecs_hud.systems.redguard.logbook import start_logbook_icon, write_entry
from ecs_hud.systems.redguard.screens import close_by, is_down
from ecs_hud.systems.redguard.tables import HUD_FONT, SCREEN_HEIGHT, Tables, TextStyle
from ecs_hud.systems.redguard.text import ink, split_by_count
from ecs_hud.systems.showing import numbered, show_if, show_unless

LINE_HEIGHT = 12
NOTE_CHARACTERS = 13

_LINE_CHARACTERS, _RECORD_GAP, _FIRST_LINE_Y, _VISIBLE_HEIGHT = 65, 8, 70, 340
_SLOW, _FAST = 10, 50
_CLOSING_KEYS = frozenset({"logbook", "cancel", "use"})
_SCROLLING_KEYS = frozenset({"up", "down", "page_up", "page_down"})
_NOTE_LENGTH, _BLINK_TICKS = 64, 6


def run_logbook_screen(world: World, frame: Frame) -> None:
    """Scroll, take a note, close on a key, and show the page."""
    screens = world.single(Screens)
    for _, (screen, visibility) in world.get_components(LogbookScreen, Visibility):
        if screens.open == "logbook":
            _run(world, frame, screens, screen)
        show_unless(visibility, "" if screens.open == "logbook" else "the logbook is closed")


def _run(world: World, frame: Frame, screens: Screens, screen: LogbookScreen) -> None:
    logbook = world.single(Logbook)
    if screens.is_fresh:
        screens.is_fresh, screen.note, screen.scroll = False, None, last_scroll(logbook)
    if screen.note is not None:
        _edit_note(world, frame, screen)
        screens.taps.clear()
        if screens.updates_now and world.single(BiosClock).now % _BLINK_TICKS == 0:
            screen.cursor_on = not screen.cursor_on
    elif "view" in frame.input.pressed:
        screen.note, screen.cursor_on = "", False
    elif screens.updates_now:
        if not _CLOSING_KEYS.isdisjoint(screens.taps):
            close_by(world, frame, _CLOSING_KEYS)
            return
        _scroll(screen, screens, frame, last_scroll(logbook))
    show_reader(world, frame, screen)


def show_reader(world: World, frame: Frame, screen: LogbookScreen) -> None:
    _show_page(world, frame, screen, world.single(Logbook))
    if show_if(world["note"], screen.note is not None, "no note is being typed"):
        lines = split_by_count((screen.note or "") + "_" * screen.cursor_on, NOTE_CHARACTERS)
        world["note_text"][Text].text = "\n".join(lines)


def _scroll(screen: LogbookScreen, screens: Screens, frame: Frame, last: int) -> None:
    def any_down(*actions: str) -> bool:
        return any(is_down(screens, frame, action) for action in actions)

    stride = _FAST if any_down("page_up", "page_down", "modifier") else _SLOW
    moves = {
        ("home",): -last,
        ("end",): last,
        ("up", "page_up"): -stride,
        ("down", "page_down"): stride,
    }
    for actions, move in moves.items():
        screen.scroll = min(max(screen.scroll + move * any_down(*actions), 0), last)


def _edit_note(world: World, frame: Frame, screen: LogbookScreen) -> None:
    """Typing is taken in every frame, so that no letter waits or is lost."""
    font, note = frame.assets.font(HUD_FONT), screen.note or ""
    note = note[: max(0, len(note) - frame.input.presses("erase"))]
    typed = "".join(filter(font.has, frame.input.typed.upper()))
    screen.note = note = (note + typed)[:_NOTE_LENGTH]
    if "confirm" in frame.input.pressed and note:
        logbook = world.single(Logbook)
        write_entry(logbook, LogEntry(note, NOTE_STYLE))
        start_logbook_icon(world)
        screen.note, screen.scroll = None, last_scroll(logbook)
    elif "cancel" in frame.input.pressed:
        screen.note = None


def _lines(logbook: Logbook) -> Iterator[tuple[int, str, LogEntry]]:
    """Each line with its distance from the first."""
    y = 0
    for entry in logbook.entries:
        for line in split_by_count(entry.text, _LINE_CHARACTERS):
            yield y, line, entry
            y += LINE_HEIGHT
        y += _RECORD_GAP


def last_scroll(logbook: Logbook) -> int:
    height = max((y + LINE_HEIGHT + _RECORD_GAP for y, _, _ in _lines(logbook)), default=0)
    return max(0, height - _VISIBLE_HEIGHT)


def _show_page(world: World, frame: Frame, screen: LogbookScreen, logbook: Logbook) -> None:
    for index, paper in enumerate(numbered(world, "logbook_paper")):
        paper[Anchor].y = index * SCREEN_HEIGHT - screen.scroll % SCREEN_HEIGHT
    top = _FIRST_LINE_Y - screen.scroll
    in_view = [line for line in _lines(logbook) if 0 <= top + line[0] < SCREEN_HEIGHT]
    for index, element in enumerate(numbered(world, "logbook_line")):
        if show_if(element, index < len(in_view), "the page has fewer lines"):
            y, line, entry = in_view[index]
            text = element[Text]
            text.font, style = _font_and_style(entry.style, frame.assets[Tables])
            text.text, text.color, text.fallback = line, ink(style), not entry.original
            # Scrolling hands lines from element to element: read the page once it stops.
            text.announce = frame.input.held.isdisjoint(_SCROLLING_KEYS)
            element[Anchor].y = top + y


def _font_and_style(digit: int, tables: Tables) -> tuple[str, TextStyle]:
    match digit:
        case 0:
            return HUD_FONT, tables.selected_style
        case 1 | 2:
            return "gui_low_font", TextStyle(255, 255)
        case 3:
            return HUD_FONT, tables.normal_style
        case 4:
            return HUD_FONT, tables.used_style
        case 6:
            return HUD_FONT, TextStyle(255, 180)
        case 8:
            return "fontnorm", TextStyle(tables.used_style.brightness, 50)
        case 9:
            return "fontsels", TextStyle(tables.selected_style.brightness, 255)
    return "fontnors", TextStyle(tables.normal_style.brightness, 200)
