"""The manual's picture of six languages, in .ci/run's fonts: `python -m tools.art.languages`."""

from pathlib import Path

import PIL.Image
import PIL.ImageDraw
import PIL.ImageFont
import pygame

from ecs_hud import Hud, TrueTypeFont
from ecs_hud.components import Anchor, Text
from ecs_hud.testing import picture

LINES = {
    "AVAST! The final sword is lost": "notosans",
    "Größe des Schwerts: zwölf Fuß": "notosans",
    "Потерянный меч найден": "notosans",
    "失われた剣を見つけた。": "ipagothic",
    "وجدت 3 من السيوف المفقودة": "notosansarabic",
    "खोई हुई तलवार क्षत्रिय को मिली": "notosansdevanagari",
}
SIZE, PITCH, COLUMN, TOP = 24, 42, 420, 40
PAPER, DIM = "#181c24", "#8890a0"


def main() -> None:
    pygame.font.init()
    files = {family: pygame.font.match_font(family) for family in LINES.values()}
    hud = Hud((2 * COLUMN, TOP + PITCH * len(LINES)))
    for family, file in files.items():
        hud.assets.add_font(family, TrueTypeFont(file, SIZE))
    hud.assets.add_font("any", hud.assets.font("notosans").fonts[0], fallback=files)
    for column, title in enumerate(("ecs_hud, with one chain of fonts", "Pillow, with Raqm")):
        hud.spawn(title, Anchor(16 + column * COLUMN, 10), Text(title, color=DIM))
    for row, line in enumerate(LINES):
        hud.spawn(str(row), Anchor(16, TOP + row * PITCH), Text(line, "any"))
    page = PIL.Image.fromarray(picture(hud, background=PAPER))
    ascent = PIL.ImageFont.truetype(files["notosans"], SIZE).getmetrics()[0]
    for row, (line, family) in enumerate(LINES.items()):
        font = PIL.ImageFont.truetype(files[family], SIZE)
        at = 16 + COLUMN, TOP + row * PITCH + ascent
        PIL.ImageDraw.Draw(page).text(at, line, "white", font, anchor="ls")
    page.save(Path(__file__).parents[2] / "docs" / "images" / "text.png", optimize=True)


if __name__ == "__main__":
    main()
