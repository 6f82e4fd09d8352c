"""TrueType and OpenType files, and the fonts that are installed."""

import io
from collections.abc import Callable, Sequence
from typing import Self, TypeVar

import pygame
import pygame.font

from ecs_hud.arguments import whole
from ecs_hud.assets.outlines import OutlineFont
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.formats.files import PathLike, read_bytes

T = TypeVar("T")

_SIZES_KEPT = 8


class TrueTypeFont(OutlineFont):
    """An outline font, with its kerning, ligatures and marks, drawn at the output's size.

    Args:
        file: a font file or its bytes; None for the sans serif that comes with pygame-ce.
        size: the height of an em in virtual pixels.
        antialias: False gives hard edges, which are scaled as pixel art is.

    Raises:
        HudError: the file is not a font.
    """

    def __init__(
        self, file: PathLike | bytes | None = None, size: int = 16, antialias: bool = True
    ) -> None:
        super().__init__(whole(size, "A font's size", 1, 512), bool(antialias))
        self.data = file if file is None or isinstance(file, bytes) else read_bytes(file)
        self._source = "The font data" if isinstance(file, bytes | None) else str(file)
        self._faces: dict[int, pygame.font.Font] = {}
        if file is not None:
            self.glyph("x")

    @classmethod
    def installed(
        cls,
        name: str | Sequence[str],
        size: int = 16,
        antialias: bool = True,
        *,
        bold: bool = False,
        italic: bool = False,
    ) -> Self:
        """The system's font of that name, or the first that it has of several. Else a HudError."""
        names = [name] if isinstance(name, str) else name
        if not isinstance(names, Sequence) or not all(isinstance(one, str) for one in names):
            raise HudError(
                f"An installed font's name is a str or a list of them, not {brief(name)}."
            )
        pygame.font.init()
        for one in names:
            if file := pygame.font.match_font(one, bold, italic):
                return cls(file, size, antialias)
        raise unknown("installed font", ", ".join(names), pygame.font.get_fonts())

    def with_face(
        self, size: int, script: str, rtl: bool, use: Callable[[pygame.font.Font], T]
    ) -> T:
        try:
            face = self._faces[size]
            face.set_script(script)
        except (KeyError, pygame.error):  # A host's `pygame.quit` closes every font.
            if len(self._faces) > _SIZES_KEPT:
                self._faces.clear()
            face = self._faces[size] = self._open(size)
            face.set_script(script)
        face.set_direction(pygame.DIRECTION_RTL if rtl else pygame.DIRECTION_LTR)
        return use(face)

    def _open(self, size: int) -> pygame.font.Font:
        pygame.font.init()
        try:
            face = pygame.font.Font(None if self.data is None else io.BytesIO(self.data), size)
            # pygame opens bad data as a null font. This raises for one, where most calls crash.
            face.size("x")
            face.point_size = size  # pygame shrinks its own font, and this undoes that.
        except (pygame.error, ValueError, OSError) as error:
            raise HudError(
                f"{self._source} is not a TrueType or OpenType font, or is damaged. "
                "Use a whole .ttf, .otf or .ttc file."
            ) from error
        return face
