"""The version that each of our own formats carries."""

from ecs_hud.errors import HudError, brief


def refuse_newer(version: object, newest: int, kind: str, where: object) -> None:
    """Raise a HudError if a later release wrote this. Check it before any key that may be new."""
    if type(version) is int and version > newest:
        raise HudError(
            f"{where} has {kind} version {brief(version)}, from a newer ecs_hud; "
            f"this one reads up to version {newest}. Upgrade ecs_hud to open it."
        )
