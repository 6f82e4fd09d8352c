"""A save holds play. The program, its layouts and its mods supply the rest."""

import gc
import tracemalloc
import weakref
from dataclasses import dataclass
from pathlib import Path

import pytest

from ecs_hud import Hud, HudWarning
from ecs_hud.components import (
    Anchor,
    Bar,
    BarTrail,
    Bind,
    Fade,
    Number,
    Panel,
    Text,
    Timer,
    Toasts,
    Transform,
    Tween,
    Typewriter,
    Visibility,
)
from ecs_hud.testing import shown
from tests.persist.layouts.writing import write
from tests.persist.saves.test_saves import Badge, Radar


@dataclass
class Life:
    most: int = 100
    left: int = 100


def program(**elements):
    hud = Hud()
    for name, parts in elements.items():
        hud.spawn(name, *parts)
    return hud


def run(hud, seconds=1 / 60):
    hud.update(seconds)
    return hud


def loaded(hud, other):
    hud.restore(other.snapshot())
    return run(hud)


def texts(hud):
    return [entry.text for entry in hud.display_list if entry.text is not None]


def test_an_old_save_does_not_undo_a_new_program():
    def release(key, x, **labels):
        health = Anchor(x, 10), Bar(), Bind({"bar.value": f"player.{key}"})
        hud = program(health=health, score=[Number()], **labels)
        hud.bind("player", {key: 5})
        return run(hud)

    old = release("hp", 10, beta=[Text("BETA")], note=[Text("!")], version=[Text("0.9")])
    old["score"][Number].value = 900
    with pytest.warns(HudWarning, match="'beta', 'note'") as caught:
        new = loaded(release("health", 200, version=[Text("1.0")]), old)

    assert len(caught) == 1
    assert (shown(new)["health"].x, shown(new)["health"].value) == (200, 5)
    assert texts(new) == ["900", "1.0"]


def test_a_field_that_the_saved_play_left_alone_returns_to_its_set_up():
    hud = run(program(a=[Anchor(1, 2)]))
    save = hud.snapshot()
    newer = run(program(a=[Anchor(3, 4)], b=[Anchor(5, 6)]))
    newer["a"][Anchor].x = newer["b"][Anchor].x = 99
    newer.world.add_component(newer["b"], Timer())
    newer.restore(save)
    assert (newer["a"][Anchor], newer["b"][Anchor]) == (Anchor(3, 4), Anchor(5, 6))
    assert Timer not in newer["b"]


def test_an_assignment_or_a_deletion_before_the_first_frame_is_play():
    old = program(score=[Number(1)], tip=[Text("tip")])
    old["score"][Number].value = 7
    old.remove("tip")
    assert texts(loaded(program(score=[Number(2)], tip=[Text("tip")]), run(old))) == ["7"]


def test_what_a_load_brings_stays_play_though_it_equals_the_set_up():
    first = run(program(a=[Anchor(1)]))
    first["a"][Anchor].x = 2
    second = loaded(program(a=[Anchor(2)]), first)
    assert loaded(program(a=[Anchor(3)]), second)["a"][Anchor].x == 2


def test_your_own_components_and_what_play_spawned_are_saved_whole():
    old = run(program(hero=[Life(50, 50)], label=[Text("old", color="#f00")]))
    old.spawn("hit", Text("12"))
    old.remove("label")
    old.spawn("label", Text("again", color="#f00"))
    new = program(hero=[Life(70, 70)], hit=[Text("?", "pixel")], label=[Text("new"), Anchor(9)])
    label = new["label"][Text]
    loaded(new, old)

    assert (new["hero"][Life], new["hit"][Text]) == (Life(50, 50), Text("12"))
    assert new.world.components_for_entity(new["label"]) == (Text("again", color="#f00"),)
    assert new["label"][Text] is label


def test_an_element_can_ask_to_be_saved_whole():
    def rolled(value):
        hud = program(title=[Text("title")])
        hud.spawn("dice", Number(value), whole=True)
        return hud

    assert texts(loaded(rolled(2), rolled(6))) == ["title", "6"]
    assert texts(loaded(program(title=[Text("title")]), rolled(6))) == ["title", "6"]
    assert texts(loaded(rolled(2), program(title=[Text()], dice=[Number(4)]))) == ["title", "4"]


def test_a_dropped_element_returns_if_it_holds_play():
    old = run(program(score=[Anchor(5), Number(prefix="$")], hero=[Life(), Text("hero")]))
    old["score"][Number].value = 9
    new = program(title=[Text("title")])
    new.register(Life)
    assert texts(loaded(new, old)) == ["title", "$9", "hero"]
    assert new["score"][Anchor].x == 5


def test_moving_by_itself_does_not_keep_an_element():
    pulse = Transform(), Tween({"anchor.x": 9, "transform.angle": 9}, repeat="bounce")
    old = run(program(beta=[Anchor(), Text("BETA"), Fade(), *pulse, Timer(9, held=True)]), 0.1)
    with pytest.warns(HudWarning, match="'beta'"):
        assert texts(loaded(program(title=[Text("title")]), old)) == ["title"]


def test_a_dropped_component_that_held_play_is_named():
    old = run(program(score=[Anchor(), Number()]))
    old["score"][Number].value = 9
    old.world.add_component(old["score"], Tween({"number.value": 20, "anchor.x": 4}))
    with pytest.warns(HudWarning, match="'score.number'"):
        new = loaded(program(score=[Anchor(), Text("none")]), old)
    assert (texts(new), run(new, 1)["score"][Anchor].x) == (["none"], 4)


def test_a_bare_hud_gets_everything(tmp_path):
    hud = program(title=[Anchor(5, 6), Text("Hello")])
    hud.load_layout(write(tmp_path, "[elements]\ntitle.anchor.x = 7\nscore.number.value = 3"))
    for other in (bare := loaded(Hud(), hud), loaded(Hud(), bare)):
        assert [(one.text, one.x) for one in other.display_list] == [("Hello", 7), ("3", 0)]


@pytest.mark.parametrize(
    "change",
    [
        'bind."visibility.shown" = "game.fighting"',
        "timer.left = 0.1",
        "timer = {left = 0.1, remove = true}",
        "visibility.shown = false",
        "hidden = true",
        'tween.to."visibility.opacity" = 0',
    ],
)
def test_a_removed_mod_does_not_hide_the_health_bar(tmp_path, change):
    modded, plain = (
        program(health=[Bar(50), Visibility()], label=[Anchor(parent="health"), Text("HP")])
        for _ in range(2)
    )
    modded.bind("game", {"fighting": False})
    modded.load_layout(write(tmp_path, f"[elements.health]\n{change}"))
    loaded(plain, run(run(modded, 1), 1))
    assert plain["health"][Visibility] == Visibility()
    assert list(shown(plain)) == ["health", "label"]


def test_a_removed_timer_does_not_hide_through_the_visibility_that_it_added():
    old = run(run(program(hint=[Text("hint"), Timer(0.1)]), 1))
    assert texts(old) == []
    assert texts(loaded(program(hint=[Text("hint")]), old)) == ["hint"]


def test_play_beneath_a_mod_outlives_the_mod(tmp_path):
    def modded():
        hud = program(own=[Anchor(1)])
        hud["own"][Anchor].x = 9
        hud.load_layout(write(tmp_path, "elements.own.anchor.x = 50"))
        return hud

    assert loaded(modded(), modded())["own"][Anchor].x == 50
    assert loaded(program(own=[Anchor(1)]), modded())["own"][Anchor].x == 9


def test_a_finished_tween_goes_to_its_new_end():
    old = run(program(a=[Anchor(), Tween({"anchor.x": 100})]), 1)
    assert loaded(program(a=[Anchor(), Tween({"anchor.x": 200})]), old)["a"][Anchor].x == 200


def test_a_running_tween_starts_from_the_new_set_up():
    def release(x):
        return program(a=[Anchor(x), Tween({"anchor.x": 100}, 2, "linear")])

    new = release(50)
    new.restore(run(release(0), 0.5).snapshot())
    assert run(new, 0.5)["a"][Anchor].x == 75


def test_an_element_that_its_timer_deleted_stays_deleted_while_it_has_that_timer():
    old, new = (program(tip=[Text("tip"), Timer(0.1, remove=True)]) for _ in range(2))
    assert "tip" not in loaded(new, run(run(old, 1), 1))


def test_one_binding_that_play_changed_does_not_bring_back_the_others():
    old = program(a=[Bar(), Bind({"bar.value": "g.old", "bar.maximum": "g.most"})])
    old["a"][Bind].paths = {"bar.value": "g.old", "bar.maximum": "g.boosted"}
    new = program(a=[Bar(), Bind({"bar.value": "g.new", "bar.maximum": "g.most"})])
    new.restore(old.snapshot())
    assert new["a"][Bind].paths == {"bar.value": "g.new", "bar.maximum": "g.boosted"}


def test_the_draw_order_is_the_programs_unless_play_changed_it():
    old = run(program(a=[Text("a")], b=[Text("b")]))
    old.spawn("hit", Text("hit"))
    new = program(b=[Text("b")], a=[Text("a")], c=[Text("c")])
    assert texts(loaded(new, old)) == ["b", "a", "c", "hit"]

    old.world.reorder(old[name] for name in ("b", "hit", "a"))
    assert texts(loaded(program(a=[Text("a")], b=[Text("b")]), old)) == ["b", "hit", "a"]


def test_a_component_returns_to_its_place_among_the_drawables():
    hud = run(program(a=[Panel((9, 9)), Text("on top")]))
    save = hud.snapshot()
    hud.world.remove_component(hud["a"], Panel)
    hud.restore(save)
    assert [entry.text for entry in hud.display_list] == [None, "on top"]


def test_the_saved_option_ends_with_its_element():
    hud = program(title=[Text("title")])
    hud.spawn("note", Text("draft"), saved=False)
    before = run(hud).snapshot()
    hud.world.delete_entity(hud.spawn("ghost", Text("ghost"), Timer(1), saved=[Timer]))
    hud.remove("note")
    hud.spawn("note", Text("real"))
    hud.spawn("flash", Text("flash"), Timer(1), saved=False)

    fresh = program(title=[Text("title")])
    fresh.spawn("note", Text("draft"), saved=False)
    assert texts(loaded(fresh, run(hud))) == ["title", "real"]
    assert "flash" not in fresh
    hud.restore(before)
    assert texts(run(hud)) == ["title", "flash"]


def test_deleted_elements_leave_nothing_behind():
    hud = run(Hud())
    life = Life()
    gone = weakref.ref(life)
    hud.world.delete_entity(hud.spawn("hero", life, saved=[Life]))
    del life
    tracemalloc.start()
    for number in range(1000):
        hud.world.delete_entity(hud.spawn(f"hit {number}", Text("12"), saved=False))
        run(hud)
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (kept < 50_000, gone()) == (True, None)


def test_a_save_takes_a_line_for_each_component(tmp_path):
    hud = program(score=[Anchor(4, 4), Number(color=(1, 2, 3))])
    hud["score"][Number].value = 9
    hud.save(tmp_path / "a.toml")
    lines = (tmp_path / "a.toml").read_text("utf-8").splitlines()
    assert lines[lines.index('name = "score"') + 1 :][:4] == [
        "set_up.anchor = {x = 4, y = 4}",
        "set_up.number = {color = [1, 2, 3]}",
        "changes.number = {value = 9}",
        "",
    ]


def test_a_save_of_version_1_opens_whole_over_a_new_set_up():
    hud = program(news=[Anchor(90, 90)], hint=[Text("new", shadow="#f00"), Anchor(pin="top")])
    hud.register(Badge, Radar)
    hud.load(Path(__file__).with_name("version_1.toml"))

    assert hud["hint"][Text] == Text("Žluť", align="left")  # As the file has it.
    assert hud["hint"][Anchor] == Anchor(4, 20)
    assert hud["bar"][Bar].value == 35.3125
    assert list(hud.world)[1:5] == ["bar", "hint", "news", "radar"]


def test_a_binding_of_version_1_is_a_path_even_with_a_space():
    parts = {"number": {}, "bind": {"paths": {"number.value": "bag.magic sword"}}}
    rows = [{"name": "swords", "components": parts}]
    hud = Hud()
    hud.bind("bag", {"magic sword": 3})
    header = {"format": "ecs-hud save", "version": 1, "kit": "hud"}
    hud.restore(header | {"elements": rows, "end": {"elements": 1}})
    assert texts(run(hud)) == ["3"]


def test_an_element_that_a_load_brings_back_is_the_same_entity():
    hud = Hud()
    tip = hud.spawn("tip", Text("tip"))
    save = run(hud).snapshot()
    hud.remove("tip")
    run(hud).restore(save)
    tip[Text].text = "back"
    assert texts(run(hud)) == ["back"]


def laid_out(folder, *texts):
    files = [write(folder, text, f"{number}.toml") for number, text in enumerate(texts)]
    return Hud.from_layout(*files, register=[Life])


def test_your_own_component_in_a_layout_is_saved_whole(tmp_path):
    old = laid_out(tmp_path, "elements.hero.life = {most = 50, left = 50}")
    old["hero"][Life].left = 20
    new = laid_out(tmp_path, "elements.hero.life = {most = 70, left = 70}")
    assert loaded(new, old)["hero"][Life] == Life(50, 20)


def test_a_save_neither_keeps_nor_undoes_a_mod_of_your_own_components(tmp_path):
    base = "[elements]\nhero.life.most = 50\nhorse.text = {}"
    mod = "[elements]\nhero.life.most = 999\nhorse.life = {}"
    modded, plain = laid_out(tmp_path, base, mod), laid_out(tmp_path, base)
    modded["hero"][Life].left = modded["horse"][Life].left = 20
    assert loaded(laid_out(tmp_path, base, mod), modded)["horse"][Life].left == 20
    with pytest.warns(HudWarning, match="'horse.life'"):
        loaded(plain, modded)
    assert (plain["hero"][Life], Life in plain["horse"]) == (Life(50, 20), False)
    assert loaded(laid_out(tmp_path, base, mod), plain)["hero"][Life] == Life(999, 20)


def test_an_element_that_a_layout_dropped_returns_if_it_holds_play(tmp_path):
    title = "[elements]\ntitle.text.text = 'title'\n"
    old = laid_out(tmp_path, title + "score.number = {}\nbeta.text.text = 'BETA'\nhero.life = {}")
    old["score"][Number].value = 9
    with pytest.warns(HudWarning, match="has 'beta', which"):
        new = loaded(laid_out(tmp_path, title), old)
    assert (texts(new), new["hero"][Life]) == (["title", "9"], Life())


def test_a_class_that_has_left_the_layout_and_the_program_does_not_cost_the_save(tmp_path):
    old = laid_out(tmp_path, "[elements]\nhero = {life = {}, number = {}}\nhorse.life = {}")
    old["hero"][Number].value = 9
    new = Hud.from_layout(write(tmp_path, "elements.hero.number = {}", "0.toml"))
    with pytest.warns(HudWarning, match="has 'horse', 'hero.life', which"):
        assert texts(loaded(new, old)) == ["9"]


def test_an_element_goes_with_its_mod_though_it_holds_play(tmp_path):
    title = "elements.title.text.text = 'title'"
    old = laid_out(tmp_path, title, "elements.fps = {number = {}, life = {}}")
    old["fps"][Number].value = 60
    with pytest.warns(HudWarning, match="has 'fps', which"):
        assert "fps" not in loaded(laid_out(tmp_path, title), old)


def test_what_follows_the_host_does_not_keep_an_element():
    old = program(
        health=[Bar(), BarTrail(), Bind({"bar.value": "game.health"})],
        speech=[Text("Well met"), Typewriter()],
        news=[Toasts(), Bind({"toasts.post": "game.news"})],
    )
    for health in (90, 40):
        old.bind("game", {"health": health, "news": "Ouch"})
        run(old, 0.1)
    with pytest.warns(HudWarning, match="'health', 'speech', 'news', which"):
        new = loaded(program(title=[Text("title")]), old)
    assert list(new.world) == ["hud_clock", "title"]


def test_a_dropped_typewriter_or_trail_leaves_no_trace():
    old = run(program(speech=[Text("Well met"), Typewriter()], health=[Bar(90), BarTrail()]), 0.1)
    old["health"][Bar].value = 40
    new = loaded(program(speech=[Text("Well met")], health=[Bar(90)]), run(old))
    assert (new["speech"][Text], new["health"][Bar]) == (Text("Well met"), Bar(40))
