import pytest

from ecs_hud import HudError
from ecs_hud.components.cockpit.panel import Binding
from ecs_hud.formats.cockpit.config import MAX_CONFIG_BYTES, parse_config, read_config
from ecs_hud.kits.cockpit import BATTLETECH
from tests.kits.cockpit.rigs import at_line


def parse(text):
    return parse_config(text, "test.cfg", BATTLETECH.signatures)


def statements(body, defines=""):
    return parse(f"{defines} a {{ {body} }}").procedures["a"].statements


def test_numbers_are_whole_decimal_hex_or_joined_by_or():
    config = parse(
        "define A = 012; define B = -0.75; define C = 0x00C0 | a | HALF; define D=-0X1f;"
    )

    assert config.defines == {"a": 12, "b": -0.75, "c": 0x55DD, "d": -31}


def test_a_define_wins_over_an_attribute_only_where_a_number_may_stand():
    first, second = statements(
        "vertBar(Top, Heat, Sink/Top, 1, 1, 1); pilotList(Top, 1, 1);", "define top = 9;"
    )

    assert first.arguments[:3] == (9, Binding("", "Heat"), Binding("Sink", "Top"))
    assert second.arguments[0] == Binding("", "Top")


def test_a_hash_in_a_string_is_no_comment():
    (label,) = statements('TEXT("a # b", 1); # text("c", 1);\n')

    assert (label.name, label.arguments) == ("text", ("a # b", 1))


def test_an_unregistered_keyword_is_skipped_whatever_its_arguments():
    skip, box = statements('\nlater(a\\b.pcc, (1, (2)), ")", # )\n é { } @);\nbox(1, 2, 1);')

    assert (skip.kind, skip.name, skip.line) == ("skip", "later", 2)
    assert (box.kind, box.line) == ("gauge", 4)


def test_the_last_parameter_of_multi_armor_repeats():
    assert len(statements("multiArmor(1, A/B, 0.5, C);")[0].arguments) == 4


def test_models_are_the_entries_that_nothing_calls():
    assert parse("MechInit {} oneInit { mechinit; } twoINIT {} Page {}").models == ["one", "two"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a {\n box(1, 1, 1)\n b; }", 2, "expected ';'"),
        ("a {\n b;\n", 3, "the '}' of 'a' (line 1)"),
        ("\n}", 2, "a procedure's name"),
        ('a {\n text("open, 1);\n}', 2, "not closed"),
        ("a {\n box(1 1, 1); }", 2, "expected ','"),
        ("a {\n box(1x, 1, 1); }", 2, "not '1x'"),
        ("a {\n numeric(Sink / Heat, 1, 0, 1, 1); }", 2, "not '/'"),
        ("a {\n later(((); }", 2, "never closed"),
        ("a {}\n\nA {}", 3, "on line 1 already"),
        ("define x = 1;\ndefine X = 2;", 2, "defined already"),
        ("define slow = 2;", 1, "defined already"),
        ("a {\n ofset = 1, 2; }", 2, "Did you mean 'offset'"),
        ("a {\n rate = halve; }", 2, "Did you mean 'half'"),
        ("a {\n mode = Late; }\ndefine Late = 1;", 2, "before its use"),
        ("a {\n box(1, 1); }", 2, "too few arguments. Write box(w, h, ink)"),
        ("a {\n box(1, 1, 1, 1); }", 2, "too many"),
        ("a {\n multiArmor(1); }", 2, "multiArmor(ink, @damage, ...)"),
        ("a {\n offset = 1; }", 2, "Write offset = x, y;"),
        ("a { box(1,\n 1.5, 1); }", 2, "a whole number for h"),
        ("a {\n box(A/B, 1, 1); }", 2, "a whole number for w"),
        ("a {\n text(hello, 1); }", 2, "a string in double quotes"),
        ("a {\n pilotList(3, 1, 1); }", 2, "a binding"),
        ('a {\n port = "sec"; }', 2, "a name"),
        ("a {\n mode = 1 | 0.5; }", 2, "whole numbers only"),
        pytest.param("define x = " + "9" * 9000 + ";", 1, "too long", id="long number"),
        pytest.param("a {\n" + "b" * 9000 + "; }", 2, "too long", id="long name"),
        pytest.param("a { later" + "(" * 200_000, 1, "never closed", id="deep brackets"),
        pytest.param("a " + "{" * 200_000, 1, "a statement", id="deep braces"),
    ],
)
def test_a_fault_is_refused_with_its_line(text, line, words):
    with pytest.raises(HudError, match=at_line(line, words)):
        parse(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_reads_alike(tmp_path, encoding, line_end):
    path = tmp_path / "test.cfg"
    path.write_bytes(line_end.join(["# café", "a {", 'text("é", 1); }']).encode(encoding))

    (label,) = read_config(path, BATTLETECH.signatures).procedures["a"].statements

    assert (label.line, label.arguments) == (3, ("é", 1))


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "test.cfg"
    path.write_bytes(b" " * (MAX_CONFIG_BYTES + 1))

    with pytest.raises(HudError, match="the limit is"):
        read_config(path, {})


def test_a_repeating_argument_may_be_given_up_to_a_limit():
    assert len(statements(f"multiArmor(1{', a' * 63});")[0].arguments) == 64
    with pytest.raises(HudError, match=r"line 1: multiArmor.* has over 64 arguments"):
        statements(f"multiArmor(1{', a' * 64});")
