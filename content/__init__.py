"""The bundled layouts, art, fonts and demo scenarios, one folder per kit."""

from pathlib import Path

CONTENT = Path(__file__).parent
