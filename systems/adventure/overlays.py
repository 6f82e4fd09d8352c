"""What goes on Front alone: faces, an item's detail with the head, balloons, and slides."""

from collections.abc import Iterator
from functools import partial

from ecs_hud.components.adventure.content import HEAD, Game, Indices
from ecs_hud.components.adventure.state import (
    ANSWER,
    BALLOON,
    BUST,
    DETAIL,
    PORTRAIT,
    SLIDE,
    Page,
    Place,
)
from ecs_hud.components.adventure.style import Style
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.adventure.balloons import FACE_OF_MOOD, paint_balloon
from ecs_hud.systems.adventure.dialogue import balloons_of
from ecs_hud.systems.adventure.pictures import BALLOON_FONT, Pictures
from ecs_hud.systems.adventure.scene import (
    UNDER_SLIDE,
    current_location,
    find_picture,
    show,
    shown_page,
    try_sheet,
)
from ecs_hud.systems.showing import hide

Placed = tuple[str, Indices, Point]


def place_overlays(world: World, frame: Frame) -> None:
    """Show the slide, or the parts of the page that is up, and hide the other overlays."""
    game, slide, page = frame.assets[Game], world.single(Place).slide, shown_page(world)
    if slide is not None:
        placed, reason = [(SLIDE, game.slides[slide].pixels, (0, 0))], UNDER_SLIDE
    elif page is not None:
        placed = [*_portraits(world, game, page), *_balloons(world, game.style, page)]
        reason = f"it is no part of the {page.kind} on screen"
    else:
        placed, reason = [], "nothing is being said, examined or presented"
    for name, picture, corner in placed:
        show(world[name], picture, *corner)
    shown = [name for name, _, _ in placed]
    for name in overlay_names(game.style):
        if name not in shown:
            hide(world[name], reason)


def overlay_names(style: Style) -> list[str]:
    """Back to front."""
    answers = [f"{ANSWER}{number + 1}" for number in range(len(style.answers_x))]
    return [PORTRAIT, DETAIL, BUST, BALLOON, *answers, SLIDE]


def _portraits(world: World, game: Game, page: Page) -> Iterator[Placed]:
    style, location = game.style, current_location(world)
    if page.detail is not None:
        detail = find_picture(game, location, page.detail)
        yield DETAIL, detail, (style.detail_x, (style.size[1] - len(detail)) // 2)
        if head := try_sheet(game, location, HEAD):
            yield BUST, head[0], style.head_at
    elif page.face is not None:
        face = find_picture(game, location, page.face, page.moods[page.last_hovered] & FACE_OF_MOOD)
        yield PORTRAIT, face, style.answerer_at if page.kind == "answers" else style.speaker_at


def _balloons(world: World, style: Style, page: Page) -> Iterator[Placed]:
    balloons, font = balloons_of(world, page), world.assets.font(BALLOON_FONT)
    for index, balloon in balloons.items():
        ink = style.ink if len(balloons) == 1 or index == page.hovered else style.faint_ink
        paint = partial(paint_balloon, balloon, ink, style, font)
        yield balloon.element, world.resource(Pictures).get((balloon, ink), paint), balloon.box[:2]
