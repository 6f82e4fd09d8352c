"""The version that each of our own formats carries."""

from ecs_hud.errors import HudError, brief


def refuse_newer(version: object, newest: int, kind: str, where: object) -> None:
    """Raise a HudError if a later release wrote this. Check it before any key that may be new."""
    if type(version) is int and version > newest:
        raise HudError(
            f"{where} has {kind} version {brief(version)}, from a newer ecs_hud; "
            f"this one reads up to version {newest}. Upgrade ecs_hud to open it."
        )


def check_version(version: object, newest: int, kind: str, where: object) -> None:
    """Raise a HudError unless a file that people write has a version that can be read."""
    refuse_newer(version, newest, kind, where)
    if type(version) is not int or version < 1:
        found = "is missing" if version is None else f"{brief(version)} is not valid"
        raise HudError(f"{where}: the version {found}. Begin the file with version = {newest}.")
