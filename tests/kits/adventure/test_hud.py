import contextlib
import subprocess
import sys

import numpy as np
import pygame
import pytest

from ecs_hud import HudError, Rect
from ecs_hud.components import Hidden
from ecs_hud.kits.adventure import AdventureHud, ColorCycle, Figure, Style, Zone
from ecs_hud.testing import picture
from tests.kits.adventure.games import GROUND, flat, hud_of, point, room

KEY = Zone((10, 10, 20, 30), "get", "key", "block")


def test_each_buffer_has_its_role():
    hud = hud_of(zones={"key": KEY}, figures={"ann": Figure("block", 50, 50, frame=1)})
    hud.say("Hello")
    hud.step()
    spots = ((15, 15), (55, 55), (12, 142))  # The patch, the figure, the balloon.
    found = [[buffer[spot] for spot in spots] for buffer in (hud.aux, hud.back, hud.front)]
    assert found == [[5, GROUND, GROUND], [5, 6, GROUND], [5, 6, 1]]
    assert not hud.front.flags.writeable


def test_only_what_changed_is_redrawn_and_sent_on():
    hud = hud_of(figures={"ann": Figure("block", 50, 50), "bob": Figure("block", 200, 50)})
    hud.step()
    hud.overlay()
    hud.step()
    assert hud.redrawn == ()
    hud.move_figure("ann", (53, 50))
    hud.step()
    assert hud.redrawn == (Rect(50, 50, 13, 20),)
    assert [tuple(rect) for rect in hud.overlay().changed] == [(50, 50, 13, 20)]
    hud.put("ann", (100, 120))
    hud.step()
    assert hud.redrawn == (Rect(100, 120, 10, 20),)


def test_front_reaches_the_screen_through_the_viewport():
    screen = picture(hud_of(), (800, 400), background=(1, 2, 3))
    assert screen[200, [79, 80, 719, 720]].tolist() == [[1, 2, 3], *[[73, 182, 255]] * 2, [1, 2, 3]]


def test_the_hud_owns_the_left_button_only_while_frozen():
    hud = hud_of()

    def owns(button):
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [hud.handle_event(pygame.Event(kind, button=button, pos=(5, 5))) for kind in kinds]

    assert (owns(1), owns(3)) == ([False, False], [True, True])
    hud.say("Wait")
    assert owns(1) == [True, True]


def test_explain_gives_the_rule_for_each_kind_of_element():
    figures = {
        "ann": Figure("block", 50, 150),
        "away": Figure("block", -10, 0),
        "behind": Figure("block", 50, 50),
        "off": Figure("block", shown=False),
    }
    zones = {"key": KEY, "coin": Zone((0, 0, 9, 9), removed=True), "self": Zone((-2, 0, 0, 0))}
    hud = hud_of(zones=zones, figures=figures, depth=flat(1, 320, 200), layers=(100, 140, 180))
    hud.add_location("yard", room(zones={"well": Zone((0, 0, 9, 9))}))
    point(hud, (200, 100))
    assert {
        name: hud.explain(name) for name in ("key", "ann", "front", "pointer")
    } == dict.fromkeys(("key", "ann", "front", "pointer"), "shown")
    for name, reason in {
        "coin": "taken or removed",
        "self": "no place on screen",
        "well": "in the location 'yard'",
        "away": "outside the screen",
        "behind": "behind the scenery",
        "off": "not shown",
        "label": "nothing with a label",
        "inventory": "right button is not held",
        "balloon": "nothing is being said",
    }.items():
        assert hud.explain(name).startswith("hidden: ")
        assert reason in hud.explain(name)
    hud.say("Hello")
    hud.step()
    assert hud.explain("balloon") == "shown"
    assert hud.explain("label") == "hidden: a balloon is up"
    assert hud.explain("answer_2") == "hidden: it is no part of the speech on screen"
    hud.show_slide("menu")
    hud.step()
    assert {hud.explain(name) for name in ("key", "ann", "balloon")} == {
        "hidden: a slide covers the scene"
    }


def test_a_hidden_element_is_not_painted():
    hud = hud_of(figures={"ann": Figure("block")})
    hud.world.add_component(hud["ann"], Hidden())
    hud.step()
    assert (hud.front == GROUND).all()


def test_zones_are_as_they_were_left_and_only_the_hosts_figures_come_along():
    hud = hud_of(zones={"key": KEY}, figures={"ann": Figure("block")})
    hud.add_location("yard", room(zones={"key": KEY}))
    hud.add_figure("dog", Figure("block", 100, 100))
    hud.take("key")
    hud.enter("yard")
    assert (hud.zone("key").removed, "ann" in hud, "dog" in hud) == (False, False, True)
    hud.enter("hall")
    assert (hud.zone("key").removed, "ann" in hud) == (True, True)


def test_a_location_that_cannot_be_entered_changes_nothing():
    hud = hud_of(zones={"key": KEY}, sheets={"local": [flat(1, 2, 2)]})
    hud.add_location("yard", room())
    hud.add_figure("dog", Figure("local"))
    before = hud.snapshot()
    with pytest.raises(HudError, match="Figure 'dog': unknown sheet 'local'"):
        hud.enter("yard")
    assert hud.snapshot() == before


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"depth": flat(0, 320, 100)}, "depth mask is 320x100. Make it 320x200"),
        ({"depth": flat(4, 320, 200)}, "depth mask holds the value 4"),
        ({"background": flat(32, 320, 200)}, "background holds the value 32"),
        ({"background": np.zeros((200, 320))}, "array of uint8"),
        ({"palette": flat(64, 3, 32)}, "palette holds the value 64"),
        (
            {"zones": {"gate": Zone((0, 0, 5, 5), "door", sheet="head")}},
            "'gate'.*'head' has no frame 1",
        ),
        ({"zones": {"kee": Zone((0, 0, 5, 5), "get")}}, "unknown item 'kee'. Did you mean 'key'"),
        ({"zones": {"label": Zone((0, 0, 5, 5))}}, "name 'label'"),
        ({"zones": {"gap": Zone((9, 0, 5, 5))}}, "'gap': Its limits are inside out"),
        ({"zones": {"gap": Zone("wide")}}, "'gap': zone.limits: expected a list of 4"),
        ({"zones": ["key"]}, "zones must be a dict"),
        ({"figures": {"ann": Figure("block", frame=2)}}, "'ann'.*'block' has no frame 2"),
        ({"cycles": (ColorCycle(30, 32, 1),)}, r"cycles\[0\] runs from 30 to 32"),
        ({"layers": (1, 2)}, "layers: expected a list of 3"),
    ],
)
def test_a_faulty_location_is_refused_by_name(fields, message):
    with pytest.raises(HudError, match=f"Location 'hall': .*{message}"):
        hud_of(**fields)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda hud: hud.take("kye"), "unknown zone 'kye'. Did you mean 'key'"),
        (lambda hud: hud.use_door("key"), "'key' is a get zone, not a door zone"),
        (lambda hud: hud.move_figure("ann", (0, 0), 7), "'ann'.*'block' has no frame 7"),
        (lambda hud: hud.move_figure("ann", (float("nan"), 0)), "finite"),
        (lambda hud: hud.move_figure("ann", (1e30, 0)), "at most"),
        (lambda hud: hud.put("bob", (0, 0)), "unknown figure 'bob'"),
        (lambda hud: hud.say("Hi", "guard", 2), "'guard' has no frame 2"),
        (lambda hud: hud.say("x" * 1001), "at most 1,000 characters"),
        (lambda hud: hud.ask(["a"] * 6), "1 to 5 texts"),
        (lambda hud: hud.ask("yes"), "lists of texts"),
        (lambda hud: hud.ask({"yes", "no"}), "lists of texts"),
        (lambda hud: hud.describe("Hm", "nothing"), "unknown sheet 'nothing'"),
        (lambda hud: hud.choose(0), "No answer 0"),
        (lambda hud: hud.enter("hell"), "unknown location 'hell'"),
        (lambda hud: hud.show_slide("manu"), "unknown slide 'manu'"),
        (lambda hud: setattr(hud, "held", "coin"), "carried item 'coin'"),
        (lambda hud: hud.add_location("hall", room()), "present location"),
    ],
)
def test_a_bad_call_is_refused_by_name_and_changes_nothing(call, message):
    hud = hud_of(zones={"key": KEY}, figures={"ann": Figure("block")})
    before = hud.snapshot()
    with pytest.raises(HudError, match=message):
        call(hud)
    assert hud.snapshot() == before


ABSURD = [
    None,
    float("nan"),
    10**400,
    -1,
    "",
    "\0\ud800",
    b"x",
    [],
    {},
    (1e9, 1e9),
    np.zeros(3),
    object(),
]
VALID = {
    "add_figure": ("bob", Figure("block")),
    "add_item": ("key",),
    "add_location": ("yard", room()),
    "area_of": ("label",),
    "ask": (["Yes"], [0]),
    "choose": (0,),
    "comment": ("Hm",),
    "describe": ("Hm", "close_up"),
    "drop_item": ("key",),
    "enter": ("hall",),
    "examine": ("key",),
    "explain": ("key",),
    "from_install": (".",),
    "hover": ((0, 0),),
    "move_figure": ("ann", (0, 0), 0),
    "put": ("ann", (0, 0)),
    "remove_figure": ("ann",),
    "say": ("Hi", "guard", 0),
    "set_zone": ("key",),
    "show_slide": ("menu",),
    "take": ("key",),
    "target_at": ((0, 0),),
}


@pytest.mark.filterwarnings("ignore:The font")
@pytest.mark.parametrize("method", VALID)
def test_any_argument_works_or_is_refused_and_play_goes_on(method):
    hud, valid = hud_of(zones={"key": KEY}, figures={"ann": Figure("block")}), VALID[method]
    for place in range(len(valid)):
        for value in ABSURD:
            with contextlib.suppress(HudError):
                getattr(hud, method)(*valid[:place], value, *valid[place + 1 :])
            hud.step()
            assert hud.front.shape == (200, 320)
            hud.dismiss()


def test_a_bad_field_names_its_figure_and_can_be_mended():
    hud = hud_of(figures={"ann": Figure("block")})
    hud.figure("ann").frame = 9
    with pytest.raises(HudError, match=r"Figure 'ann'.*no frame 9"):
        hud.step()
    hud.figure("ann").frame = 1
    hud.step()
    assert hud.front[0, 0] == 6


def test_the_screen_size_is_only_a_default():
    hud = hud_of(Style(size=(64, 48), speech_at=(0, 0)), background=flat(GROUND, 64, 48))
    hud.say("Far too wide for so small a screen")
    hud.step()
    assert (hud.size, hud.front[1, 1]) == ((64, 48), 1)


def test_a_folder_is_not_a_game():
    with pytest.raises(HudError, match="call from_install"):
        AdventureHud("rooms")


def test_importing_the_kit_loads_no_heavy_library():
    code = "import sys, ecs_hud.kits.adventure; sys.exit(bool({'PIL', 'rich'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
