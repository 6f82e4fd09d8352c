"""The demo's scripts: what a click leads to. They read the `extra` tables of the locations."""

from dataclasses import dataclass
from typing import Any, TypeVar

from ecs_hud.components.adventure.content import Coordinate
from ecs_hud.demos.adventure.walking import PLAYER, Box, Script, Walker
from ecs_hud.ecs.fields import fields_of
from ecs_hud.errors import brief
from ecs_hud.geometry import Point
from ecs_hud.kits.adventure import AdventureHud, AnswerChosen, Figure, SceneClicked
from ecs_hud.persist.codec.decoding import Decoder

T = TypeVar("T")

_SQUAWKING, _GLAD, _DOUBTFUL = 1, 1, 2
#: What the player can say to the parrot, in which mood, and the reply.
_TOPICS = {
    "Where is the key?": (0, "On the table! Mind the teapot!"),
    "Any advice?": (_DOUBTFUL, "Hold the right button. Pockets! Pockets!"),
    "Goodbye.": (_GLAD, None),
}


@dataclass(frozen=True, slots=True)
class _Ground:
    floor: Box | None = None
    blocked: tuple[Box, ...] = ()


@dataclass(frozen=True, slots=True)
class _Use:
    stand: tuple[Coordinate, Coordinate] | None = None
    key: str | None = None
    leads_to: str | None = None
    arrive: tuple[Coordinate, Coordinate] | None = None


class Story:
    """Walks the player to what was clicked, and uses it."""

    def __init__(self, hud: AdventureHud) -> None:
        self._hud = hud
        self._walker = Walker(hud) if PLAYER in hud.game.figures else None

    def click(self, click: SceneClicked) -> Script:
        hud, target = self._hud, click.target
        if target is None:
            yield from self._walk(click.position)
            if click.held in hud.items:
                self._put_down(click.held or "")
        elif target in hud.game.locations[hud.location].zones:
            use = _read_extra(_Use, hud.zone(target).extra, f"Zone {brief(target)}")
            yield from self._walk(use.stand or click.position, facing=click.position)
            self._use_zone(target, use, click.held)
        else:
            yield from self._walk((click.position[0] - 28, click.position[1]), click.position)
            self._talk_to(target, click.held)

    def answer(self, answer: AnswerChosen) -> None:
        if reply := _TOPICS[answer.text][1]:
            self._parrot_says(reply, _SQUAWKING)

    def _walk(self, goal: Point, facing: Point | None = None) -> Script:
        if self._walker is not None:
            hud, (width, height) = self._hud, self._hud.size
            ground = _read_extra(_Ground, hud.game.locations[hud.location].extra, hud.location)
            left, top, right, bottom = ground.floor or (0, height * 2 // 3, width, height)
            floor = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
            yield from self._walker.walk(goal, floor, ground.blocked)
            if facing is not None:
                self._walker.face(facing)

    def _use_zone(self, name: str, use: _Use, held: str | None) -> None:
        hud, zone = self._hud, self._hud.zone(name)
        if zone.locked and held is not None and held == use.key:
            hud.set_zone(name, locked=False, open=True)
            hud.drop_item(held)
        elif zone.kind == "get" and held in (None, "take"):
            if not hud.take(name):
                hud.describe("I cannot carry that.")
        elif zone.open and use.leads_to is not None and held is None:
            hud.enter(use.leads_to)
            if self._walker is not None and use.arrive is not None:
                self._walker.place(use.arrive)
                self._walker.face(use.arrive)
        elif zone.kind == "door" and held in (None, "open"):
            if not hud.use_door(name):
                hud.describe("Locked. I need a key in my hand.")
        elif held not in (None, "examine"):
            hud.describe("That would not do.")
        elif not hud.examine(name):
            hud.describe("Nothing remarkable.")
        hud.held = None

    def _put_down(self, item: str) -> None:
        hud = self._hud
        if item not in hud.game.sheets or self._walker is None:
            hud.describe("I had better hold on to that.")
            hud.held = None
            return
        (x, y), (height, _) = self._walker.feet, hud.game.sheets[item][0].shape
        hud.put(Figure(item), (x + 12, y - height), masked=True)
        hud.drop_item(item)

    def _talk_to(self, name: str, held: str | None) -> None:
        hud, figure = self._hud, self._hud.figure(name)
        if held not in (None, "speak"):
            hud.describe(f"{figure.label} would rather be left in peace.")
        elif figure.sheet == "parrot":
            self._parrot_says("Awk! Who goes there?", 0)
        else:
            hud.describe(f"{figure.label} has nothing to say tonight.")
        hud.held = None

    def _parrot_says(self, text: str, mood: int) -> None:
        self._hud.say(text, "parrot_face", mood)
        self._hud.ask(list(_TOPICS), [mood for mood, _ in _TOPICS.values()])


def _read_extra(kind: type[T], extra: dict[str, Any], where: str) -> T:
    """The keys that the demo knows. Others belong to another host."""
    known = {key: extra[key] for key in fields_of(kind) if key in extra}
    return Decoder().record(kind, known, f"{where}: extra")
