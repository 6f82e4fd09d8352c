from dataclasses import dataclass

import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Panel, Text, Transform, Visibility
from ecs_hud.testing import shown
from tests.persist.layouts.writing import write

STYLES = """
    [styles.label]
    anchor = {x = 5, y = 6}
    text = {font = "pixel", color = "gold"}
    bind."text.text" = "player.health"
    [styles.boxed]
    like = "label"
    panel.color = "navy"
    [styles.red]
    text.color = "red"
"""


def test_an_element_gives_only_what_differs_from_its_styles(hud, mod):
    mod(f"""{STYLES}
        [elements]
        one = {{like = "label", anchor.y = 20}}
        two = {{like = ["boxed", "red"], bind."text.text" = "player.armor"}}
        three = {{like = "boxed", panel = false}}
    """)
    hud.step()

    assert (hud["one"][Anchor], hud["two"][Anchor]) == (Anchor(5, 20), Anchor(5, 6))
    assert hud["one"][Text] == Text("40", "pixel", "gold")
    assert hud["two"][Text] == Text("70", "pixel", "red")
    assert [Panel in hud[name] for name in ("one", "two", "three")] == [False, True, False]
    assert "label" not in hud


def test_a_templates_part_takes_a_style(hud, mod):
    mod(f"""{STYLES}
        [elements]
        row.repeat = {{over = "range(2)", template = "cell"}}
        [templates]
        cell.text = {{like = "label", bind."text.text" = "item"}}
    """)
    hud.step()

    assert hud["row/1/text"][Text] == Text("1", "pixel", "gold")


def test_editing_a_style_changes_its_elements(hud, mod):
    for color in "gold", "lime":
        mod(STYLES.replace("gold", color) + '[elements.one]\nlike = "label"')
        assert hud["one"][Text].color == color


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('elements.a.like = "lable"', r"elements\.a\.like: .*'lable'.*'label'"),
        ("elements.a.like = 3", r"elements\.a\.like: expected a style's name"),
        ('styles.a.like = "a"', r"styles\.a\.like: .*'a'"),
        ('styles.a.text.font = "no"\nelements.b.like = "a"', r"styles\.a\.text\.font: .*'no'"),
    ],
)
def test_a_refusal_names_the_place_of_the_fault(tmp_path, text, message):
    with pytest.raises(HudError, match=message):
        Hud.from_layout(write(tmp_path, f"styles.label.text = {{}}\n{text}"))


def test_a_small_file_cannot_grow_large_by_its_styles(tmp_path):
    uses = "".join(f'elements.e{number}.like = "long"\n' for number in range(300))
    with pytest.raises(HudError, match="taken from styles"):
        Hud.from_layout(write(tmp_path, f'styles.long.text.text = "{"x" * 9000}"\n{uses}'))


def test_a_users_own_like_keeps_its_name(tmp_path):
    @dataclass
    class Like:
        count: int = 0

    hud = Hud.from_layout(write(tmp_path, "elements.a.like.count = 3"), register=[Like])
    assert hud["a"][Like] == Like(3)


def test_a_binding_or_a_tween_brings_a_component_that_shows_nothing(hud, mod, player):
    mod("""
        [elements.note]
        text.text = "hi"
        tween = {to = {"transform.angle" = 90}, seconds = 1}
        bind = {"visibility.shown" = "player.alive", "anchor.x" = "player.armor"}
    """)
    hud.step()
    assert "note" not in shown(hud)

    player["alive"] = True
    hud.update(1)
    assert (hud["note"][Anchor].x, hud["note"][Transform].angle) == (70, 90)

    mod('elements.note.text.text = "hi"')
    assert Visibility not in hud["note"]


def test_a_binding_brings_no_drawable(mod):
    with pytest.raises(HudError, match=r"unknown field 'gauge\.value'"):
        mod('elements.health.bind."gauge.value" = "player.health"')
