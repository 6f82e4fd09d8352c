import random

import numpy as np
import pytest

from ecs_hud import Hud, HudError, HudWarning, escape_markup
from ecs_hud.components import Anchor, Bind, Number, Text, Toasts, Typewriter, Visibility
from tests.text.support import (
    cropped,
    ink,
    layout,
    looks_like,
    pixel_hud,
    seen,
    showing,
    size_of,
    texts,
    white,
)

BLACK, RED, WHITE = (0, 0, 0), (255, 0, 0), (255, 255, 255)


def colors(pixels):
    return {tuple(pixel) for pixel in pixels.reshape(-1, 3).tolist()}


def test_tags_nest_and_are_not_in_the_display_list():
    hud = pixel_hud("A[color=#f00]B[color=blue]C[/]D[/color]E", (30, 8), markup=True)
    inks = [colors(cell) - {BLACK} for cell in np.hsplit(seen(hud), 5)]
    assert inks == [{WHITE}, {RED}, {(0, 0, 255)}, {RED}, {WHITE}]
    assert texts(hud) == ["ABCDE"]


@pytest.mark.parametrize(("before", "after"), [("AVA", "TAR"), ("السي", "ف المفقود")])
def test_a_colour_moves_no_letter(before, after):
    hud = showing(f"{before}[color=#f00]{after}[/color]", markup=True)
    assert np.array_equal(ink(hud), ink(showing(before + after)))
    assert {RED, WHITE} < colors(seen(hud))


@pytest.mark.parametrize("antialias", [True, False])
@pytest.mark.parametrize(("first", "rest"), [("T", "own"), ("AV", "A"), ("Y", "o\u1ebe")])
def test_a_colour_or_a_reveal_ends_between_two_kerned_letters(first, rest, antialias):
    alone = ink(showing(first, antialias=antialias))
    colored = showing(f"{first}[color=#f00]{rest}[/color]", antialias=antialias, markup=True)
    assert np.array_equal(seen(colored)[..., 1], alone)
    assert np.array_equal(ink(showing(first + rest, antialias=antialias, reveal=len(first))), alone)


def test_a_larger_font_makes_its_line_taller_and_shares_the_baseline():
    hud = pixel_hud("E[font=default]E[/font]\nE", markup=True)
    small, large = (
        np.flatnonzero(part.any(axis=1)) for part in np.hsplit(ink(hud)[:18] > 128, [6])
    )
    assert small[-1] == large[-1]
    assert size_of(hud)[1] == hud.assets.font("default").line_height + 8


def test_an_icon_keeps_its_colours_and_wraps_as_a_word_does():
    hud = pixel_hud("abc [icon=keys:go]d", color="#00f", markup=True, wrap_width=26)
    hud.assets.add_sheet("keys", {"stop": white(4, 4), "go": white(4, 4) * np.uint8([1, 0, 0, 1])})
    assert np.array_equal(np.argwhere((seen(hud) == RED).all(axis=2))[[0, -1]], [(10, 0), (13, 3)])
    assert texts(hud) == ["abc d"]


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("ab[colour=red]c", "character 3.*Did you mean 'color'"),
        ("a[color=red]b", r"character 2.*never closed. End it with \[/color\]"),
        ("a[/color]", "character 2.*no tag is open"),
        ("[color=red][font=pixel][/color]", "character 24.*the open tag is font"),
        ("[color=reddish]a[/color]", "character 1.*not a colour"),
        ("a[font=pixl]b[/font]", "character 2.*Did you mean 'pixel'"),
        ("ab[icon=none]", "character 3.*unknown sheet"),
        ("a [ b", r"character 3.*Write \[\["),
    ],
)
def test_wrong_markup_says_where_and_why(tmp_path, markup, message):
    body = f"elements.log.text = {{text = '{markup}', markup = true}}"
    with pytest.raises(HudError, match=f"elements.log.text.*{message}"):
        Hud.from_layout(layout(tmp_path, body))


def test_any_value_stays_text_inside_markup():
    rng, hud = random.Random(1), Hud()
    hud.bind("player", player := {})
    hud.strings["hi"] = "[color=red]{name}[/color]!"
    direct = hud.spawn("direct", Text(markup=True))[Text]
    valued = hud.spawn("valued", Text(label="hi", markup=True))[Text]
    for source in "f'[color=red]{player.name}[/color]!'", "tr('hi', name=player.name)":
        hud.spawn(source, Text(markup=True), Bind({"text.text": source}))
    news = Bind({"toasts.post": "f'[color=red]{player.name}[/color]!'"})
    hud.spawn("news", Toasts(capacity=1, replace=True, markup=True, fade_seconds=0), news)
    for _ in range(60):
        name = "".join(
            rng.choices(["[", "]", "[/color]", "{name}", "%d", "a"], k=rng.randint(1, 5))
        )
        player["name"], valued.values = name, {"name": name}
        direct.text = f"[color=red]{escape_markup(name)}[/color]!"
        hud.step()
        assert texts(hud) == [f"{name}!"] * 5


@pytest.mark.parametrize("width", [1, 2])
def test_an_outline_rims_bitmap_letters_once(width):
    letters = ink(pixel_hud("Hi!", at=(4, 4))) > 0
    pixels = seen(pixel_hud("Hi!", at=(4, 4), outline=(255, 0, 0, 128), outline_width=width))
    steps = range(-width, width + 1)
    disc = [(x, y) for x in steps for y in steps if x * x + y * y <= (width + 0.5) ** 2]
    rim = np.any([np.roll(letters, step, (0, 1)) for step in disc], axis=0) & ~letters
    assert colors(pixels[letters]) == {WHITE}
    assert colors(pixels[rim]) == {(128, 0, 0)}
    assert not pixels[~letters & ~rim].any()


@pytest.mark.parametrize("antialias", [True, False])
def test_an_outline_grows_with_the_output(antialias):
    plain = cropped(ink(showing("Hi", antialias=antialias), (1500, 300)))
    hud = showing("Hi", antialias=antialias, outline="#f00", outline_width=2)
    assert cropped(ink(hud, (1500, 300))).shape == (len(plain) + 12, plain.shape[1] + 12)
    assert {RED, WHITE} < colors(seen(hud))


@pytest.mark.parametrize("make", [showing, pixel_hud])
@pytest.mark.parametrize("text", ["Hi", "Hi\nho", "[color=#0000]H[/]i"])
@pytest.mark.parametrize("clear", [(0, 0, 0, 0), (9, 9, 9, 0)])
def test_clear_letters_keep_their_shadow(make, text, clear):
    hollow = make(text, markup=True, color=clear, shadow="white", shadow_offset=(0, 0))
    solid = make(text.replace("#0000", "white"), markup=True)
    assert ink(solid).any()
    assert abs(ink(hollow).astype(int) - ink(solid)).max() <= 1


@pytest.mark.parametrize("text", ["one two three four", "السيف المفقود في القلعة"])
def test_a_typewriter_only_adds_ink_and_is_announced_once(text):
    options = {"wrap_width": 170, "align": "center", "screen": (200, 140)}
    hud, whole = showing(text, **options), ink(showing(text, **options))
    hud.world.add_component(hud["words"], Typewriter(rate=60))
    amounts, sizes = [], set()
    for _ in text:
        assert not hud["words"][Typewriter].done
        hud.step()
        drawn = ink(hud)
        assert np.array_equal(drawn[drawn > 0], whole[drawn > 0])
        amounts.append(drawn.sum())
        sizes.add(size_of(hud))
    assert amounts == sorted(amounts)
    assert 0 < amounts[0] < amounts[5] < amounts[-1] == whole.sum()
    assert hud["words"][Typewriter].done
    assert len(sizes) == 1
    assert [event.text for event in hud.take_events()] == [text]


def test_a_typewriter_waits_to_show_can_be_skipped_and_starts_again():
    hud = pixel_hud("abcd")
    words = hud["words"]
    hud.world.add_component(words, typewriter := Typewriter(rate=1))
    hud.world.add_component(words, Visibility(False))
    hud.update(5)
    words[Visibility].shown = True
    hud.update(0)
    hud.update(2)
    assert looks_like(hud, "ab")
    loaded = Hud(hud.size)
    loaded.restore(hud.snapshot())
    loaded.update(0)
    loaded.update(1)
    assert looks_like(loaded, "abc")
    typewriter.done = True
    hud.update(0)
    assert looks_like(hud, "abcd")
    words[Text].text = "wxyz"
    hud.update(1)
    assert looks_like(hud, "w")


@pytest.mark.parametrize(
    ("value", "options", "expected"),
    [
        (99.99, {}, "99"),
        (-0.5, {}, "-1"),
        (0.29, {"scale": 100}, "29"),
        (1.239, {"decimals": 2}, "1.23"),
    ],
)
def test_a_number_can_round_down(hud, value, options, expected):
    hud.spawn("number", Number(value, rounding="down", **options))
    assert texts(hud) == [expected]


def test_a_number_takes_the_plural_of_the_figure_that_it_shows(hud):
    number = hud.spawn("coins", Anchor(), Number(1.2, label="coins", digits=2))[Number]
    assert texts(hud) == ["01"]
    hud.strings["coins"] = ["{n} coin", "{n} coins"]
    assert [texts(hud) for number.value in (1.2, 1.5)] == [["01 coin"], ["02 coins"]]


def test_a_label_with_nothing_to_show_is_a_warning(hud):
    hud.spawn("quit", Text(label="menu.quit"))
    with pytest.warns(HudWarning, match="label 'menu.quit'"):
        hud.step()
