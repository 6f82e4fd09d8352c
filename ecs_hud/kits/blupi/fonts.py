"""The game's fonts, made of its sheets."""

from collections.abc import Sequence

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.glyphs import BitmapFont, Glyph
from ecs_hud.assets.image import Image
from ecs_hud.components.blupi.layout import SHEETS, Channel
from ecs_hud.components.blupi.tables import EXTRA_GLYPHS, LITTLE_ADVANCES, TEXT_ADVANCES
from ecs_hud.geometry import Rect

_VARIANTS = "white", "red", "slim"
_ASCII = 128
_UNKNOWN_GLYPH = 1
# The sheets of 1997 end with ASCII, and keep a few accented letters among the control codes.
_OLD_ACCENTS = range(15, 30)
_DIGIT_GAP = 4


class _Letters:
    """A font that shows its glyph 1 for whatever it lacks."""

    def __init__(self, icons: Sequence[Image], advances: Sequence[int]) -> None:
        self.line_height = icons[0].height
        places = {chr(code): (code, code) for code in range(_ASCII)}
        if len(icons) >= len(advances):
            for first, run in EXTRA_GLYPHS.items():
                places |= {char: (number, number) for number, char in enumerate(run, first)}
        else:
            accents = enumerate(zip(EXTRA_GLYPHS[_ASCII], _OLD_ACCENTS, strict=False), _ASCII)
            places |= {char: (icon, number) for number, (char, icon) in accents}
        self._glyphs = {
            char: Glyph(icons[icon], advances[number], Rect(0, 0, *icons[icon].size))
            for char, (icon, number) in places.items()
        }

    def glyph(self, char: str) -> Glyph:
        return self._glyphs.get(char) or self._glyphs[chr(_UNKNOWN_GLYPH)]


def add_fonts(assets: Assets) -> None:
    """Add "white", "red", "slim", "little" and "big_digits"."""
    text, little, digits = (
        assets.sheet(SHEETS[0][channel])
        for channel in (Channel.TEXT, Channel.LITTLE, Channel.BIGNUM)
    )
    count = len(text) // len(_VARIANTS)
    for number, name in enumerate(_VARIANTS):
        assets.add_font(name, _Letters(text[number * count : (number + 1) * count], TEXT_ADVANCES))
    assets.add_font("little", _Letters(little, LITTLE_ADVANCES))
    # With half of the gap at either side, a number is centred as if it had none at its ends.
    glyphs = {
        str(digit): Glyph(image, image.width + _DIGIT_GAP, Rect(_DIGIT_GAP // 2, 0, *image.size))
        for digit, image in enumerate(digits)
    }
    assets.add_font("big_digits", BitmapFont(glyphs, digits[0].height))
