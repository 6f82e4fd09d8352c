import pytest

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bind, Text, Toasts
from ecs_hud.testing import replay

NAME = "[color=red]Al[/color]"


def texts(hud, frames=2):
    for _ in range(frames):
        hud.step()
    return [entry.text for entry in hud.display_list]


def showing(component, target, binding):
    hud = Hud()
    hud.bind("name", NAME)
    hud.strings["hello"] = "[color=gold]Hi[/color] {who}"
    hud.strings["gems"] = ["{n} gem", "{n} gems"]
    hud.spawn("it", Anchor(), component, Bind({target: binding}))
    return hud


@pytest.mark.parametrize(
    ("kind", "target"), [(Text, "text.text"), (Toasts, "toasts.post")], ids=["text", "toasts"]
)
@pytest.mark.parametrize(
    ("binding", "text"),
    [
        ("name", NAME),
        ("f'[color=gold]{name}[/color]'", NAME),
        ("f'[color=gold]{name:>22}[/color]'", f" {NAME}"),
        ("'[color=gold]' + name + '[/color]'", NAME),
        ("name if name else '[color=gold]x[/color]'", NAME),
        ("name if not name else '[color=gold]x[/color]'", "x"),
        ("f\"[color={'gold' if name else 'red'}]x[/color]\"", "x"),
        ("'' or lower(name)", NAME.lower()),
        ("join([name, name], '[color=gold]|[/color]')", f"{NAME}|{NAME}"),
        ("tr('hello', who=name)", f"Hi {NAME}"),
        ("tr(name)", NAME),
        ("tr('gems', count=1, n=1) + tr('gems', n=2)", "1 gem2 gems"),
        ("markup(name)", "Al"),
        ("upper(f'[color=gold]a{name}[/color]')", f"A{NAME.upper()}"),
        ("upper(tr('hello', who=name))", f"HI {NAME.upper()}"),
        ("f'[color=gold]{name}[/color]' * 2", NAME * 2),
        ("str(len(f'{name}!')) + str(f'{name}' == name)", f"{len(NAME) + 1}True"),
        ("tr(f'a {name}')", f"a {NAME}"),
        ("f\"[color={mix('red', 'blue', 0.5)}]x[/color]\"", "x"),
    ],
)
def test_only_what_the_author_wrote_is_markup(kind, target, binding, text):
    assert texts(showing(kind(markup=True), target, binding)) == [text]


def test_nothing_is_escaped_until_markup_is_turned_on_nor_twice_in_a_replay(tmp_path):
    hud = showing(Text(), "text.text", "name")
    assert texts(hud) == [hud["it"][Text].text] == [NAME]
    hud["it"][Text].markup = True
    with hud.record(tmp_path / "bug.rec"):
        assert texts(hud, 1) == [NAME]
    bare = Hud()
    assert [texts(bare, 0) for _ in replay(tmp_path / "bug.rec", bare)] == [[NAME]]


def test_a_texts_values_can_be_bound():
    hud = showing(Text(label="hello", markup=True), "text.values", "{'who': name}")
    assert texts(hud) == [f"Hi {NAME}"]


def test_the_hosts_text_is_not_taken_for_an_equal_one_of_the_authors():
    hud = showing(Text(markup=True), "text.text", f"tr('hello', who='{NAME}' if own else name)")
    for own, text in [(True, "Hi Al"), (False, f"Hi {NAME}")] * 2:
        hud.bind("own", own)
        assert texts(hud) == [text]
