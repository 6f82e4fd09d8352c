"""Lets each example's tests import the files beside them, in any of pytest's import modes."""

import os
import sys
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
sys.path += sorted({str(test.parent) for test in Path(__file__).parent.glob("*/test_*.py")})
