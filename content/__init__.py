"""The bundled layouts, art, fonts and demo scenarios, one folder per kit."""

from pathlib import Path

__all__ = ["CONTENT"]

#: The folder that holds them.
CONTENT = Path(__file__).parent
