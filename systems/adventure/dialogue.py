"""Pages and slides: queueing them, announcing them, and dismissing them."""

from ecs_hud.arguments import checked_text
from ecs_hud.components.adventure.content import FACE, MAX_BALLOON_LENGTH, Game, Location
from ecs_hud.components.adventure.events import AnswerChosen, PageDismissed
from ecs_hud.components.adventure.state import Dialogue, Inventory, Page, Palette, Place
from ecs_hud.ecs.events import Announcement
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.systems.adventure.balloons import FACE_OF_MOOD, NULL, Balloon, lay_out, spoken
from ecs_hud.systems.adventure.inventory import close_panel
from ecs_hud.systems.adventure.pictures import BALLOON_FONT
from ecs_hud.systems.adventure.scene import (
    current_location,
    find_picture,
    interruption,
    shown_page,
    try_sheet,
)

MAX_PAGES = 256


def present_page(world: World, frame: Frame) -> None:
    """Announce a page that has come up. One with no balloon passes at once."""
    while (page := shown_page(world)) is not None and not page.announced:
        page.announced = True
        balloons = balloons_of(world, page)
        for index, balloon in balloons.items():
            frame.emit(Announcement(balloon.element, spoken(page.texts[index])))
        if not balloons:
            _close(world, frame, page, 0)


def freeze_scene(world: World, frame: Frame) -> None:
    """Give the later systems no game time under a slide, a balloon or the inventory."""
    if interruption(world):
        frame.stop_clock()


def queue_page(world: World, page: Page) -> None:
    """Show a page once those before it have gone."""
    pages = world.single(Dialogue).pages
    check_page(world.assets[Game], current_location(world), page)
    if len(pages) >= MAX_PAGES:
        raise HudError(f"{MAX_PAGES} balloons are waiting. Add more once these are dismissed.")
    pages.append(page)
    close_panel(world.single(Inventory))


def player_face(world: World) -> str | None:
    return FACE if try_sheet(world.assets[Game], current_location(world), FACE) else None


def check_page(game: Game, location: Location, page: Page) -> None:
    """Raise a HudError unless a page can be shown."""
    most = len(game.style.answers_x) if page.kind == "answers" else 1
    if not 1 <= len(page.texts) <= most:
        raise HudError(f"Give 1 to {most} texts, not {len(page.texts)}.")
    if len(page.moods) != len(page.texts):
        raise HudError(f"Give one mood for each text, not {brief(page.moods)}.")
    if page.last_hovered not in range(len(page.texts)):
        raise HudError(f"There is no answer {brief(page.last_hovered)} to have been hovered.")
    for text, mood in zip(page.texts, page.moods, strict=True):
        checked_text(text, "What a balloon says", MAX_BALLOON_LENGTH)
        if page.face is not None:
            find_picture(game, location, page.face, mood & FACE_OF_MOOD)
    if page.detail is not None:
        find_picture(game, location, page.detail)


def balloons_of(world: World, page: Page) -> dict[int, Balloon]:
    return lay_out(page, world.assets[Game].style, world.assets.font(BALLOON_FONT))


def hover_answer(world: World, page: Page, pointed: int | None) -> None:
    """Mark the answer under the pointer. An only answer is marked wherever that is."""
    balloons = balloons_of(world, page)
    page.hovered = next(iter(balloons)) if len(balloons) == 1 else pointed
    if page.hovered is not None:
        page.last_hovered = page.hovered


def turn_page(world: World, frame: Frame, page: Page, choice: int | None) -> None:
    """Take a page away with one of its texts chosen, and bring up the next."""
    if choice is not None:
        _close(world, frame, page, choice)
        present_page(world, frame)


def choose_answer(world: World, frame: Frame, index: int) -> None:
    """Choose for the player, or raise a HudError if no such answer is offered."""
    present_page(world, frame)
    page = shown_page(world)
    if page is None or page.kind != "answers" or index not in balloons_of(world, page):
        raise HudError(f"No answer {brief(index)} is on offer. Answers are counted from 0.")
    turn_page(world, frame, page, index)


def show_slide(world: World, name: str, until_click: bool) -> None:
    slides, place = world.assets[Game].slides, world.single(Place)
    require_known("slide", name, slides)
    place.slide, place.slide_until_click = name, bool(until_click)
    close_panel(world.single(Inventory))


def dismiss(world: World, frame: Frame) -> bool:
    """Take away the slide, or else a page that asks for no answer. Returns whether one went."""
    present_page(world, frame)
    place, page = world.single(Place), shown_page(world)
    if place.slide is not None:
        name, place.slide = place.slide, None
        frame.emit(PageDismissed("slide", name))
        present_page(world, frame)
        return True
    if page is None or page.kind == "answers":
        return False
    turn_page(world, frame, page, 0)
    return True


def _close(world: World, frame: Frame, page: Page, choice: int) -> None:
    del world.single(Dialogue).pages[0]
    text = page.texts[choice]
    if page.kind == "comment" and text != NULL:
        world.single(Palette).fade_seconds = 0.0
    frame.emit(
        AnswerChosen(choice, text) if page.kind == "answers" else PageDismissed(page.kind, text)
    )
