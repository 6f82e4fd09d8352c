"""Finds references that lead nowhere. A room with one can still be played."""

from collections.abc import Collection, Iterator

from ecs_hud.components.explore.environment import Block, Environment, Room
from ecs_hud.components.explore.functions import Exit, Nothing, Sign, Spawn, Switch
from ecs_hud.components.explore.lamps import LEADER
from ecs_hud.components.explore.pieces import FRAMES_PER_SET, Character, Prop
from ecs_hud.errors import brief


def audit(environment: Environment, unread: Collection[int] = ()) -> list[str]:
    """Each fault, with its file, its place and how to mend it.

    Args:
        unread: rooms that exist but could not be read. An exit to one is not blamed for that.
    """
    faults = [f"{environment.file}: {fault}" for fault in _Auditor(environment).main_file()]
    for room in environment.rooms.values():
        found = _Auditor(environment, room, unread).room_file(room)
        faults += [f"{room.file}: {fault}" for fault in found]
    return list(dict.fromkeys(faults))


class _Auditor:
    """Follows the references of one file: a room's, or with no room, the main one's."""

    def __init__(
        self, environment: Environment, room: Room | None = None, unread: Collection[int] = ()
    ) -> None:
        self._unread = unread
        self._environment = environment
        self._strings = environment.strings | (room.strings if room else {})
        blocks = (block for entry in (room.legend if room else ()) for block in entry.states)
        self._groups = {block.group for block in blocks} - {0}

    def main_file(self) -> Iterator[str]:
        environment = self._environment
        for model, hero in environment.heroes.items():
            yield from self._character(hero, "heroes", environment.settings.heroes, f"hero.{model}")
        for model, prop in environment.object_models.items():
            yield from self._prop(prop, f"object.{model}")

    def room_file(self, room: Room) -> Iterator[str]:
        yield from self._string(room.description, "description")
        for entry in room.legend:
            where = f"legend.{brief(entry.symbol)}"
            first = list(self._block(entry.states[0], room, where))
            yield from first
            for fault in self._block(entry.states[1], room, where):
                if fault not in first:
                    yield fault.replace(where, f"{where}.flipped", 1)
        for prop in room.objects:
            yield from self._prop(prop, f"object[{prop.slot}]")
        for npc in room.npcs:
            yield from self._character(npc, "sprites", room.sprites, f"npc[{npc.slot}]")
        pieces = (*self._environment.heroes.values(), *room.objects, *room.npcs)
        names = {None, LEADER, *(piece.name for piece in pieces)}
        for name, lamp in (self._environment.lamps | room.lamps).items():
            if lamp.locked not in names:
                yield (
                    f"{name} is locked to {brief(lamp.locked)}, which is not in this room. "
                    'Name a piece, such as "npc/0", or "leader".'
                )

    def _block(self, block: Block, room: Room, where: str) -> Iterator[str]:
        if block.level or not isinstance(block.function, Nothing):
            yield from self._image(block.image, "tiles", room.tiles, f"{where}.image")
        if block.level:
            yield from self._image(block.top, "tiles", room.tiles, f"{where}.top")
        yield from self._string(block.description, f"{where}.description")
        where = f"{where}.function"
        match block.function:
            case Exit() as way_out if way_out.room not in self._unread:
                yield from self._exit(way_out, room, where)
            case Switch(group) if group not in self._groups:
                yield (
                    f"{where}: no block on the map is in the switch's group, {group}. "
                    "Give it and its targets the same group, from 1 to 255."
                )
            case Sign(string):
                yield from self._string(string, where)
            case Spawn() as spawn:
                yield from self._spawn(spawn, room, where)

    def _exit(self, way_out: Exit, room: Room, where: str) -> Iterator[str]:
        target = self._environment.rooms.get(way_out.room or room.number)
        x, y = way_out.to
        if target is None:
            yield (
                f"{where}: the exit leads to room {way_out.room}, and there is none. "
                f"Add {way_out.room:03}.toml, or name another room."
            )
        elif not target.contains(way_out.to):
            yield f"{where}: the exit leads to {x, y}, outside room {target.number}. Change `to`."
        elif all(
            block.level or isinstance(block.function, Nothing)
            for block in target.legend[target.grid[y, x]].states
        ):
            yield (
                f"{where}: the exit leads to {x, y} of room {target.number}, "
                "which is a wall or a void. Change `to`."
            )

    def _spawn(self, spawn: Spawn, room: Room, where: str) -> Iterator[str]:
        environment = self._environment
        models = {
            "hero": environment.heroes.keys(),
            "npc": environment.npc_models.keys(),
            "object": environment.object_models.keys(),
        }
        if spawn.what != "empty" and spawn.model not in models[spawn.what]:
            yield (
                f"{where}: there is no such model to spawn. "
                f"Add [{spawn.what}.{spawn.model}] to the main file."
            )
        elif spawn.what == "npc":
            npc = environment.npc_models[spawn.model]
            yield from self._character(npc, "sprites", room.sprites, where)

    def _prop(self, prop: Prop, where: str) -> Iterator[str]:
        yield from self._image(prop.image, "objects", self._environment.settings.objects, where)
        if prop.description is not None and prop.description not in self._environment.strings:
            yield (
                f"{where}: there is no global string {prop.description}. "
                "Objects travel, so add it under [strings] in the main file."
            )

    def _character(self, character: Character, key: str, sheet: str, where: str) -> Iterator[str]:
        last = (character.image_set + 1) * FRAMES_PER_SET - 1
        yield from self._image(last, key, sheet, f"{where}.image_set")
        yield from self._string(character.description, where)

    def _image(self, frame: int, key: str, sheet: str, where: str) -> Iterator[str]:
        count = len(self._environment.sheets[sheet])
        if not sheet:
            yield f'no picture is named for its {key}. Add {key} = "{key}.png" to its settings.'
        elif not count:
            yield f"the picture {brief(sheet)} is missing. Add it, or mend `{key}`."
        elif frame >= count:
            yield (
                f"{where} needs image {frame}, but {brief(sheet)} has 0 to {count - 1}. "
                "Draw it, or choose another."
            )

    def _string(self, number: int | None, where: str) -> Iterator[str]:
        if number is not None and number not in self._strings:
            yield f"{where}: there is no string {number}. Add it under [strings]."
