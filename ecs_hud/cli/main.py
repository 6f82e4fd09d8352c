"""The `ecs-hud` command."""

import re
import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

from ecs_hud.base.errors import HudError, brief
from ecs_hud.base.geometry import Size
from ecs_hud.base.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from ecs_hud.cli.filming import film
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.cli.redguard.modding.commands import pack_command, unpack_command
from ecs_hud.cli.terminal import print_report, say
from ecs_hud.cli.window import has_display, play

app = typer.Typer(
    help="The HUD and overlay engine for game remakes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Kit = Annotated[str, typer.Argument(help=f"One of: {', '.join(KITS)}.")]
Install = Annotated[
    Path | None, typer.Option(help="Your own copy of the game, or your own content for the kit.")
]


@app.command()
def demo(kit: Kit = KITS[0], install: Install = None) -> None:
    """Play a kit's demo in a window. With no display, write a picture of it."""
    game = commands_of(kit).make_demo(install)
    if has_display():
        play(game)
    else:
        path = Path(f"ecs-hud-{kit}.png").resolve()
        film(game, game.size, path)
        say(f"There is no display, so here is a picture of the demo: {path}")


@app.command()
def render(
    output: Annotated[Path, typer.Option("--output", "-o", help="A .png or .gif to write.")],
    kit: Kit = KITS[0],
    install: Install = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Such as 1920x1080.")] = None,
) -> None:
    """Write a still of a kit's demo, or a GIF of its scripted tour."""
    game = commands_of(kit).make_demo(install)
    film(game, _parse_size(size) if size else game.size, output)
    say(f"Wrote {output}")


@app.command()
def check(path: Path) -> None:
    """Say what a game install or a file holds, what is wrong with it, and how to mend it."""
    if not path.exists():
        raise HudError(f"{path} does not exist. Check the path.")
    report = next(filter(None, (commands_of(kit).check(path) for kit in KITS)), None)
    if report is None:
        raise HudError(f"{path} is nothing that a kit knows.")
    print_report(report)
    if report.faults:
        raise typer.Exit(1)


app.command("unpack")(unpack_command)
app.command("pack")(pack_command)


def _parse_size(text: str) -> Size:
    match = re.fullmatch(r"([0-9]{1,6})[xX]([0-9]{1,6})", text)
    width, height = map(int, match.groups()) if match else (0, 0)
    if not 0 < width * height <= MAX_IMAGE_PIXELS or max(width, height) > MAX_IMAGE_SIDE:
        raise HudError(
            f"--size {brief(text)} is not a size. Write it as 1920x1080, with at most "
            f"{MAX_IMAGE_SIDE:,} a side and {MAX_IMAGE_PIXELS:,} pixels."
        )
    return width, height


def main() -> None:
    """Run the command, printing refusals and warnings without tracebacks."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: say(str(message), "Warning:", "yellow", True)
        try:
            app(prog_name="ecs-hud")
        except HudError as error:
            say(str(error), "Error:", "bold red", error=True)
            sys.exit(1)
