"""Keeps the party panel's stock widgets in step with the party."""

from ecs_hud.components.drawables import Sprite, Text
from ecs_hud.components.explore.environment import Environment
from ecs_hud.components.explore.party import Message, Party
from ecs_hud.components.explore.pieces import Character
from ecs_hud.components.explore.units import PARTY_SIZE
from ecs_hud.components.placement import Visibility
from ecs_hud.components.widgets import Bar, Number, Panel
from ecs_hud.draw.painters import Space
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import MAIN_OUTPUT, World
from ecs_hud.systems.explore.actions import selected_item
from ecs_hud.systems.explore.messages import find_string
from ecs_hud.systems.explore.picture import missing_image, standing_frame
from ecs_hud.systems.explore.pieces import hero, leader
from ecs_hud.systems.explore.terrain import terrain_of
from ecs_hud.systems.painters.text import measure_text
from ecs_hud.systems.showing import show_if

PANEL = "panel"
MESSAGE = "message"
ITEM_SLOTS = 5
MESSAGE_PADDING = 5
LINE_HEIGHT = 10

_DEAD_OPACITY = 0.35


def show_panel(world: World, frame: Frame) -> None:
    """Show the room's title, the members, the items and the message, if the HUD has a panel."""
    if PANEL not in world:
        return
    world[f"{PANEL}/title"][Text].text = terrain_of(world).room.title
    members, leading = world.single(Party).members, leader(world)
    for place in range(PARTY_SIZE):
        card = f"{PANEL}/member_{place}"
        if show_if(world[card], place < len(members), "the party has nobody in this place"):
            member = hero(world, members[place])
            _show_member(world, card, member)
            show_if(world[f"{card}/leads"], member is leading, "another member leads")
    _show_items(world)
    _show_message(world)


def _show_member(world: World, card: str, member: Character) -> None:
    sheet, image = world.assets[Environment].settings.heroes, standing_frame(member)
    world[card][Visibility].opacity = 1.0 if member.on else _DEAD_OPACITY
    world[f"{card}/portrait"][Sprite].frame = None if missing_image(world, sheet, image) else image
    world[f"{card}/title"][Text].text = member.title
    world[f"{card}/points"][Number].value = member.health
    health = world[f"{card}/health"][Bar]
    health.value, health.maximum = member.health, member.max_health
    world[f"{card}/entropy"][Bar].value = member.entropy


def _show_items(world: World) -> None:
    party, sheet = world.single(Party), world.assets[Environment].settings.objects
    page, chosen = divmod(party.selected % max(1, len(party.items)), ITEM_SLOTS)
    items = party.items[page * ITEM_SLOTS :]
    for place in range(ITEM_SLOTS):
        slot = f"{PANEL}/item_{place}"
        show_if(world[f"{slot}/chosen"], bool(items) and place == chosen, "it is not selected")
        is_drawn = place < len(items) and not missing_image(world, sheet, items[place].image)
        world[f"{slot}/icon"][Sprite].frame = items[place].image if is_drawn else None
    item = selected_item(party)
    world[f"{PANEL}/item_name"][Text].text = find_string(world, item.description) if item else ""


def _show_message(world: World) -> None:
    message, box = world.single(Message), world[MESSAGE]
    if not show_if(box, message.steps_left > 0, "there is nothing to read"):
        return
    text = world[f"{MESSAGE}/text"][Text]
    if text.text != message.text:
        text.text, width = message.text, (box[Panel].size or (0, 0))[0]
        height = measure_text(text, Space(world.assets))[1] + 2 * MESSAGE_PADDING
        box[Panel].size = width, min(height, world.screens[MAIN_OUTPUT][1])
