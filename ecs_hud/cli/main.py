"""The `ecs-hud` command."""

import contextlib
import re
import sys
import warnings
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from ecs_hud.cli import redguard
from ecs_hud.cli.checking import examine
from ecs_hud.cli.filming import film
from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.cli.layout_check import LayoutCheck
from ecs_hud.cli.layout_demo import LayoutDemo, kit_for, lay_over
from ecs_hud.cli.redguard.modding.commands import pack_command, unpack_command
from ecs_hud.cli.replay_demo import ReplayDemo
from ecs_hud.cli.terminal import print_report, say
from ecs_hud.cli.window import has_display, play
from ecs_hud.demos.demo import Demo
from ecs_hud.errors import HudError, HudWarning, brief
from ecs_hud.geometry import Size
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from ecs_hud.persist.saves.document import check_kit

app = typer.Typer(
    help="The HUD and overlay engine for game remakes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_KITS = ", ".join(KITS)

Kit = Annotated[str | None, typer.Argument(help=f"One of: {_KITS}. By default, the first.")]
Install = Annotated[
    Path | None, typer.Option(help="Your own copy of the game, or your own content for the kit.")
]
Layouts = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE",
        help="A layout, mod or string table; may be repeated. "
        "With no KIT, one that is a whole HUD is shown on its own.",
    ),
]
Components = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="A component of your own, for layouts to pass over."),
]


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"ecs-hud {metadata.version('ecs-hud')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def demo(
    kit: Kit = None,
    install: Install = None,
    layout: Layouts = None,
    component: Components = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record the play, for render --replay.")
    ] = None,
) -> None:
    """Play a kit's demo in a window, reloading layouts as you edit them.

    With no display, write a picture of it.
    """
    name, game = _make_demo(kit, install, layout or [], component or [])
    with game.hud.record(record) if record else contextlib.nullcontext():
        if has_display():
            play(game)
        else:
            path = Path(f"ecs-hud-{name}.png").resolve()
            film(game, game.size, path)
            say(f"There is no display, so here is a picture of the demo: {path}")
    if record:
        say(f"Wrote {record}")


@app.command()
def render(
    output: Annotated[Path, typer.Option("--output", "-o", help="A .png or .gif to write.")],
    kit: Kit = None,
    install: Install = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Such as 1920x1080.")] = None,
    layout: Layouts = None,
    component: Components = None,
    replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A recording to show, in place of the demo.")
    ] = None,
) -> None:
    """Write a still of a kit's demo, or a GIF of its scripted tour; or either of a recording."""
    wanted = _parse_size(size) if size else None
    game: Demo
    if replay is None:
        _, game = _make_demo(kit, install, layout or [], component or [])
    elif layout:
        raise HudError("A recording holds its own layouts. Leave out --layout.")
    else:
        game = ReplayDemo(replay, install)
        check_kit(game.hud.kit, kit or game.hud.kit, str(replay))
        if output.suffix.lower() == ".png":
            game.finish()
    film(game, wanted or game.size, output)
    say(f"Wrote {output}")


@app.command()
def check(
    path: Path,
    mod: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A mod to lay over the layout.")
    ] = None,
    strings: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A string table to try as well.")
    ] = None,
    kit: Annotated[str | None, typer.Option(help=f"Lay the layout over one of: {_KITS}.")] = None,
    install: Install = None,
    component: Components = None,
    size: Annotated[
        list[str] | None, typer.Option(metavar="WxH", help="A resolution to try.")
    ] = None,
    scale: Annotated[list[float] | None, typer.Option(help="A HUD scale to try.")] = None,
    contact_sheet: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Draw a Redguard install's art.")
    ] = None,
) -> None:
    """Say what a layout, game install or file holds, what is wrong, and how to mend it.

    The options for layouts may be repeated.
    """
    options = LayoutCheck(
        mods=mod or [],
        strings=strings or [],
        kit=kit,
        install=install,
        components=component or [],
        sizes=[_parse_size(text) for text in size or []],
        scales=scale or [],
    )
    if kit is not None:
        commands_of(kit)
    report = examine(path, options)
    print_report(report)
    if contact_sheet is not None:
        redguard.contact_sheet(path, contact_sheet)
        say(f"Wrote {contact_sheet}")
    if report.faults:
        raise typer.Exit(1)


app.command("unpack")(unpack_command)
app.command("pack")(pack_command)


def _make_demo(
    kit: str | None, install: Path | None, layouts: list[Path], components: list[str]
) -> tuple[str, Demo]:
    if kit is None:
        kit = kit_for(layouts, components) if layouts and install is None else KITS[0]
    game = LayoutDemo() if kit is None else commands_of(kit).make_demo(install)
    lay_over(game.hud, layouts, components, watch=True)
    return kit or "layout", game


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
        # A layout that is saved wrong twice gives the same warning twice.
        warnings.filterwarnings("always", ".* The last good layout", HudWarning)
        warnings.showwarning = lambda message, *_: say(str(message), "Warning:", "yellow", True)
        try:
            app(prog_name="ecs-hud")
        except HudError as error:
            say(str(error), "Error:", "bold red", error=True)
            sys.exit(1)
