"""A layout with no game behind it: its samples, and what it says is meant."""

import pytest

from ecs_hud import Hud, HudWarning, find_faults
from ecs_hud.cli.layout_check import LayoutCheck, check_layout
from ecs_hud.cli.layout_demo import LayoutDemo, kit_for, lay_over

PARTY = """version = 2
screen.size = [320, 200]
samples.game = {party = [{name = "Ada"}, {name = "Bo"}], top = 8}
elements.party.anchor = {x = 8}
elements.party.bind."anchor.y" = "game.top"
elements.party.repeat = {over = "game.party", template = "member"}
[templates.member.name]
anchor = {}
text = {font = "pixel"}
bind = {"text.text" = "item.name", "anchor.y" = "index * 10"}
"""


@pytest.fixture
def write(tmp_path):
    def write(text, name="hud.toml"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def rows(hud):
    hud.update(0)
    return [(entry.text, entry.y) for entry in hud.display_list]


def test_the_demo_shows_the_samples_and_follows_edits_to_them(write):
    demo, path = LayoutDemo(), write(PARTY)
    assert kit_for([path]) is None
    lay_over(demo.hud, [path], watch=True)
    assert rows(demo.hud) == [("Ada", 8), ("Bo", 18)]
    write(PARTY.replace("Ada", "Adelaide"))
    assert demo.hud.reload_layouts()
    assert rows(demo.hud) == [("Adelaide", 8), ("Bo", 18)]


def test_a_mod_changes_only_the_samples_that_it_gives(write):
    hud = Hud.from_layout(write(PARTY), write("version = 2\nsamples.game.top = 50", "mod.toml"))
    hud.bind_samples()
    assert rows(hud) == [("Ada", 50), ("Bo", 60)]


def test_a_game_never_sees_samples_unasked(write):
    with pytest.warns(HudWarning, match="game"):
        assert rows(Hud.from_layout(write(PARTY))) == []


@pytest.mark.parametrize("is_bound_first", [True, False])
def test_the_games_own_source_wins_over_a_sample(write, is_bound_first):
    hud = Hud.from_layout(write(PARTY), watch=True)
    steps = [lambda: hud.bind("game", {"party": [{"name": "Cy"}], "top": 1}), hud.bind_samples]
    for step in steps if is_bound_first else reversed(steps):
        step()
    write(PARTY.replace("Ada", "Adelaide"))
    assert hud.reload_layouts()
    assert rows(hud) == [("Cy", 1)]


def test_check_tries_the_samples(write):
    assert check_layout(write(PARTY), LayoutCheck()).faults == []
    (fault,) = check_layout(write(PARTY.replace("Bo", "Bo" * 30)), LayoutCheck()).faults
    assert "'party/1/name' is clipped by the right" in fault


def test_check_notes_a_binding_that_the_samples_leave_with_no_value(write):
    (note,) = check_layout(write(PARTY.replace("game.top", "game.tpo")), LayoutCheck()).notes
    assert "'game.tpo' of 'party' has no value" in note


def test_a_sample_stands_in_for_a_function_that_the_game_would_offer(write):
    text = PARTY.replace('"item.name"', '"rank(item)"').replace(
        "samples.game", "samples.rank = 'A'\nsamples.game"
    )
    lay_over(hud := Hud(), [write(text)])
    hud.step()
    assert [entry.text for entry in hud.display_list] == ["A", "A"]


def test_a_mod_of_a_kits_template_is_laid_over_that_kit(write):
    assert kit_for([write("version = 2\ntemplates.topic.line.anchor.x = 5")]) == "redguard"


CROSSED = """version = 2
elements.group.anchor = {x = -9, y = 50}
elements.a = {anchor.parent = "group", text.text = "One line"}
elements.b = {anchor = {x = 9, y = 50}, text.text = "Another"}
elements.cut = {anchor.y = 99, text.text = "Long", clip = {x = 0, y = 0, width = 9, height = 200}}
"""


@pytest.mark.parametrize(
    ("marks", "left"),
    [
        ("", "clipped:a overlap:a,b clipped:cut"),
        ("elements.group.intended.clipped = true", "overlap:a,b clipped:cut"),
        ("elements.cut.intended.clipped = true", "clipped:a overlap:a,b"),
        ("elements.group.intended.overlap = true", "clipped:a clipped:cut"),
        ('elements.b.intended.overlap = ["group"]', "clipped:a clipped:cut"),
        ('elements.b.intended.overlap = ["cut"]', "clipped:a overlap:a,b clipped:cut"),
    ],
)
def test_an_overlap_or_a_clip_can_be_marked_as_meant(write, marks, left):
    hud = Hud.from_layout(write(CROSSED), write(f"version = 2\n{marks}", "marks.toml"))
    found = [f"{fault.kind}:{','.join(fault.names)}" for fault in find_faults(hud)]
    assert found == left.split()
