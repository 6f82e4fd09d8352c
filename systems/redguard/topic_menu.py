"""The dialogue topic menu."""

from collections.abc import Iterable
from itertools import islice

from ecs_hud.components import Text, Visibility
from ecs_hud.components.redguard import BiosClock, PlayerSeen, Topic, TopicMenu
from ecs_hud.components.redguard.events import TopicChosen
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.systems.redguard.player import catch_up
from ecs_hud.systems.redguard.tables import Tables
from ecs_hud.systems.redguard.text import set_string, set_style
from ecs_hud.systems.showing import numbered, show_if, show_unless


def open_menu(world: World, frame: Frame, topics: Iterable[Topic]) -> None:
    """Show these topics, with the highlight on the text that last had it."""
    capacity = frame.assets[Tables].menu_capacity
    listed = list(islice(topics, capacity)) if isinstance(topics, Iterable) else []
    if not listed or not all(isinstance(topic, Topic) for topic in listed):
        raise HudError(f"A menu is one or more Topic(label, value), not {brief(listed or topics)}.")
    texts = [frame.assets.strings[topic.label] for topic in listed]
    catch_up(world)
    menu = world.single(TopicMenu)
    again = [index for index, text in enumerate(texts) if text == menu.remembered]
    menu.topics, menu.highlight = listed, again[-1] if again else 0
    menu.is_open, menu.armed, menu.repeating, menu.delay = True, False, False, 0
    menu.earlier_presses = frame.input.presses("use")


def menu_is_open(world: World) -> bool:
    return any(menu.is_open for _, menu in world.get_component(TopicMenu))


def run_topic_menu(world: World, frame: Frame) -> None:
    """Move the highlight, commit it when `use` is released, and show the entries."""
    for _, (menu, visibility) in world.get_components(TopicMenu, Visibility):
        if menu.is_open and not frame.paused:
            _step(menu, frame, world.single(BiosClock).now)
        if not menu.is_open:
            show_unless(visibility, "the topic menu is closed")
        elif show_unless(visibility, world.single(PlayerSeen).covered):
            _show_lines(world, frame, menu)


def _step(menu: TopicMenu, frame: Frame, now: int) -> None:
    keys = frame.input
    direction = -1 if keys.down("up") else 1 if keys.down("down") else 0
    if not direction or not keys.pressed.isdisjoint(("up", "down")):
        menu.repeating, menu.delay = False, 0
    elif menu.delay > 0 and now != menu.last:
        if frame.ticks > 0:
            menu.delay = max(0, menu.delay - (now - menu.last))
    else:
        menu.last = now

    # The press that opened the menu may still be held, and must not commit it.
    is_pressed, menu.earlier_presses = keys.presses("use") > menu.earlier_presses, 0
    if is_pressed or (menu.armed and "use" in keys.held):
        menu.armed = True
    elif menu.armed:
        menu.armed = menu.is_open = False
        chosen = menu.topics[menu.highlight]
        frame.emit(TopicChosen(chosen.label, chosen.value))
    elif direction:
        if not menu.repeating or menu.delay == 0:
            menu.highlight = (menu.highlight + direction) % len(menu.topics)
            menu.last, menu.delay = now, max(1, frame.assets[Tables].menu_delay)
        menu.repeating = True


def _show_lines(world: World, frame: Frame, menu: TopicMenu) -> None:
    tables = frame.assets[Tables]
    menu.remembered = frame.assets.strings.get(menu.topics[menu.highlight].label)
    for index, line in enumerate(numbered(world, "topic")):
        if show_if(line, index < len(menu.topics), "the menu has fewer topics"):
            topic = menu.topics[index]
            style = tables.used_style if topic.used else tables.normal_style
            set_string(line[Text], frame.assets, topic.label)
            set_style(line[Text], tables.selected_style if index == menu.highlight else style)
            line[Text].announce = index == menu.highlight
