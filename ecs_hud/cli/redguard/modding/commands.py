"""The `ecs-hud unpack` and `ecs-hud pack` commands."""

from pathlib import Path
from typing import Annotated

import typer

from ecs_hud.cli.redguard.modding.packing import pack, unpack
from ecs_hud.errors import counted

_Force = Annotated[bool, typer.Option("--force", help="Overwrite files that exist.")]


def unpack_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A GXA, FNT or RTX file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write.")
    ],
    force: _Force = False,
    encoding: Annotated[str, typer.Option(help="The code page of an RTX file's text.")] = "cp437",
) -> None:
    """Unpack Redguard bitmaps or a font to PNGs, or its text to a string table."""
    *pictures, table = unpack(file, output, force, encoding=encoding)
    count = f" and {counted(len(pictures), 'PNG')}" if pictures else ""
    typer.echo(f"Wrote {typer.format_filename(table)}{count}.")


def pack_command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that unpack wrote.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The GXA or FNT file to write.")
    ],
    force: _Force = False,
) -> None:
    """Pack a folder of PNGs back into Redguard bitmaps or a font."""
    typer.echo(f"Wrote {typer.format_filename(pack(folder, output, force))}.")
