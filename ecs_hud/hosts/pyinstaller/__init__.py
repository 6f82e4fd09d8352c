"""The hook that PyInstaller finds by itself, through this package's entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Where the hook is."""
    return [str(Path(__file__).parent)]
