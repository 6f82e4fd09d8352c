import pytest
from hypothesis import given

from ecs_hud.errors import HudError
from ecs_hud.formats.toml import parse_toml, read_toml, write_toml
from tests.formats.damage import memory_under, mutations, quick, result_or_refusal

TEXT = 'version = 1\n[a.b]\nname = "café"\nlist = [1, {x = 2.5}]\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_saved_form_reads_alike(tmp_path, encoding, newline):
    (tmp_path / "a.toml").write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_toml(tmp_path / "a.toml") == {
        "version": 1,
        "a": {"b": {"name": "café", "list": [1, {"x": 2.5}]}},
    }


def test_syntax_error_names_the_file_and_line():
    with pytest.raises(HudError, match=r"a\.toml is not valid TOML.*line 2"):
        parse_toml("a = 1\nb = ?", "a.toml")


def test_huge_key_is_not_quoted_in_full():
    with pytest.raises(HudError, match=r"^a\.toml .{,200}line 2"):
        parse_toml(f"[{'k' * 10_000}]\n" * 2, "a.toml")


def test_huge_integer_is_refused():
    with pytest.raises(HudError, match=r"a\.toml"):
        parse_toml("a = " + "9" * 10_000, "a.toml")


NESTINGS = {
    "arrays": lambda depth: "a = " + "[" * depth + "]" * depth,
    "tables": lambda depth: "a = " + "{a = " * depth + "1" + "}" * depth,
    "header": lambda depth: "[" + ".".join("a" * depth) + "]",
    "key": lambda depth: " . ".join(['"a"'] * depth) + " = {}",
    "inline key": lambda depth: "a = {" + ".".join("a" * depth) + " = 1}",
}


@pytest.mark.parametrize("nest", NESTINGS.values(), ids=NESTINGS)
def test_nesting_stops_at_32(nest):
    assert list(parse_toml(nest(32), "a.toml")) == ["a"]
    for depth in (33, 50_000):
        with memory_under(4 << 20), pytest.raises(HudError, match="more than 32 deep"):
            parse_toml(nest(depth), "a.toml")


def test_any_text_stays_text(tmp_path):
    data = {'a"\n[b]': 'x"""\r\n\\\0\x1b\x7f\x1a', "#won": "é"}
    write_toml(tmp_path / "a.toml", data)
    assert read_toml(tmp_path / "a.toml") == data


def test_unwritable_value_leaves_the_old_file(tmp_path):
    cycle = {}
    cycle["a"] = cycle
    (tmp_path / "a.toml").write_text("old = 1")
    for value in (None, "\ud800", cycle):
        with pytest.raises(HudError, match="cannot be written as TOML"):
            write_toml(tmp_path / "a.toml", {"a": value})
    assert (tmp_path / "a.toml").read_text() == "old = 1"


@quick
@given(data=mutations(TEXT.encode()))
def test_mutated_file_is_read_or_refused(tmp_path, data):
    (tmp_path / "a.toml").write_bytes(data)
    with result_or_refusal("a.toml"):
        assert isinstance(read_toml(tmp_path / "a.toml"), dict)


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("b =\N{NO-BREAK SPACE}1", "Retype the no-break space there"),
        ("b = \N{LEFT DOUBLE QUOTATION MARK}x", "Retype the left double quotation mark there"),
        ("b = ?", "Mend that line"),
    ],
)
def test_a_character_that_only_looks_right_is_named(line, remedy):
    with pytest.raises(HudError, match=f"line 2.*{remedy}"):
        parse_toml(f"a = 1\n{line}\n", "a.toml")
