import copy

import pygame
import pytest
from pygame.event import Event

from ecs_hud import HudError

E_DOWN = Event(pygame.KEYDOWN, key=pygame.K_e, scancode=pygame.KSCAN_E)
E_UP = Event(pygame.KEYUP, key=pygame.K_e, scancode=pygame.KSCAN_E)


@pytest.fixture
def feed(hud):
    """Hands the HUD some events, and returns the input that the next frame sees."""
    seen = []
    hud.systems.add(lambda world, frame: seen.append(copy.deepcopy(frame.input)))
    hud.controls.bind("use", "e", "mouse_left", "joy_1")

    def feed(*events):
        for event in events:
            hud.handle_event(event)
        hud.step()
        return seen[-1]

    return feed


def test_taps_between_frames_all_count_and_only_once(feed):
    state = feed(E_DOWN, E_UP, E_DOWN, E_UP)
    assert (state.down("use"), state.presses("use"), state.held) == (True, 2, set())
    assert not feed().down("use")


def test_key_repeats_are_ignored(feed):
    assert feed(E_DOWN, E_DOWN).presses("use") == 1
    state = feed(E_DOWN)
    assert (state.held, state.pressed) == ({"use"}, set())


def test_an_action_is_held_until_its_last_control_is_let_go(feed):
    feed(E_DOWN, Event(pygame.JOYBUTTONDOWN, button=0))
    assert feed(E_UP).held == {"use"}
    assert feed(Event(pygame.JOYBUTTONUP, button=0)).released == {"use"}


@pytest.mark.parametrize(
    "event",
    [Event(pygame.WINDOWFOCUSLOST), Event(pygame.ACTIVEEVENT, gain=0, state=pygame.APPINPUTFOCUS)],
)
def test_losing_focus_releases_everything(hud, feed, event):
    hud.press("other")
    assert feed(E_DOWN).held == {"use", "other"}
    assert feed(event).held == set()
    assert feed(E_DOWN).pressed == {"use"}


def test_a_control_is_a_place_on_the_keyboard(feed):
    dvorak_period = Event(pygame.KEYDOWN, key=pygame.K_PERIOD, scancode=pygame.KSCAN_E)
    assert feed(dvorak_period).pressed == {"use"}


@pytest.mark.parametrize(
    ("control", "key"),
    [
        ("e", pygame.K_e),
        ("1", pygame.K_1),
        ("f8", pygame.K_F8),
        ("lctrl", pygame.K_LCTRL),
        ("return", pygame.K_RETURN),
        ("kp_enter", pygame.K_KP_ENTER),
        ("kp_4", pygame.K_KP4),
        ("grave", pygame.K_BACKQUOTE),
        ("leftbracket", pygame.K_LEFTBRACKET),
    ],
)
def test_an_event_with_no_scan_code_goes_by_its_key(hud, feed, control, key):
    hud.controls.bind("other", control)
    assert "other" in feed(Event(pygame.KEYDOWN, key=key)).pressed


def test_alt_tab_is_not_tab(hud, feed):
    hud.controls.bind("map", "tab")
    assert not feed(Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_LALT)).pressed
    assert feed(Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)).pressed == {"map"}


def test_a_release_belongs_to_whoever_had_the_press(hud):
    hud.controls.bind("use", "e")
    assert not hud.handle_event(E_DOWN)
    hud.controls.bind("use", owned=True)
    claims = [hud.handle_event(event) for event in (E_UP, E_DOWN, E_UP, Event(pygame.QUIT))]
    assert claims == [False, True, True, False]


def test_a_click_remembers_where_it_was_in_virtual_pixels(hud, feed):
    hud.resize((1280, 960))
    state = feed(
        Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(101, 40)),
        Event(pygame.MOUSEMOTION, pos=(600, 600)),
    )
    assert (state.strokes[0].pointer, state.pointer) == ((50, 20), (300, 300))
    assert feed(Event(pygame.WINDOWLEAVE)).pointer is None


def test_a_trembling_stick_does_not_let_go_of_the_hat(hud, feed):
    hud.controls.bind("up", "joy_up")
    hat, stick = pygame.JOYHATMOTION, pygame.JOYAXISMOTION
    assert feed(Event(hat, value=(0, 1)), Event(stick, axis=1, value=0.02)).held == {"up"}
    assert feed(Event(hat, value=(0, 0))).held == set()
    assert feed(Event(stick, axis=1, value=-0.9)).held == {"up"}


def test_typed_text_lasts_one_frame(feed):
    assert feed(Event(pygame.TEXTINPUT, text="é"), Event(pygame.TEXTINPUT, text="a")).typed == "éa"
    assert feed().typed == ""


def test_a_flood_of_input_is_bounded(feed):
    assert len(feed(*[E_DOWN, E_UP] * 1000).strokes) == 256


def test_unbinding_lets_go(hud, feed):
    feed(E_DOWN)
    hud.controls.unbind("use")
    assert feed(E_UP, E_DOWN).held == set()
    assert hud.controls.bound_to("use") == []


def test_unknown_names_suggest_the_nearest(hud):
    with pytest.raises(HudError, match="Did you mean 'space'"):
        hud.controls.bind("jump", "spacebar")
    hud.controls.bind("jump", "space")
    hud.controls.strict = True
    with pytest.raises(HudError, match="Did you mean 'jump'"):
        hud.press("jmup")


def test_the_pointer_is_also_given_in_output_pixels(hud, feed):
    hud.resize((1280, 960))
    state = feed(
        Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(101, 40)),
        Event(pygame.MOUSEMOTION, pos=(600, 601)),
    )
    assert (state.strokes[0].output_pointer, state.output_pointer) == ((101, 40), (600, 601))
    hud.hover((10, 20))
    assert feed().output_pointer == (20, 40)
    assert feed(Event(pygame.WINDOWLEAVE)).output_pointer is None


def test_the_stock_controls_keys_give_nothing_while_there_is_no_control(hud, feed):
    events = [
        Event(pygame.KEYDOWN, key=pygame.K_DOWN),
        Event(pygame.KEYDOWN, key=pygame.K_TAB),
        Event(pygame.MOUSEWHEEL, x=0, y=1),
        Event(pygame.JOYBUTTONDOWN, button=1),
    ]
    assert not any(hud.handle_event(event) for event in events)
    assert feed().strokes == []


def test_a_programs_own_action_may_have_a_stock_name(hud, feed):
    hud.controls.bind("ui_up", "w")
    assert feed(Event(pygame.KEYDOWN, key=pygame.K_w)).held == {"ui_up"}
