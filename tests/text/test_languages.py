import shutil
import subprocess

import pytest

from ecs_hud import HudError, HudWarning
from ecs_hud.components import Number, Text
from tests.text.samples import RUSSIAN


def write(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def texts(hud):
    hud.step()
    return [entry.text for entry in hud.display_list]


def test_languages_switch_in_any_order_and_fall_back_on_the_huds_own_texts(hud, tmp_path):
    hud.add_language("de", write(tmp_path, "de.toml", '[strings]\nyes = "Ja"\nno = "Nein"'))
    hud.add_language("fr", write(tmp_path, "fr.po", 'msgid "yes"\nmsgstr "Oui"\n'))
    hud.strings["yes"] = "Aye"
    hud.spawn("yes", Text("Yes", label="YES"))
    hud.spawn("no", Text("No", label="no"))
    seen = [texts(hud) for hud.language in ("de", "fr", "de", None)]
    assert seen == [["Ja", "Nein"], ["Oui", "No"], ["Ja", "Nein"], ["Aye", "No"]]


def test_a_second_file_adds_to_its_language(hud, tmp_path):
    hud.add_language("de", write(tmp_path, "a.toml", '[strings]\nyes = "Ja"\nno = "Nein"'))
    hud.language = "de"
    hud.add_language("de", write(tmp_path, "b.po", 'msgid "Yes"\nmsgstr "Jo"\n'))
    assert dict(hud.strings) == {"yes": "Jo", "no": "Nein"}


@pytest.mark.parametrize(
    ("charset", "encoding", "compiled"),
    [
        ("UTF-8", "utf-8", False),
        ("UTF-8", "utf-8-sig", False),
        ("CHARSET", "utf-16", False),
        ("CP1251", "cp1251", False),
        ("UTF-8", "utf-8", True),
        ("KOI8-R", "koi8-r", True),
    ],
)
def test_a_gettext_file_gives_plurals_contexts_and_no_guesses(
    hud, tmp_path, charset, encoding, compiled
):
    path = write(tmp_path, "ru.po", RUSSIAN.replace("CHARSET", charset), encoding)
    if compiled:
        if not shutil.which("msgfmt"):
            pytest.skip("needs the gettext package")
        subprocess.run(["msgfmt", path, "-o", path := tmp_path / "ru.mo"], check=True)
    hud.add_language("ru", path)
    hud.language = "ru"
    days = [hud.strings.translate("days", n=n) for n in (1, 3, 5, 11, 21)]
    assert days == ["1 день", "3 дня", "5 дней", "11 дней", "21 день"]
    found = [hud.strings.get(label) for label in ("Open", "open", "shop|Open", "guess", "blank")]
    assert found == ["Открыть", "открыт", "Работает", None, None]


def test_each_table_counts_by_its_own_rule(hud, tmp_path):
    table = 'plural = "n > 1"\n[strings]\ncoins = ["{n} sou", "{n} sous"]'
    hud.add_language("fr", write(tmp_path, "fr.toml", table))
    hud.strings["keys"] = ["{count} key", "{count} keys"]
    hud.language = "fr"
    assert hud.strings.translate("coins", n=0) == "0 sou"
    assert hud.strings.translate("keys", count=0) == "0 keys"
    assert hud.strings.translate("keys", count=1.0) == "1 key"
    assert hud.strings.translate("keys", count=1.5) == "1.5 keys"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{name} has {n:,} ({n:07.1f})", "{n} has 1,200 (01200.0)"),
        ("%(name)s: %d%% {{ok}}", "{n}: 1200% {ok}"),
        ("%s has %d", "{n} has 1200"),
        ("%05d for %s", "01200 for {n}"),
        ("50% done {name:d}", "50% done {n}"),
        ("{name.__class__} {n:999999999}", "{name.__class__} {n:999999999}"),
    ],
)
def test_values_go_in_once_and_a_text_reaches_nothing_else(hud, text, expected):
    assert hud.strings.translate(text, name="{n}", n=1200) == expected


def test_unnamed_places_take_the_values_in_order_and_a_numbers_own_figure(hud):
    assert hud.strings.translate("%s hit %s for %d", a="Al", b="Bo", c=3) == "Al hit Bo for 3"
    hud.strings["far"] = "%d km, or %s"
    hud.spawn("far", Number(3.5, decimals=1, label="far"))
    assert texts(hud) == ["3.5 km, or 3.5"]


def test_a_gettext_text_may_hold_unicodes_other_line_ends(hud, tmp_path):
    hud.add_language("de", write(tmp_path, "de.po", 'msgid "a"\nmsgstr "b\u2028c"'))
    hud.language = "de"
    assert hud.strings["a"] == "b\u2028c"


def test_a_translators_wrong_markup_names_its_label_and_does_not_stop_play(hud, tmp_path):
    hud.add_language("de", write(tmp_path, "de.toml", '[strings]\nquit = "[color=red]Ende"'))
    hud.spawn("a", Text("Quit", label="quit", markup=True))
    hud.language = "de"
    with pytest.warns(HudWarning, match="the label 'quit' in 'de': markup at character 1"):
        hud.step()
    hud.language = None
    assert texts(hud) == ["Quit"]


def test_a_name_with_no_value_is_a_warning(hud):
    with pytest.warns(HudWarning, match="no value for 'nmae'"):
        assert hud.strings.translate("Hi {nmae}", name="Ann") == "Hi {nmae}"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.po", 'msgid "a"\nnonsense\n', r"a\.po, line 2: "),
        ("a.po", 'msgid "a"\nmsgtsr "b"\n', r"a\.po is not a gettext file.*line 2"),
        ("a.po", 'msgid "a"\nmsgstr Hallo\n', r"a\.po, line 2: .*between two quotes"),
        ("a.po", 'msgid "a"\nmsgstr ""\n"cut sho', r"a\.po, line 3: .*between two quotes"),
        ("a.po", 'msgid "a"\nmsgstr "b\\"\n', r"a\.po, line 2: .*between two quotes"),
        ("a.po", 'msgid "a"\nmsgstr "b"\nmsgid "a"\nmsgstr "c"', r"msgid 'a': .*twice"),
        ("a.mo", "not compiled at all, just text", r"a\.mo is not a compiled gettext file"),
        ("a.toml", 'plural = "import os"\n[strings]', "not a plural rule"),
        ("a.toml", "[strings]\nyes = 3", r"a\.toml: strings\.yes: expected text"),
        ("a.toml", "[string]", "Did you mean 'strings'"),
    ],
)
def test_a_wrong_file_is_named_and_adds_nothing(hud, tmp_path, name, text, message):
    with pytest.raises(HudError, match=message):
        hud.add_language("de", write(tmp_path, name, text))
    with pytest.raises(HudError, match="unknown language 'de'"):
        hud.language = "de"
