import warnings

import pytest

from ecs_hud import Hud, HudError, HudWarning
from ecs_hud.components import Anchor, Bar, Number, Sprite, Text, Timer, Toasts, Tween, Visibility
from ecs_hud.testing import picture, shown
from tests.persist.layouts.writing import BASE, BLUE, GREEN, everything, strip, write, write_base


def test_a_reload_applies_the_edit_and_keeps_the_state(hud, tmp_path):
    timer = hud["title"][Timer]
    hud["heart"][Sprite].frame = 2
    assert not hud.reload_layouts()

    write(tmp_path, BASE.replace("x = 8", "x = 20"))
    assert [hud.reload_layouts(), hud.reload_layouts()] == [True, False]

    assert (shown(hud)["health"].x, shown(hud)["health"].value) == (20, 40)
    assert hud["title"][Timer] is timer
    assert (timer.left, hud["heart"][Sprite].frame) == (4, 2)


def test_whatever_a_file_no_longer_says_is_undone(hud, mod, tmp_path):
    hud.spawn("own", Anchor(1, 2), Text("mine"), Visibility())
    hud.strings["greeting"] = "hello"
    before, pixels = everything(hud), picture(hud)
    strip(tmp_path / "new.png", [BLUE] * 3, 8)
    mod("""
        screen.size = [640, 480]
        viewport = {mode = "fit", scale = 2}
        sheets.icons = {file = "new.png", grid = [8, 8]}
        sheets.more.file = "new.png"
        fonts.pixel.size = 30
        strings = {title = "MOD", greeting = "salut", more = "plus"}
        [elements]
        health = {anchor.x = 50, hidden = true, fade = {}}
        own = {anchor.y = 70, layer.order = 5, bind.visibility.shown = "player.alive"}
        added.sprite.sheet = "more"
    """)
    hud.step(0)
    assert list(shown(hud)) == ["title", "added"]

    write(tmp_path, "", "mod.toml")
    assert hud.reload_layouts()
    assert everything(hud)[:5] == before[:5]
    assert hud.assets.sheets.keys() == {"icons"}
    assert (picture(hud) == pixels).all()


def test_what_the_program_has_set_since_is_not_undone(hud, mod, tmp_path):
    hud.spawn("own", Anchor(1, 2))
    mod("viewport.scale = 2\nstrings.a = 'mod'\nelements.own.anchor.x = 5")
    hud.viewport.scale, hud.strings["a"], hud["own"][Anchor].x = 1.5, "host", 9
    for text in ("viewport.scale = 2\nstrings.a = 'mod'\nelements.own.anchor = {x = 5, y = 2}", ""):
        write(tmp_path, text, "mod.toml")
        assert hud.reload_layouts()
        assert (hud.viewport.scale, hud.strings["a"], hud["own"][Anchor].x) == (1.5, "host", 9)


def test_a_wrong_edit_warns_once_and_keeps_the_last_good_layout(hud, tmp_path):
    before = everything(hud)
    write(tmp_path, BASE.replace("x = 8", "x = 20").replace("frame =", "fram ="))
    with pytest.warns(HudWarning, match=r"hud\.toml: elements\.heart\.sprite: .*mean 'frame'"):
        assert not hud.reload_layouts()
    assert not hud.reload_layouts()
    assert everything(hud) == before

    write(tmp_path, BASE.replace("x = 8", "x = 20"))
    assert hud.reload_layouts()
    assert shown(hud)["health"].x == 20


def test_art_is_watched_even_before_it_exists(hud, tmp_path):
    write(tmp_path, BASE.replace("icons.png", "later.png"))
    with pytest.warns(HudWarning, match="'later.png' is missing"):
        hud.reload_layouts()
    for color in (BLUE, GREEN):
        strip(tmp_path / "later.png", [color] * 3)
        assert hud.reload_layouts()
        assert tuple(picture(hud)[10, 110]) == color


def test_an_edit_that_waited_for_another_file_applies_with_it(hud, mod, tmp_path):
    mod("")
    write(tmp_path, "elements.title.text.font = 'large'", "mod.toml")
    with pytest.warns(HudWarning, match="unknown font 'large'"):
        hud.reload_layouts()
    write(tmp_path, BASE + "[fonts.large]\nsize = 30")
    assert hud.reload_layouts()
    assert hud["title"][Text].font == "large"


def test_art_that_the_program_uses_cannot_be_taken_away(hud, mod, tmp_path):
    mod("sheets.more.file = 'icons.png'")
    hud.spawn("own", Sprite("more"))
    write(tmp_path, "", "mod.toml")
    with pytest.warns(HudWarning, match="'more' is gone, but the element 'own' uses it"):
        hud.reload_layouts()


def test_draw_order_follows_the_file(hud, tmp_path):
    write(tmp_path, BASE.replace("[elements.heart]", "[elements.new.bar]\n[elements.heart]"))
    hud.reload_layouts()
    assert list(shown(hud)) == ["health", "new", "heart", "title"]


def test_an_unwatched_file_is_read_again_only_when_it_is_loaded_again(tmp_path):
    hud = Hud.from_layout(write_base(tmp_path))
    path = write(tmp_path, "[elements.other.bar]")
    assert not hud.reload_layouts()
    hud.load_layout(path)
    assert list(shown(hud)) == ["other"]


def test_an_element_that_play_deleted_stays_deleted(hud, mod):
    hud.world.delete_entity(hud["title"])
    mod("strings.a = 'b'")
    assert "title" not in hud


def test_an_old_save_does_not_undo_a_new_layout(hud, tmp_path):
    save = hud.snapshot()
    edited = BASE.replace("x = 8", "x = 20").replace('"#ff0000"', '"#00ff00", maximum = 50')
    later = Hud.from_layout(write(tmp_path, edited))
    later.restore(save)

    assert (later["health"][Anchor].x, later["title"][Timer].left) == (20, 4)
    assert later["health"][Bar] == Bar(0, 50, size=(100, 6), color="#00ff00")


def own_hud(*layouts):
    hud = Hud()
    hud.spawn("own", Anchor(1, 2), Text("mine"))
    for path in layouts:
        hud.load_layout(path)
    return hud


def test_a_save_neither_holds_a_mod_nor_undoes_one(tmp_path):
    path = write(tmp_path, "[elements]\nown = {anchor.x = 50, fade = {}}\nadded.bar = {}")
    plain, modded = own_hud(), own_hud(path)
    modded["own"][Anchor].y = modded["added"][Bar].value = 7
    modded.update(1)
    plain_save, modded_save = plain.snapshot(), modded.snapshot()

    with pytest.warns(HudWarning, match="'added'"):
        plain.restore(modded_save)
    modded.restore(plain_save)

    assert plain.world.components_for_entity(plain["own"]) == (Anchor(1, 7), Text("mine"))
    assert "added" not in plain
    assert modded["own"][Anchor] == Anchor(50, 2)
    assert "added" in modded


def test_play_that_returns_a_modded_field_to_its_original_is_saved(tmp_path):
    path = write(tmp_path, "elements.own.anchor.x = 50")
    played, fresh = own_hud(path), own_hud(path)
    played["own"][Anchor].x = 1
    fresh.restore(played.snapshot())
    assert fresh["own"][Anchor].x == 1


HEALTH = "[elements.health]\nanchor = {}\nbar = {}\n"
SCORE = "[elements.score]\nanchor = {x = 9}\n[elements.score.number]\nvalue = 5\nprefix = '$'\n"


def reloaded(hud, folder, text, name="hud.toml"):
    write(folder, text, name)
    assert hud.reload_layouts()
    hud.step()
    return hud


def test_a_new_element_comes_before_what_the_program_spawned_after_its_file(tmp_path):
    hud = Hud()
    hud.spawn("first", Text("a"))
    hud.load_layout(write(tmp_path, HEALTH), watch=True)
    hud.spawn("label", Text("HP"))
    hud.step()
    hud.spawn("hit", Text("12"))
    hud.load_layout(write(tmp_path, "", "mod.toml"), watch=True)
    hud.spawn("miss", Text("0"))

    reloaded(hud, tmp_path, "[elements.added.bar]", "mod.toml")
    reloaded(hud, tmp_path, "[elements.back.bar]\n" + HEALTH + "[elements.front.bar]")
    assert " ".join(shown(hud)) == "first back health front label hit added miss"


def test_the_drawables_of_one_element_follow_the_file(tmp_path):
    hud = Hud.from_layout(write(tmp_path, "[elements.a]\ntext.text = 'on top'"), watch=True)
    reloaded(hud, tmp_path, "[elements.a]\nbar = {}\ntext.text = 'on top'")
    assert [entry.text for entry in hud.display_list] == [None, "on top"]


@pytest.mark.parametrize("lines", range(len((HEALTH + SCORE).splitlines())))
def test_a_file_cut_at_any_line_loses_no_state(tmp_path, lines):
    whole = HEALTH + SCORE
    hud = Hud.from_layout(write(tmp_path, whole), watch=True)
    element = hud["score"]
    score, timer = element[Number], Timer(9, held=True)
    score.value = 900
    hud.world.add_component(hud["score"], timer)

    write(tmp_path, "\n".join(whole.splitlines()[:lines]))
    with warnings.catch_warnings(action="ignore"):
        hud.reload_layouts()
    hud.step()
    reloaded(hud, tmp_path, whole)

    score.value += 1
    assert (shown(hud)["score"].text, shown(hud)["score"].x) == ("$901", 9)
    assert element[Timer] is timer


def test_a_half_written_mod_loses_no_state(tmp_path):
    text = "elements.own.anchor = {x = 50, y = 60}"
    hud = own_hud()
    hud.load_layout(write(tmp_path, text), watch=True)
    hud["own"][Anchor].x = 7
    reloaded(reloaded(hud, tmp_path, ""), tmp_path, text)
    assert hud["own"][Anchor] == Anchor(7, 60)


def test_an_element_that_play_deleted_does_not_return_with_a_half_written_file(tmp_path):
    hud = Hud.from_layout(write(tmp_path, HEALTH + SCORE), watch=True)
    save = hud.snapshot()
    hud.remove("score")
    reloaded(reloaded(hud, tmp_path, HEALTH), tmp_path, HEALTH + SCORE)
    assert "score" not in hud
    hud.restore(save)
    assert shown(hud)["score"].text == "$5"


def test_a_tween_follows_an_edit_of_either_end(tmp_path):
    text = "[elements.a]\nbar = {{}}\nanchor.x = {}\n[elements.a.tween]\nto.anchor.x = {}\n{}"
    hud = Hud.from_layout(write(tmp_path, text.format(0, 100, "")), watch=True)
    hud.update(1)
    assert reloaded(hud, tmp_path, text.format(0, 200, ""))["a"][Anchor].x == 200
    assert reloaded(hud, tmp_path, text.format(50, 200, ""))["a"][Anchor].x == 200
    assert hud["a"][Tween].start == {"anchor.x": 50}


def test_unloading_a_mod_undoes_it_and_keeps_play(hud, mod, tmp_path):
    hud.spawn("own", Anchor(1, 2), Text("mine"), Visibility())
    before, pixels = everything(hud), picture(hud)
    mod("""
        viewport.scale = 2
        fonts.big.size = 30
        strings.title = "MOD"
        [elements]
        health = {anchor.x = 50, hidden = true}
        own = {anchor.y = 70, text.font = "big", timer = {}}
        added.bar = {}
    """)
    hud.step(0)
    hud.unload_layout(tmp_path / ".." / tmp_path.name / "mod.toml")
    assert everything(hud)[:5] == before[:5]
    assert (picture(hud) == pixels).all()

    write(tmp_path, "strings.title = 'AGAIN'", "mod.toml")
    assert not hud.reload_layouts()
    with pytest.raises(HudError, match=r"unknown layout .*mod\.toml"):
        hud.unload_layout(tmp_path / "mod.toml")


def test_a_layout_that_a_mod_needs_is_unloaded_only_after_it(hud, mod, tmp_path):
    mod("elements.title.hidden = true")
    before = everything(hud)
    with pytest.raises(HudError, match=r"hud\.toml cannot be unloaded: .*mod\.toml.*'title'"):
        hud.unload_layout(tmp_path / "hud.toml")
    assert everything(hud) == before
    for name in ("mod.toml", "hud.toml"):
        hud.unload_layout(tmp_path / name)
    assert (hud.display_list, hud.size) == ([], (640, 480))


def test_an_element_that_used_an_unloaded_font_is_hidden(hud, mod, tmp_path):
    mod("fonts.big.size = 30")
    hud.spawn("own", Text("mine", "big"))
    with pytest.warns(HudWarning, match="'own' cannot be drawn: unknown font 'big'"):
        hud.unload_layout(tmp_path / "mod.toml")
    hud.step()
    assert "own" not in shown(hud)


@pytest.mark.parametrize("half", ["", "[elements.news]\nanchor = {}\n"])
def test_a_half_written_file_loses_no_message(tmp_path, half):
    whole = "[elements.news]\nanchor = {}\ntoasts = {capacity = 2, fade_seconds = 0}"
    hud = Hud.from_layout(write(tmp_path, whole), watch=True)
    hud["news"][Toasts].waiting += "one", "two", "three"
    hud.step()
    assert reloaded(hud, tmp_path, half).display_list == []
    reloaded(hud, tmp_path, whole)
    assert [entry.text for entry in hud.display_list] == ["one", "two"]
    assert hud["news"][Toasts].waiting == ["three"]
