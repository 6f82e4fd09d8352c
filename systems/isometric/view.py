"""Floors, objects and sprites. The cost follows the view's size, and not the map's."""

from itertools import compress
from operator import itemgetter
from typing import Any

from ecs_hud.components.drawables import Scene
from ecs_hud.components.isometric import IsoMap, IsoSprite, IsoStyle
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.systems.isometric.draft import Catalogue, Draft, Drafts, Placed, draft_of
from ecs_hud.systems.isometric.projection import projection_of
from ecs_hud.systems.isometric.window import depth_of, window_of


def survey_views(world: World, frame: Frame) -> None:
    """Begin each view's draft with the floors and objects near it."""
    drafts, catalogue = world.resource(Drafts), world.resource(Catalogue)
    drafts.clear()
    catalogue.refresh()
    for view, (scene, style, grid) in world.get_components(Scene, IsoStyle, IsoMap):
        if grid.floors.ndim != 2 or not grid.floors.size or grid.objects.shape != grid.floors.shape:
            raise HudError(f"Give {brief(view.name)} floors and objects of one (x, y) shape.")
        projection = projection_of(view)
        span, tile = projection.cells_per_tile, projection.tile_size
        base = projection.corner[0] // span, projection.corner[1] // span
        widest, tallest = catalogue[style.object_sheet].largest
        reach = max(0, widest - tile[0] + 1) // 2, max(0, tallest - tile[1]) + style.headroom
        origin = projection.tile_position_of((base[0] * span, base[1] * span))
        window = window_of(scene.size, tile, origin, reach)
        floors = window.read(grid.floors, base, style.outside_floor, style.margin)
        objects = window.read(grid.objects, base, -1, style.margin)
        drafts[view.name] = Draft(projection, scene.size, window, base, floors, objects, catalogue)


def stand_sprites(world: World, frame: Frame) -> None:
    """Stand each `IsoSprite` on its cell."""
    for _, sprite in world.get_component(IsoSprite):
        draft = draft_of(world, sprite.view)
        width, height = draft.catalogue[sprite.sheet].sizes.get(sprite.frame, (0, 0))
        x, y = draft.projection.position_of(sprite.cell)
        x += (draft.projection.cell_size[0] - width) // 2 + sprite.offset[0]
        y += draft.projection.cell_size[1] - height + sprite.offset[1]
        draft.stand(sprite.cell, draft.place(sprite.sheet, sprite.frame, (x, y)))


def compose_views(world: World, frame: Frame) -> None:
    """Sort what stands, back to front, and hand each draft to its `Scene`."""
    for name, draft in world.resource(Drafts).items():
        view = world[name]
        style = view[IsoStyle]
        standing = draft.standing + _plain_objects(draft, style.object_sheet)
        standing.sort(key=itemgetter(0))
        seamless = draft.catalogue.seamless(style.floor_sheet, draft.projection.tile_size)
        scene, floors = view[Scene], draft.floors[: draft.window.flat_count]
        scene.covered = set(floors) - draft.backed <= seamless
        scene.tiles = (
            *draft.under,
            *draft.spread(style.floor_sheet, draft.floors),
            *draft.marks,
            *map(itemgetter(1), standing),
            *draft.over,
        )


def _plain_objects(draft: Draft, sheet: str) -> list[tuple[int, Placed]]:
    projection, window = draft.projection, draft.window
    footings = draft.catalogue.footings(sheet, projection.tile_size)
    found: list[Any] = list(map(footings.get, draft.objects))
    base, span, bottom = depth_of(draft.base), projection.cells_per_tile, draft.size[1]
    return [
        ((base + depth) * span, (tile, (x + across, y + down)))
        for (tile, across, down), (x, y), depth in compress(
            zip(found, window.positions, window.depths, strict=False), found
        )
        if y + down < bottom
    ]
