"""What is known of the retail game's files, and how a file differs from that."""

import numpy as np

from ecs_hud.errors import counted
from ecs_hud.formats.redguard.fnt import Fnt
from ecs_hud.formats.redguard.gxa import Gxa
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.kits.redguard.art_files import HUD_FONT, ArtFile

#: SYSTEM.INI's numbers. Those that the game rewrites for the player have no shipped value here.
SETTINGS: dict[str, dict[str, int | None]] = {
    "system": {
        "candle_xco": 12, "candle_yco": 8, "pickup_xco": 12, "pickup_yco": 386,
        "pickup_text_yco": 436, "compass_xco": 546, "compass_yco": 396, "logbook_xco": 540,
        "logbook_yco": 20, "game_xco1": 576, "game_yco1": 6, "game_xco2": 576, "game_yco2": 96,
        "normal_frame_rate": 12, "min_frame_rate": 6, "max_frame_rate": 300,
        "use_smooth_fps": 1, "use_smooth_divisor": 1, "sound": None,
    },
    "game": {"rtx_pickup_override_time": 24},
    "screen": {"candle_mode": None},
    "cyrus": {"walk_mode": None, "auto_defend": None},
    "dialog": {
        "menu_start_x": 35, "menu_start_y": 25, "menu_traverse_delay": 4,
        "dialog_max_menu_items": 20, "dialog_max_dialog_lines": 20, "dialog_max_text_width": 500,
        "dialog_max_distance": 1600, "dialog_print_text": None, "dialog_use_speech": None,
    },
}  # fmt: skip
ITEM_COUNT = 87
COMPASS_OFFSETS = {3: 2000, 7: 1024, 13: 1536, 15: 1536, 20: 512, 22: 1024, 23: 1024}

_RTX_ENTRIES, _RTX_VOICED, _RTX_BYTES = 4866, 3933, 184_687_877
DEMO_RTX, _DEMO_RTX_VOICED = "ENGDEMO.RTX", 1224
#: Each label's text, and its clip's rate and bytes.
_CHECK_STRINGS = {
    "#bon": (b"BOATMAN BONE SOUND", (22050, 96_548)),
    "xtor": (b"EXAMINE TORCH", None),
}
_NOTICE_LABELS = ("#won", "#wof", "#don", "#dof")
_SENTENCE = b"YOU TWO DANCE VERY WELL, BUT, ALAS --"
_SENTENCE_EXTENT = 73, 565, 423, 439
_SUBTITLE_CENTRE, _SUBTITLE_TOP = 320, 418


def frame_sizes(gxa: Gxa) -> tuple[tuple[int, int], ...]:
    """Each width and height that occurs."""
    return tuple(dict.fromkeys((f.pixels.shape[1], f.pixels.shape[0]) for f in gxa.frames))


def sizes_text(sizes: tuple[tuple[int, int], ...]) -> str:
    return " and ".join(f"{w}x{h}" for w, h in sizes) if len(sizes) < 3 else f"{len(sizes)} sizes"


def sheet_differences(gxa: Gxa, retail: ArtFile) -> list[str]:
    found = []
    if retail.frames not in (None, len(gxa.frames)):
        found.append(f"{counted(len(gxa.frames), 'frame')} (retail: {retail.frames})")
    if retail.sizes and frame_sizes(gxa) != retail.sizes:
        found.append(f"{sizes_text(frame_sizes(gxa))} (retail: {sizes_text(retail.sizes)})")
    if retail.needed and any(frame.offset != (0, 0) for frame in gxa.frames):
        found.append("draw offsets (retail: none)")
    return found


def font_differences(fnt: Fnt, retail: ArtFile) -> list[str]:
    figures = [("first code", fnt.first_code, 32)]
    if retail is HUD_FONT:
        figures += [("glyph count", len(fnt.glyphs), 208), ("line height", fnt.line_height, 26)]
    found = [f"{what} {have} (retail: {want})" for what, have, want in figures if have != want]
    if retail is HUD_FONT:
        extent, span = sentence_extent(fnt), "x {}-{}, y {}-{}".format
        # The retail figures come from a screenshot, and may include the shadow.
        if extent is None or np.abs(np.subtract(extent, _SENTENCE_EXTENT)).max() > 1:
            covers = span(*extent) if extent else "nothing"
            found.append(f"the check sentence covers {covers} (retail: {span(*_SENTENCE_EXTENT)})")
    return found


def sentence_extent(fnt: Fnt) -> tuple[int, int, int, int] | None:
    """The first and last column, then row, that the check sentence inks as a subtitle."""
    glyphs = dict(enumerate(fnt.glyphs, fnt.first_code))
    extra_space = glyphs[ord("!")].pixels.shape[1] if ord("!") in glyphs else 0
    pen, xs, ys = 0, list[int](), list[int]()
    for code in _SENTENCE:
        if (glyph := glyphs.get(code)) and glyph.enabled:
            if glyph.pixels.any():
                xs += (np.flatnonzero(glyph.pixels.any(0))[[0, -1]] + pen + glyph.left).tolist()
                ys += (np.flatnonzero(glyph.pixels.any(1))[[0, -1]] + glyph.top).tolist()
            pen += glyph.pixels.shape[1] + 1 + (extra_space if code == ord(" ") else 0)
    left, top = _SUBTITLE_CENTRE - pen // 2, _SUBTITLE_TOP
    return (left + min(xs), left + max(xs), top + min(ys), top + max(ys)) if xs else None


def rtx_differences(rtx: Rtx, voiced: int, damaged: set[str]) -> list[str]:
    """The demo's file has retail's texts and fewer clips. Its size is unknown."""
    is_demo = rtx.path.name.upper() == DEMO_RTX
    figures = [
        ("entries", len(rtx), _RTX_ENTRIES),
        ("voiced", voiced, _DEMO_RTX_VOICED if is_demo else _RTX_VOICED),
    ]
    if not is_demo:
        figures.append(("bytes", rtx.path.stat().st_size, _RTX_BYTES))
    edition = "the demo" if is_demo else "retail"
    found = [
        f"{have:,} {what} ({edition}: {want:,})" for what, have, want in figures if have != want
    ]
    for label, (text, clip) in _CHECK_STRINGS.items():
        if label not in rtx:
            found.append(f"no check string {label}")
        elif label not in damaged:
            speech = rtx.speech(label)
            has_clip = is_demo or (speech and (speech.rate, len(speech.pcm))) == clip
            if rtx[label] != text or not has_clip:
                found.append(f"another text or clip for the check string {label}")
    if missing := [label for label in _NOTICE_LABELS if label not in rtx]:
        found.append(f"no text for the notices {' '.join(missing)}")
    return found
