"""Where the generators write: the checkout's own folders, whatever is installed."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]

CONTENT = _ROOT / "content"
IMAGES = _ROOT / "docs" / "images"
EXAMPLES = _ROOT / "examples"
