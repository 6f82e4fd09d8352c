"""A full redraw from scratch that shares no code with the kit, and keeps no backups."""

import numpy as np

from ecs_hud.components.adventure.state import Cutout

OVERLAYS = ["face", "detail", "head", "balloon", *(f"answer_{n}" for n in range(1, 6)), "slide"]


def drawn(screen, picture, x, y, clear=0, allowed=True):
    """The screen with a picture over it."""
    height, width = picture.shape
    rows, columns = np.arange(screen.shape[0]) - y, np.arange(screen.shape[1]) - x
    inside = np.outer((rows >= 0) & (rows < height), (columns >= 0) & (columns < width))
    source = picture.take(rows, 0, mode="clip").take(columns, 1, mode="clip")
    return np.where(inside & (source != clear) & allowed, source, screen)


def layer_at(location, y):
    return sum(y >= threshold for threshold in location.layers)


def redraw(hud, puts, figures):
    """Aux, Back and Front.

    Args:
        puts: the picture, x, y and `masked` of each PUT, none of which touches a patch.
        figures: their names, back to front.
    """
    location = hud.game.locations[hud.location]
    sheets = hud.game.sheets | location.sheets
    aux = location.background
    for picture, x, y, masked in puts:
        aux = drawn(
            aux, picture, x, y, allowed=not masked or location.depth <= layer_at(location, y)
        )
    for zone in map(hud.zone, location.zones):
        if zone.sheet and not zone.removed:
            aux = drawn(
                aux, sheets[zone.sheet][zone.kind == "door" and zone.open], *zone.limits[:2]
            )
    back = aux
    for figure in map(hud.figure, figures):
        picture = sheets[figure.sheet][figure.frame]
        layer = layer_at(location, figure.y + len(picture)) if figure.masked else 3
        if figure.shown and hud.area_of("slide") is None:
            back = drawn(back, picture, figure.x, figure.y, allowed=location.depth <= layer)
    back = with_elements(hud, back, ["label", "inventory"])
    return aux, back, with_elements(hud, back, OVERLAYS)


def with_elements(hud, screen, names):
    """The pictures of these are taken as given: the tests of each element check them."""
    for name in names:
        if area := hud.area_of(name):
            cutout = hud[name][Cutout]
            screen = drawn(screen, cutout.picture, area.x, area.y, cutout.transparent)
    return screen
