"""Subtitles. The host plays the speech."""

import re

from ecs_hud.arguments import checked_text
from ecs_hud.assets.catalog import Assets
from ecs_hud.components import Anchor, Text, Visibility
from ecs_hud.components.redguard import PlayerSeen, Settings, Subtitle, Subtitles
from ecs_hud.components.redguard.events import SpeechSkipped
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.redguard.tables import DEMO_BUILD, HUD_FONT, Tables
from ecs_hud.systems.redguard.text import set_string, set_style
from ecs_hud.systems.showing import show_unless

PLAYER_SLOT = 0

_LIFE_PER_SECOND, _LIFE_PER_CHARACTER, _LIFE_PER_TICK = 256, 15, 21
_BOTTOM, _LINE_HEIGHT = 470, 26
_NONE_RUNNING = "no line is running; while use_speech is on, only voiced ones do"
_SPARE_LINE = "cbu1"
_TOKEN = re.compile(r" ?[^ ]*")


def say(world: World, frame: Frame, label: str, by_player: bool, distance: float) -> int | None:
    """Start a line. Returns its slot; None if it is too far away or no slot is free."""
    tables, slots = frame.assets[Tables], world.single(Subtitles).slots
    label = spoken_label(frame.assets, label)
    subtitle = _new_subtitle(frame.assets, label, world.single(Settings).use_speech)
    numbers = range(1, tables.subtitle_slots)
    free = [slot for slot in numbers if slot not in slots]
    if not free and _runs(subtitle):
        # In the original, lines that never run would block all later ones for good.
        free = [slot for slot in numbers if not _runs(slots[slot])]
    slot = PLAYER_SLOT if by_player else next(iter(free), None)
    if slot is None or distance > tables.speech_distance:
        return None
    slots[slot] = subtitle
    return slot


def _runs(subtitle: Subtitle) -> bool:
    return subtitle.life is not None or subtitle.clip_seconds_left is not None


def spoken_label(assets: Assets, label: str) -> str:
    """The line that is spoken for a label. Build 5 replaces those that are patched or missing."""
    tables = assets[Tables]
    if tables.engine_build != DEMO_BUILD:
        return label
    label = tables.patched_labels.get(checked_text(label, "A label").lower(), label)
    return _SPARE_LINE if label not in assets.strings and _SPARE_LINE in assets.strings else label


def stop_saying(world: World, slot: int | None) -> None:
    """Free one slot; or, with None, all of them."""
    slots = world.single(Subtitles).slots
    if slot is None:
        slots.clear()
    else:
        slots.pop(slot, None)


def _new_subtitle(assets: Assets, label: str, use_speech: bool) -> Subtitle:
    text, seconds = assets.strings[label], assets[Tables].clip_seconds(label)
    if seconds is not None:
        if use_speech:
            return Subtitle(label, clip_seconds_left=seconds)
        return Subtitle(label, life=int(seconds * _LIFE_PER_SECOND))
    is_demo_build = assets[Tables].engine_build == DEMO_BUILD
    if use_speech and assets.strings.is_original(label) and not is_demo_build:
        return Subtitle(label)  # As in the original, it is never drawn and keeps its slot.
    return Subtitle(label, life=len(text) * _LIFE_PER_CHARACTER, always_drawn=is_demo_build)


def run_subtitles(world: World, frame: Frame) -> None:
    """Show the line in the lowest slot, and age it."""
    for entity, (subtitles, visibility) in world.get_components(Subtitles, Visibility):
        if not subtitles.slots:
            show_unless(visibility, "nobody is speaking")
            continue
        seen = world.single(PlayerSeen)
        if seen.lockout == 1 and "skip" in frame.input.pressed and not frame.paused:
            subtitles.slots.clear()
            frame.emit(SpeechSkipped())
        slot = _visit(subtitles.slots, frame)
        if slot is None:
            show_unless(visibility, _NONE_RUNNING)
            continue
        line = subtitles.slots[slot]
        is_printed = line.always_drawn or world.single(Settings).print_text
        if show_unless(visibility, seen.covered if is_printed else "print_text is off"):
            _lay_out(entity[Anchor], entity[Text], frame.assets, slot, line.label)


def _visit(slots: dict[int, Subtitle], frame: Frame) -> int | None:
    """Free the slots that are over, and age the rest. Returns the one to draw."""
    drawn = None
    for slot, subtitle in sorted(slots.items()):
        if not _runs(subtitle):
            continue
        life, seconds = subtitle.life, subtitle.clip_seconds_left
        if (life or 0) <= 0 and (seconds or 0) <= ROUNDING:
            del slots[slot]
            continue
        drawn = slot if drawn is None else drawn
        # Clips play on together, but a timed line waits for its turn.
        if seconds is not None:
            subtitle.clip_seconds_left = seconds - frame.seconds
        elif life is not None and slot == drawn:
            subtitle.life = life - _LIFE_PER_TICK * frame.ticks
    return drawn


def _lay_out(anchor: Anchor, text: Text, assets: Assets, slot: int, label: str) -> None:
    tables = assets[Tables]
    lines = wrap_subtitle(assets, label, tables.subtitle_width)
    set_string(text, assets, label, "\n".join(lines))
    set_style(text, tables.normal_style if slot == PLAYER_SLOT else tables.selected_style)
    anchor.y = _BOTTOM - _LINE_HEIGHT * max(len(lines), 2)


def wrap_subtitle(assets: Assets, label: str, width: int) -> list[str]:
    """Break before the word that would reach `width`. The dropped space still counts."""
    font, fallback = assets.font(HUD_FONT), not assets.strings.is_original(label)
    lines, run = [""], 0.0
    for token in filter(None, _TOKEN.findall(assets.strings.get(label, ""))):
        extra = font.width(token.replace("\n", ""), fallback)
        if run + extra < width:
            lines[-1], run = lines[-1] + token, run + extra
        else:
            lines, run = [*lines, token.removeprefix(" ")], extra
    return lines
