"""Aux: the background under GET and DOOR patches, which have backups, and PUTs, which have none."""

import numpy as np

from ecs_hud.components.adventure.content import Game, Indices, Location, Zone
from ecs_hud.components.adventure.state import Aux, Patch, ZoneFlags
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Rect, overlap
from ecs_hud.systems.adventure.scene import current_location, depth_layer, find_picture
from ecs_hud.systems.painting import stamp


def patch_background(world: World, frame: Frame) -> None:
    """Draw, change and undo patches until Aux agrees with the zones' flags."""
    _up_to_date(world)


def put_picture(world: World, picture: Indices, x: int, y: int, masked: bool) -> None:
    """Stamp a picture on Aux and on every backup, so that it stays until the location reloads."""
    patcher = _up_to_date(world)
    aux, location = patcher.aux, patcher.location
    alone = np.zeros_like(patcher.pixels)
    # The original takes the layer from the top edge here, not from the feet.
    depth, layer = location.depth if masked else None, depth_layer(location, y)
    stamp(alone, picture, x, y, depth=depth, layer=layer)
    if aux.puts is None or aux.put_heights is None:
        aux.puts, aux.put_heights = np.zeros_like(alone), np.zeros(alone.shape, np.uint16)
    stamp(patcher.pixels, alone, 0, 0)
    stamp(aux.puts, alone, 0, 0)
    aux.put_heights[alone != 0] = len(location.zones)
    for patch in aux.patches.values():
        if patch.backup is not None:
            stamp(patch.backup, alone[patch.area.slices], 0, 0)


def has_place(zone: Zone) -> bool:
    """Whether a zone is on screen. Negative limits mark those on the player or on items."""
    return min(zone.limits) >= 0


def _up_to_date(world: World) -> "_Patcher":
    patcher = _Patcher(world.single(Aux), world.assets[Game], current_location(world))
    zones, patches = patcher.location.zones, patcher.aux.patches
    for entity, flags in world.get_component(ZoneFlags):
        zone, patch = zones.get(entity.name), patches.get(entity.name)
        if zone is not None and zone.sheet is not None:
            wanted = _wanted_frame(zone, flags)
            if wanted != (None if patch is None else patch.frame):
                patcher.change(entity.name, wanted)
    return patcher


def _wanted_frame(zone: Zone, flags: ZoneFlags) -> int | None:
    if flags.removed or not has_place(zone):
        return None
    return 1 if zone.kind == "door" and flags.open else 0


class _Patcher:
    """Works on one location's Aux, whose pixels it makes anew after entering or loading."""

    def __init__(self, aux: Aux, game: Game, location: Location) -> None:
        self.aux, self.location, self._game = aux, location, game
        if aux.pixels is None:
            self.pixels = aux.pixels = location.background.copy()
            self._rebuild()
        else:
            self.pixels = aux.pixels

    def change(self, name: str, frame: int | None) -> None:
        """Lift the patches that lie on this one, change it, and lay them again.

        Restoring a backup from under a later patch would leave ghosts of both.
        """
        patches = self.aux.patches
        above = self._lying_on(name)
        for lifted in reversed([name, *above]):
            if lifted in patches:
                self._restore(patches[lifted])
        if frame is None:
            del patches[name]
        else:
            patches[name] = Patch(frame)
        for laid in filter(patches.__contains__, [name, *above]):
            patch = self._lay(laid)
            if self.aux.put_heights is not None:
                heights = self.aux.put_heights[patch.area.slices]
                height = list(self.location.zones).index(laid)
                heights[patch.covered] = heights[patch.covered].clip(max=height)

    def _rebuild(self) -> None:
        aux = self.aux
        if aux.puts is not None:
            stamp(self.pixels, aux.puts, 0, 0)
        for height, name in enumerate(self.location.zones):
            if name in aux.patches:
                self._lay(name)
                if aux.puts is not None and aux.put_heights is not None:
                    np.copyto(self.pixels, aux.puts, where=aux.put_heights > height)

    def _lying_on(self, name: str) -> list[str]:
        """The later patches that overlap a zone's, or overlap one that does."""
        names = list(self.location.zones)
        areas, found = [self._reach(name)], []
        for later in filter(self.aux.patches.__contains__, names[names.index(name) + 1 :]):
            area = self.aux.patches[later].area
            if any(not area.clipped(other).empty for other in areas):
                areas.append(area)
                found.append(later)
        return found

    def _reach(self, name: str) -> Rect:
        """The rectangle that holds each frame that a zone can show."""
        zone = self.location.zones[name]
        frames = (0, 1) if zone.kind == "door" else (0,)
        heights, widths = zip(*(self._picture(zone, frame).shape for frame in frames), strict=True)
        return Rect(*zone.limits[:2], max(widths), max(heights))

    def _picture(self, zone: Zone, frame: int) -> Indices:
        return find_picture(self._game, self.location, zone.sheet or "", frame)

    def _lay(self, name: str) -> Patch:
        zone, patch = self.location.zones[name], self.aux.patches[name]
        picture, (x, y) = self._picture(zone, patch.frame), zone.limits[:2]
        there, part = overlap(self.pixels.shape, picture.shape, x, y)
        patch.backup, patch.covered = self.pixels[there].copy(), picture[part] != 0
        patch.area = stamp(self.pixels, picture, x, y)
        return patch

    def _restore(self, patch: Patch) -> None:
        if patch.backup is not None and patch.covered is not None:
            np.copyto(self.pixels[patch.area.slices], patch.backup, where=patch.covered)
