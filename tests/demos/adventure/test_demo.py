import numpy as np
import pygame
from PIL import Image

from ecs_hud.cli.adventure import make_demo
from ecs_hud.demos.adventure.walking import find_path
from ecs_hud.kits.adventure import PageDismissed


def mouse_click(demo, position):
    """With pygame's events, on an output of twice the virtual size; then let the script end."""
    demo.hud.resize((640, 400))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        demo.handle_event(pygame.Event(kind, button=1, pos=(2 * position[0], 2 * position[1])))
    for _ in range(50):
        demo.update(0.1)


def test_the_tour_examines_talks_takes_unlocks_and_puts_down():
    demo, heard, carried = make_demo(None), [], set()
    demo.hud.subscribe(heard.append)
    stills = 0
    for is_best in demo.tour():
        demo.update(1 / 60)
        stills += is_best
        carried.update(demo.hud.items)
    kinds = [event.kind for event in heard if isinstance(event, PageDismissed)]
    assert kinds == ["slide", "comment", "description", "speech", "comment"]
    assert (stills, carried, demo.hud.items) == (1, {"key", "geranium"}, ())
    floor = np.s_[160:190, 190:230]
    assert (demo.hud.aux[floor] != demo.hud.game.locations["observatory"].background[floor]).any()


def test_the_player_walks_behind_and_before_the_table_and_finds_the_door_locked():
    demo, tabletop = make_demo(None), np.s_[132:140, 156:164]
    hud = demo.hud
    mouse_click(demo, (5, 5))
    mouse_click(demo, (5, 5))
    hidden = []
    for goal in ((160, 152), (160, 178)):
        mouse_click(demo, goal)
        assert hud.area_of("player").contains((160, 136))
        hidden.append(np.array_equal(hud.back[tabletop], hud.aux[tabletop]))
    assert hidden == [True, False]
    mouse_click(demo, (278, 96))
    assert (hud.zone("door").open, hud.play_stopped) == (False, True)


def test_a_room_of_ones_own_can_be_walked_in(tmp_path):
    Image.new("RGB", (320, 200)).save(tmp_path / "cave.png")
    (tmp_path / "cave.location.toml").write_text('background = "cave.png"')
    demo = make_demo(tmp_path)
    assert any(demo.tour())
    mouse_click(demo, (200, 180))
    assert demo.hud.area_of("player").contains((200, 170))


def test_a_path_goes_round_an_obstacle():
    path = find_path((0, 0), (40, 0), (0, 0, 40, 40), [(10, 0, 30, 20)], 4)
    assert path[-1] == (40, 0)
    assert max(y for _, y in path) > 20
