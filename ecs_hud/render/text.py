"""Draws runs of outline fonts at the output's size, with pygame's own shaping and rendering."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import pygame

from ecs_hud.assets.outlines import baseline_row, grown, render
from ecs_hud.assets.unicode import NO_SCRIPT
from ecs_hud.color import WHITE
from ecs_hud.draw.primitives import Phrase, Run
from ecs_hud.geometry import Rect, overlap
from ecs_hud.render.blend import Words, as_bytes, lay_over
from ecs_hud.render.live import words_of
from ecs_hud.render.spans import Span

#: A surface with straight alpha, and the output pixels from the element's corner to its own.
Rendered = tuple[pygame.Surface, int, int]

Runs = Sequence[Run]

_HAIR = 1e-6
_LARGEST_EM = 2048
_UNNOTICED_STRETCH = 0.01
_WIDEST_RUN = 2000


def render_words(runs: Runs, scale_x: float, scale_y: float) -> tuple[Words, int, int]:
    """Runs, back to front, as straight-alpha pixels in SDL's order, and where those begin."""
    pieces = (piece for run in runs for piece in _pieces(run, scale_x, scale_y))
    parts = [part for piece in pieces if (part := render_run(piece, scale_x, scale_y))]
    if not parts:
        return np.zeros((1, 1), np.uint32), 0, 0
    if len(parts) == 1:
        art, left, top = parts[0]
        return words_of(art).copy(), left, top
    areas = [art.get_rect(topleft=at) for art, *at in parts]
    left, top, width, height = areas[0].unionall(areas)
    words = np.zeros((height, width), np.uint32)
    for number, (art, x, y) in enumerate(parts):
        above = words_of(art)
        below = words[y - top : y - top + len(above), x - left : x - left + above.shape[1]]
        if areas[number].collidelist(areas) == number:
            below[:] = above
        else:
            # SDL's blit would give a translucent shadow too much of the colour.
            lay_over(as_bytes(below), as_bytes(above))
    return words, left, top


def render_within(runs: Runs, box: Rect, columns: Span, rows: Span) -> Words:
    """The part of some runs that two spans over a box show."""
    (left, right), (top, bottom) = (
        [span.centers[end] / span.denominator + start for end in (0, -1)]
        for span, start in ((columns, box.x), (rows, box.y))
    )
    near = [
        piece
        for run in runs
        if run.box.y <= bottom and top <= run.box.bottom
        for piece in _pieces(run, columns.scale, rows.scale)
        if piece.box.x <= right and left <= piece.box.right
    ]
    art, x, y = render_words(near, columns.scale, rows.scale)
    words = np.zeros((len(rows), len(columns)), np.uint32)
    # The centre of the output pixel n lies at n + 0.5.
    at = x - math.floor(left * columns.scale + _HAIR), y - math.floor(top * rows.scale + _HAIR)
    there, part = overlap(words.shape, art.shape, *at)
    words[there] = art[part]
    return words


def _pieces(run: Run, scale_x: float, scale_y: float) -> Iterator[Run]:
    """A very long run as a run for each phrase, so that only what is in view is drawn."""
    if run.width <= _WIDEST_RUN or len(run.phrases) == 1:
        yield run
        return
    if not run.phrases[0].font.antialias:
        scale_x = scale_y = 1
    scale = scale_y if _is_stretched(scale_x, scale_y) else scale_x
    widths = [_width(phrase, scale_y) / scale for phrase in run.phrases]
    share = min(1, run.room / (sum(widths) or 1))
    x = run.x + (run.width - sum(widths) * share) * run.halves / 2
    for phrase, natural in zip(run.phrases, widths, strict=True):
        width, spare = natural * share, run.grow + phrase.font.size
        box = Rect(int(x) - spare, run.box.y, int(width) + 2 * spare, run.box.height)
        yield run._replace(box=box, phrases=(phrase,), x=x, width=width, room=width, halves=0)
        x += width


def _is_stretched(scale_x: float, scale_y: float) -> bool:
    return abs(scale_x / scale_y - 1) > _UNNOTICED_STRETCH


def _em(phrase: Phrase, scale: float) -> int:
    return max(1, min(round(phrase.font.size * scale), _LARGEST_EM))


def _width(phrase: Phrase, scale: float) -> float:
    font, text, _, script, rtl = phrase
    size = _em(phrase, scale)
    width: int = font.with_face(size, script, rtl, lambda face: face.size(text)[0])
    return width * size / (font.metrics.fixed_size or size)


def render_run(run: Run, scale_x: float, scale_y: float) -> Rendered | None:
    """A run on a surface of its own, at whole output pixels. None if it has no width."""
    is_smooth = run.phrases[0].font.antialias
    scale = scale_y if is_smooth else 1
    if len(run.phrases) == 1:
        art, baseline = _phrase(run.phrases[0], scale, run.silhouette)
    else:
        art, baseline = _joined([_phrase(one, scale, run.silhouette) for one in run.phrases])
    if art is None:
        return None
    width, height = art.get_size()
    if is_smooth:
        if _is_stretched(scale_x, scale_y):
            width = round(width * scale_x / scale_y)
        width = max(1, min(width, math.ceil(run.room * scale_x)))
        if width != art.get_width():
            art = pygame.transform.smoothscale(art, (width, height))
        grow = run.grow and max(1, round(run.grow * scale_y))
        left = round(run.x * scale_x) + (round(run.width * scale_x) - width) * run.halves // 2
        top = math.ceil(run.baseline * scale_y) - baseline
        return _outlined(art, run, grow) if grow else art, left - grow, top - grow
    art = _outlined(art, run, run.grow) if run.grow else art
    x, y = math.floor(run.x) - run.grow, math.ceil(run.baseline) - baseline - run.grow
    left, top = round(x * scale_x), round(y * scale_y)
    right, bottom = round((x + art.get_width()) * scale_x), round((y + art.get_height()) * scale_y)
    return pygame.transform.scale(art, (max(1, right - left), max(1, bottom - top))), left, top


def _phrase(phrase: Phrase, scale: float, silhouette: bool) -> tuple[pygame.Surface | None, int]:
    """A phrase's surface, and the row of its baseline."""
    font, text, inks, script, rtl = phrase
    fixed_size = font.metrics.fixed_size
    is_one_pass = len(inks) == 1 and inks[0][1][3] == 255 and not fixed_size

    def draw(face: pygame.font.Font) -> tuple[pygame.Surface | None, int]:
        art = render(face, text, font.antialias, inks[0][1] if is_one_pass else WHITE)
        if art is None:
            return None, 0
        if not font.antialias:
            art, keyed = pygame.Surface(art.get_size(), pygame.SRCALPHA), art
            art.blit(keyed, (0, 0))
        if fixed_size and silhouette:
            art.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        if not is_one_pass:
            _color(art, face, phrase)
        return art, baseline_row(face, text, art.get_height(), rtl)

    size = _em(phrase, scale)
    art, baseline = font.with_face(size, script, rtl, draw)
    if art is not None and fixed_size:
        zoom = size / fixed_size
        return pygame.transform.smoothscale_by(art, zoom), round(baseline * zoom)
    return art, baseline


def _color(art: pygame.Surface, face: pygame.font.Font, phrase: Phrase) -> None:
    """Tint white text by columns, so that a change of colour breaks no kerning or joining."""
    (width, height), text, start = art.get_size(), phrase.text, 0
    tint = pygame.Surface((width, height), pygame.SRCALPHA)
    overhangs = []
    for end, color in phrase.inks:
        # A joiner keeps the last letter in the form that it has within its word.
        joiner = "\N{ZERO WIDTH JOINER}" * (phrase.rtl and text[end : end + 1].isalpha())
        edge = width if end == len(text) else max(start, face.size(text[:end] + joiner)[0])
        if edge <= width and (tucked := min(edge - start, _tucked(face, phrase, end))):
            edge -= tucked
            overhangs.append((end, color, pygame.Rect(edge, 0, tucked, height)))
        area = width - edge if phrase.rtl else start, 0, edge - start, height
        tint.fill(color, tint.get_rect().clip(area))
        start = edge
    for end, color, shared in overhangs:
        own = pygame.mask.from_surface(render(face, text[:end], phrase.font.antialias, WHITE), 0)
        rise = baseline_row(face, text, height, False)
        rise -= baseline_row(face, text[:end], own.get_size()[1], False)
        part = tint.subsurface(shared)
        own.to_surface(part, setcolor=color, unsetcolor=None, dest=(-shared.x, rise))
    art.blit(tint, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)


def _tucked(face: pygame.font.Font, phrase: Phrase, at: int) -> int:
    """The columns that two letters share, as a kerned "o" does with the "T" before it."""
    pair = phrase.text[at - 1 : at + 1]
    if phrase.script != NO_SCRIPT or phrase.rtl or len(pair) < 2 or not pair.isalpha():
        return 0
    return max(0, face.size(pair[0])[0] + face.size(pair[1])[0] - face.size(pair)[0])


def _joined(parts: list[tuple[pygame.Surface | None, int]]) -> tuple[pygame.Surface | None, int]:
    arts = [(art, baseline) for art, baseline in parts if art is not None]
    if not arts:
        return None, 0
    above = max(baseline for _, baseline in arts)
    below = max(art.get_height() - baseline for art, baseline in arts)
    size = sum(art.get_width() for art, _ in arts), above + below
    whole, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for art, baseline in arts:
        whole.blit(art, (x, above - baseline))
        x += art.get_width()
    return whole, above


def _outlined(art: pygame.Surface, run: Run, radius: int) -> pygame.Surface:
    alpha = grown(pygame.surfarray.array_alpha(art).T, radius)
    rim = pygame.Surface(alpha.shape[::-1], pygame.SRCALPHA)
    rim.fill(max(color for phrase in run.phrases for _, color in phrase.inks))
    pygame.surfarray.pixels_alpha(rim)[:] = alpha.T
    return rim
