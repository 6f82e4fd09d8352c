"""Every stock widget in one picture: python gallery.py OUT.png"""

import sys
from pathlib import Path

import numpy as np
import pygame

from ecs_hud import Hud, Image, read_rgba, split_grid
from ecs_hud import components as c

ART = Path(__file__).parents[1] / "game"
CELL = 150, 104
COLUMNS = 4
BLUE, GOLD, MINT, ROSE, TRACK = "#7fb4ff", "#ffc24b", "#8ffcec", "#ff5470", "#ffffff28"


def add_art(hud: Hud) -> None:
    icons = split_grid(read_rgba(ART / "icons.png"), (64, 64))
    hud.assets.add_sheet("icons", [Image(icon, size=(16, 16)) for icon in icons])
    hud.assets.add_sheet("frame", [Image(read_rgba(ART / "frame.png"), size=(24, 24))])
    ys, xs = np.indices((96, 96)) - 47.5
    shine = np.clip(1.25 - np.hypot(xs + 16, ys + 18) / 75, 0.3, 1)[..., None]
    edge = np.clip(48 - np.hypot(xs, ys), 0, 1)[..., None] * 255
    balls = (np.dstack([shine.repeat(3, 2) * level, edge]).astype(np.uint8) for level in (255, 60))
    hud.assets.add_sheet("orb", [Image(ball, size=(48, 48)) for ball in balls])


def exhibits() -> dict[str, list[tuple[int, int, object]]]:
    """Each widget's name, and examples of it at offsets from the middle of its cell."""
    ys, xs = np.indices((28, 56))
    heights = (3.5 + 1.8 * np.sin(xs / 6 + np.cos(ys / 4)) + 1.7 * np.cos(ys / 5 + xs / 9)) // 1.4
    terrain = [(20, 50, 110), (40, 90, 160), (215, 200, 140), (80, 160, 90), (40, 110, 70)]
    tiles = [(c.Tile("icons", 3, light=255 - 28 * n), (n * 14, n % 2 * 22 + 8)) for n in range(7)]
    figures = (
        c.Circle((-34, 0), 20, MINT, width=2),
        c.Line((-34, -8), (-34, 8), MINT),
        c.Line((-42, 0), (-26, 0), MINT),
        c.Polygon(((6, -18), (20, 18), (6, 10), (-8, 18)), GOLD),
        c.Box((30, -18), (26, 14), BLUE, radius=5),
        c.Arc((43, 18), 12, -90, 90, ROSE, width=4),
    )
    orb = {"size": (48, 48), "direction": "up", "sheet": "orb", "empty_frame": 1}
    return {
        "Sprite": [
            (-38, 0, c.Sprite("icons", 3)),
            (-6, 0, c.Sprite("icons", 3, size=(32, 32))),
            (34, 0, c.Sprite("icons", 3, tint=GOLD, size=(32, 32), flip_y=True)),
        ],
        "Text": [
            (0, -12, c.Text("Sharp at any size", shadow="#000")),
            (0, 16, c.Text("or in pixels, wrapped", "pixel", GOLD, align="center", wrap_width=90)),
        ],
        "Number": [
            (0, -12, c.Number(4250, digits=6, color=GOLD)),
            (0, 12, c.Number(0.875, scale=100, decimals=1, suffix="%")),
        ],
        "Bar": [
            (-16, -12, c.Bar(70, size=(84, 12), color=ROSE, track=TRACK)),
            (-16, 12, c.Bar(40, size=(84, 12), direction="left", color=GOLD, border="#fff")),
            (48, 0, c.Bar(60, size=(12, 48), direction="up", color=BLUE, track=TRACK)),
        ],
        "Bar with a trail": [
            (0, -12, c.Bar(45, size=(110, 12), color=ROSE, track=TRACK, trail=70)),
            (0, 12, c.Bar(20, size=(110, 12), color=MINT, track=TRACK, trail=60, trail_color=GOLD)),
        ],
        "Bar of round art": [
            (-30, 0, c.Bar(50, color=ROSE, trail=70, **orb)),
            (30, 0, c.Bar(80, color=BLUE, **orb)),
        ],
        "Sweep": [
            (-28, 0, c.Panel((44, 44), color=BLUE)),
            (-28, 0, c.Sprite("icons", 3, size=(32, 32))),
            (-28, 0, c.Sweep(0.65, size=(44, 44))),
            (28, 0, c.Sprite("orb", tint=GOLD)),
            (28, 0, c.Sweep(0.3, size=(48, 48), round=True)),
        ],
        "Gauge": [
            (-32, 2, c.Gauge(65, radius=27, color=BLUE, track=TRACK, needle="#fff")),
            (32, 0, c.Gauge(60, radius=25, start=0, end=360, color=MINT, track=TRACK, segments=10)),
        ],
        "IconRow": [(0, 0, c.IconRow("icons", 6.5, 10, 0, 2, 1, gap=4, columns=5))],
        "Panel": [
            (-24, 0, c.Panel((72, 52), "frame", border=9)),
            (40, 0, c.Panel((40, 24), "frame", border=9)),
        ],
        "Panel, outlined": [
            (-36, 0, c.Panel((44, 44), color="#0c1230", outline=GOLD, outline_width=3)),
            (26, -13, c.Panel((64, 18), color=BLUE, radius=9)),
            (26, 12, c.Panel((64, 20), color="#0c1230", outline=MINT, radius=5)),
        ],
        "Toasts": [(0, -18, c.Toasts(["Quest complete", "Game saved"]))],
        "Shape": [(0, 0, c.Shape(figures))],
        "Canvas": [(0, 0, c.Canvas(heights.astype(int), np.array(terrain, np.uint8), (112, 56)))],
        "Scene": [(0, 0, c.Scene((100, 54), tuple(tiles), "#0c1230"))],
        "Visibility": [(n * 26 - 52, 0, c.Sprite("icons", size=(22, 22))) for n in range(5)],
    }


def make_gallery() -> Hud:
    cells = exhibits()
    hud = Hud((CELL[0] * COLUMNS + 8, CELL[1] * len(cells) // COLUMNS + 8))
    add_art(hud)
    for index, (title, widgets) in enumerate(cells.items()):
        corner = c.Anchor(8 + index % COLUMNS * CELL[0], 8 + index // COLUMNS * CELL[1])
        hud.spawn(title, corner, c.Panel((CELL[0] - 8, CELL[1] - 8), color="#222a4a"))
        hud.spawn(f"{title} title", c.Anchor(6, 6, parent=title), c.Text(title, "pixel", BLUE))
        for number, (x, y, widget) in enumerate(widgets):
            opacity = 1 - number / 5 if title == "Visibility" else 1
            anchor = c.Anchor(x, y + 7, "center", parent=title)
            if title == "Toasts":
                anchor.pivot = "top"
            hud.spawn(f"{title} {number}", anchor, widget, c.Visibility(opacity=opacity))
    hud.update(1)
    return hud


def save_gallery(path: str) -> None:
    hud = make_gallery()
    surface = pygame.Surface((2 * hud.size[0], 2 * hud.size[1]), 0, 32)
    surface.fill("#141930")
    hud.draw(surface)
    pygame.image.save(surface, path)


if __name__ == "__main__":
    save_gallery(sys.argv[1] if len(sys.argv) > 1 else "gallery.png")
