"""An overlay for debugging: rectangles, timers, why things are hidden, and time per system."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame

from ecs_hud.components import Computed, Timer
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.errors import HudError
from ecs_hud.geometry import Rect
from ecs_hud.hud import Hud
from ecs_hud.systems.layout import refresh

_Rgb = tuple[int, int, int]

_HEADING, _PLAIN, _DIM = (240, 192, 96), (235, 235, 235), (165, 170, 180)
_OUTLINES = ((90, 230, 255), (140, 255, 140), (255, 150, 220), (255, 220, 110))
_SHADE = (12, 12, 20, 215)
_MOST_OUTLINES = 300
_MOST_SYSTEMS = 8
_LONGEST_LINE = 72
_SMOOTHING = 0.1
_PADDING = 5


class _Row(NamedTuple):
    name: str
    value: str = ""
    color: _Rgb = _PLAIN


class Inspector:
    """Draw it after the HUD. It shows nothing, and costs nothing, until it is `visible`."""

    def __init__(self, hud: Hud, key: int = pygame.K_F3) -> None:
        #: The HUD that it looks at.
        self.hud, self.key = hud, key
        self._visible = self._was_timed = self._key_is_down = False
        self._seconds: dict[str, float] = {}

    @property
    def visible(self) -> bool:
        """Whether it is drawn. While it is, the HUD's systems are timed."""
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if visible != self._visible:
            systems = self.hud.systems
            self._was_timed, systems.timed = systems.timed, visible or self._was_timed
            self._visible, self._seconds = visible, {}

    def handle_event(self, event: pygame.event.Event) -> bool:
        """Show or hide it on its key. Returns whether the event was that key's."""
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or event.key != self.key:
            return False
        was_down, self._key_is_down = self._key_is_down, event.type == pygame.KEYDOWN
        if self._key_is_down and not was_down:
            self.visible = not self.visible
        return True

    def lines(self) -> list[str]:
        """What its panel says, in full, for a log or a console."""
        return [f"{row.name}  {row.value}".rstrip() for row in self._rows(len(self.hud.systems))]

    def draw(self, surface: pygame.Surface, areas: Mapping[str, Rect] | None = None) -> None:
        """Draw over a surface.

        Args:
            areas: where each output lies on it; by default the main one fills it.
        """
        if not self._visible:
            return
        for name, seconds in self.hud.systems.timings.items():
            mean = self._seconds.get(name, seconds)
            self._seconds[name] = mean + (seconds - mean) * _SMOOTHING
        pygame.font.init()
        font = pygame.font.Font(None, max(16, min(surface.get_width() // 52, 36)))
        rects = self._rects(areas or {MAIN_OUTPUT: Rect(0, 0, *surface.get_size())})
        taken = _outline(surface, font, rects)
        _panel(surface, font, list(self._rows(_MOST_SYSTEMS)), taken)

    def _rects(self, areas: Mapping[str, Rect]) -> dict[str, pygame.Rect]:
        rects = {}
        for name, area in areas.items():
            output = self.hud.output(name)
            across, down = area[2] / max(1, output.size[0]), area[3] / max(1, output.size[1])
            near = Rect(-1, -1, output.size[0] + 2, output.size[1] + 2)
            for entry in output.display_list[-_MOST_OUTLINES:]:
                if (rect := output.rect_of(entry.name)) and not rect.clipped(near).empty:
                    x, y, width, height = rect.clipped(near)
                    rects[entry.name] = pygame.Rect(
                        area[0] + x * across, area[1] + y * down, width * across, height * down
                    )
        return rects

    def _rows(self, most_systems: int) -> Iterator[_Row]:
        seconds = {
            name: self._seconds.get(name, last) for name, last in self.hud.systems.timings.items()
        }
        yield _Row("Systems", f"{sum(seconds.values()) * 1e6:,.0f} µs a frame", _HEADING)
        for name in sorted(seconds, key=seconds.__getitem__, reverse=True)[:most_systems]:
            yield _Row(name, f"{seconds[name] * 1e6:,.1f} µs")
        if timers := self.hud.world.get_component(Timer):
            yield _Row("Timers", color=_HEADING)
        for entity, timer in timers:
            value = f"{timer.left:.4g} {timer.unit}" + (", held" if timer.held else "")
            yield _Row(entity.name, value, _PLAIN if timer.left > 0 else _DIM)
        if hidden := self._hidden():
            yield _Row("Hidden", color=_HEADING)
        for (_, reason), names in hidden.items():
            more = f" +{len(names) - 1}" if len(names) > 1 else ""
            yield _Row(names[0] + more, reason, _DIM)

    def _hidden(self) -> dict[tuple[str, str], list[str]]:
        """Hidden elements by reason, with numbered ones together and without their children."""
        hidden: dict[tuple[str, str], list[str]] = {}
        try:
            refresh(self.hud.world)
        except HudError as error:
            hidden["", str(error)] = ["error"]
        for entity in self.hud.world.get_entities():
            node = entity.parts.get(Computed)
            if node is None or (node.parent is not None and node.parent.hidden):
                continue
            if (verdict := self.hud.explain(entity.name)) != "shown":
                key = re.sub(r"\d+", "", entity.name), verdict.removeprefix("hidden: ")
                hidden.setdefault(key, []).append(entity.name)
        return hidden


def _render(font: pygame.font.Font, text: str, color: _Rgb) -> pygame.Surface:
    short = text if len(text) <= _LONGEST_LINE else text[: _LONGEST_LINE - 3] + "..."
    return font.render("".join(c if c.isprintable() else "?" for c in short), True, color)


def _shade(surface: pygame.Surface, area: pygame.Rect) -> None:
    shade = pygame.Surface(area.size, pygame.SRCALPHA, 32)
    shade.fill(_SHADE)
    surface.blit(shade, area)


def _outline(
    surface: pygame.Surface, font: pygame.font.Font, rects: Mapping[str, pygame.Rect]
) -> list[pygame.Rect]:
    """Outline each element, and name it where there is room. Returns the places taken."""
    colors = [_OUTLINES[index % len(_OUTLINES)] for index in range(len(rects))]
    for rect, color in zip(rects.values(), colors, strict=True):
        pygame.draw.rect(surface, color, rect, 1)
    outlines, tags = list(rects.values()), list[pygame.Rect]()
    for (name, rect), color in zip(rects.items(), colors, strict=True):
        label = _render(font, name, color)
        places = [
            label.get_rect(bottomleft=rect.topleft),
            label.get_rect(topleft=rect.bottomleft),
            label.get_rect(topleft=rect.topright),
            label.get_rect(topleft=rect.topleft),
        ]
        free = [
            tag for tag in places if surface.get_rect().contains(tag) and tag.collidelist(tags) < 0
        ]
        if free:
            tag = min(free, key=lambda tag: len(tag.collidelistall(outlines)))
            _shade(surface, tag)
            surface.blit(label, tag)
            tags.append(tag)
    return outlines + tags


def _panel(
    surface: pygame.Surface, font: pygame.font.Font, rows: list[_Row], taken: list[pygame.Rect]
) -> None:
    """List the rows, on whichever side of the surface covers the fewest elements."""
    pitch, bounds = font.get_linesize(), surface.get_rect()
    room = max(2, (bounds.height * 9 // 10 - 2 * _PADDING) // pitch)
    if len(rows) > room:
        rows = [*rows[: room - 1], _Row(f"and {len(rows) - room + 1} more", color=_DIM)]
    names = [_render(font, row.name, row.color) for row in rows]
    values = [_render(font, row.value, row.color) for row in rows]
    column = max(name.get_width() for name in names) + 2 * _PADDING
    # The times change in every frame, and must not make the panel twitch.
    widest = max(font.size("000,000 µs a frame")[0], *(value.get_width() for value in values))
    box = pygame.Rect(0, 0, column + widest + 2 * _PADDING, len(rows) * pitch + 2 * _PADDING)
    places = [
        box.move_to(**{side: getattr(bounds, side)}).clamp(bounds)
        for side in ("midright", "midleft", "center")
    ]
    box = min(places, key=lambda place: len(place.collidelistall(taken)))
    _shade(surface, box)
    for index, (name, value) in enumerate(zip(names, values, strict=True)):
        x, y = box.x + _PADDING, box.y + _PADDING + index * pitch
        surface.blits([(name, (x, y)), (value, (x + column, y))])
