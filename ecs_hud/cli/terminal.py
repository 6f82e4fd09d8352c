"""Printing. Text from files stays text: no markup is read, and no control code gets through."""

import sys

from rich.console import Console
from rich.text import Text

from ecs_hud.cli.report import Report
from ecs_hud.errors import counted


def say(message: str, label: str = "", style: str = "", error: bool = False) -> None:
    """Print a line, after a coloured label if there is one."""
    stream = sys.stderr if error else sys.stdout
    line = Text.assemble((label, style), " " if label else "", _harmless(message, stream.encoding))
    Console(file=stream, soft_wrap=True).print(line)


def print_report(report: Report) -> None:
    say(report.title)
    for label, style, lines in (
        ("found", "green", report.found),
        ("note ", "yellow", report.notes),
        ("fault", "bold red", report.faults),
    ):
        for line in lines:
            say(line, f"  {label}", style)
    say(f"{counted(len(report.faults), 'fault')}." if report.faults else "No faults.")


def _harmless(message: str, encoding: str | None) -> str:
    escaped = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message)
    return escaped.encode(encoding or "utf-8", "backslashreplace").decode(encoding or "utf-8")
