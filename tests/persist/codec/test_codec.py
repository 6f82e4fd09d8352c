import enum
import json
import math
import random
import tomllib
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

import numpy as np
import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st
from numpy.typing import NDArray

from ecs_hud import HudError
from ecs_hud.color import Color
from ecs_hud.ecs.fields import TRANSIENT, between, fields_of, saved_name
from ecs_hud.persist.codec.arrays import pack_array
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.persist.codec.encoding import Encoder
from ecs_hud.persist.codec.fingerprint import fingerprint, same
from ecs_hud.persist.codec.registry import Registry
from tests.formats.damage import memory_under, quick


class Mood(enum.Enum):
    CALM = 1
    ANGRY = "angry"


class Rank(enum.IntEnum):
    LOW = 1
    HIGH = 2


class Sides(enum.Flag):
    LEFT = enum.auto()
    RIGHT = enum.auto()


class Spot(NamedTuple):
    x: int
    y: int = 0


@dataclass(frozen=True)
class Item:
    name: str
    weight: Annotated[float, between(0, 100)] = 1.0


@dataclass(frozen=True)
class Weapon(Item):
    damage: int = 0


@dataclass
class Tree:
    branches: "list[Tree]" = field(default_factory=list)


VALUES = [
    (bool, True),
    (int, -(2**70)),
    (float, 0.1),
    (float, 3),
    (float, -math.inf),
    (str, 'Žluť "剣"\n\0'),
    (bytes, b"\0\xff"),
    (int | None, None),
    (Literal["a", 2], 2),
    (Mood, Mood.ANGRY),
    (Rank, Rank.HIGH),
    (Sides, Sides.LEFT | Sides.RIGHT),
    (Sides, Sides(0)),
    (Spot, Spot(1, 2)),
    (Item, Item("rope")),
    (Item, Weapon("sabre", damage=3)),
    (Tree, Tree([Tree(), Tree([Tree()])])),
    (tuple[int, str], (1, "a")),
    (tuple[Spot, ...], (Spot(1),)),
    (list[int | None], [1, None]),
    (set[Mood], {Mood.CALM, Mood.ANGRY}),
    (frozenset[tuple[int, int]], frozenset({(1, 2)})),
    (deque[int], deque([1, 2], maxlen=2)),
    (dict[int, str], {2: "b", -1: "a"}),
    (dict[str, int], {"$type": 1, "": 2}),
    (dict[Mood, int], {Mood.CALM: 1}),
    (dict[tuple[int, int], Item], {(1, 2): Item("key")}),
    (dict[int | str, int], {1: 1, "1": 2}),
    (Counter[str], Counter("aab")),
    (OrderedDict[str, int], OrderedDict(b=1, a=2)),
    (Sequence[int], (1, 2)),
    (Mapping[str, Spot], {"a": Spot(1)}),
    (Color, (1, 2, 3)),
    # Unions whose arms look alike as plain data.
    (Mood | str, "CALM"),
    (str | Mood, Mood.CALM),
    (int | Rank, Rank.LOW),
    (tuple[int, ...] | list[int], [1]),
    (list[int] | tuple[int, ...], (1,)),
    (tuple[int, int] | tuple[str, str, str], ("a", "b", "c")),
    (Item | dict[str, str], {"name": "x"}),
    (Item | Spot, Spot(1)),
    (Item | Spot | dict, {"kind": "item"}),
    # Values that their annotation does not allow.
    (int, 2.5),
    (str, 5),
    (int, None),
    (list[int], (1, 2)),
    (dict[str, int], Counter("a")),
]


def round_trips(value, hint):
    registry = Registry()
    data = {"value": Encoder(registry).value(value, hint, "value")}
    for copy in (json.loads(json.dumps(data, allow_nan=False)), tomllib.loads(tomli_w.dumps(data))):
        yield Decoder(registry).value(copy["value"], hint, "value")


@pytest.mark.parametrize(("hint", "value"), VALUES, ids=lambda one: type(one).__name__)
@pytest.mark.parametrize("annotated", [True, False])
def test_a_value_comes_back_through_json_and_toml(hint, value, annotated):
    for back in round_trips(value, hint if annotated else Any):
        assert (type(back), back) == (type(value), value)
        assert getattr(back, "maxlen", None) == getattr(value, "maxlen", None)


@pytest.mark.parametrize("dtype", ["bool", "uint8", ">i2", "int64", "float32"])
@pytest.mark.parametrize("shape", [(), (0, 3), (2, 3, 4)])
def test_an_array_comes_back_writable(dtype, shape):
    array = np.arange(math.prod(shape)).astype(dtype).reshape(shape).T
    for back in round_trips(array, NDArray[Any]):
        assert (back.dtype.name, back.shape) == (array.dtype.name, array.shape)
        assert np.array_equal(back, array)
        assert back.flags.writeable


def test_nan_numpy_numbers_and_random_generators_come_back():
    assert all(map(math.isnan, round_trips(math.nan, float)))
    assert list(round_trips(np.uint8(7), int)) == [7, 7]
    generator = random.Random(5)
    generator.gauss()
    copies = list(round_trips(generator, random.Random))
    wanted = generator.gauss(), generator.random()
    assert [(copy.gauss(), copy.random()) for copy in copies] == [wanted, wanted]


def test_a_named_tuple_where_any_tuple_will_do_needs_no_registry():
    data = Encoder(Registry()).value(Spot(1, 2), tuple[int, int] | None, "")
    assert Decoder().value(data, tuple[int, int] | None, "") == (1, 2)


KEYS = st.none() | st.integers(-9, 9) | st.text("a$1", max_size=2) | st.sampled_from(Mood)
NESTED = st.recursive(
    KEYS | st.booleans() | st.floats(allow_nan=False) | st.binary(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.frozensets(KEYS, max_size=3)
        | st.dictionaries(KEYS, inner, max_size=3)
    ),
    max_leaves=8,
)
HINTS = st.sampled_from([Any, *(hint for hint, _ in VALUES if hint is not Color)])


@quick
@given(NESTED, HINTS)
def test_any_plain_value_comes_back_under_any_annotation(value, hint):
    assert list(round_trips(value, hint)) == [value, value]


TAGS = """$type $is $tuple $list $set $deque maxlen $pairs $counter $none $float $bytes $entity
    $array shape data $random gauss $unlike_annotation kind name x""".split()  # noqa: SIM905
JUNK = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.sampled_from(["item", "mood", "uint8", "CALM", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(TAGS), inner),
    max_leaves=6,
)


@quick
@given(JUNK, HINTS)
def test_any_data_is_decoded_or_refused_by_its_place(data, hint):
    try:
        Decoder(Registry(Item, Mood)).value(data, hint, "file.toml: key")
    except HudError as error:
        message = str(error)
    else:
        message = "file.toml: key"
    assert message.startswith("file.toml: key")


def holding_itself():
    loop = []
    loop += [loop, loop]
    return loop


@pytest.mark.parametrize(
    ("value", "hint", "message"),
    [
        (object(), Any, "holds a object, which cannot be saved"),
        (holding_itself(), Any, "holds itself"),
        (np.array(["a"]), Any, "cannot be saved"),
        (defaultdict(list), dict, "defaultdict"),
        (2**300, int, "too large"),
        (Item("anvil", 500), Item, "weight: 500 is out of range"),
        ("redd", Color, "not a colour"),
    ],
    ids=lambda one: type(one).__name__,
)
def test_what_could_not_be_loaded_is_refused_when_saving(value, hint, message):
    with pytest.raises(HudError, match=f"^here.*{message}"):
        Encoder(Registry()).value(value, hint, "here")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"nam": "a"}, "f.toml: unknown key 'nam'. Did you mean 'name'?"),
        ({}, "f.toml: the key 'name' is missing. Add it."),
        ({"name": 1}, "f.toml: name: expected text, not 1."),
        ({"name": "a", "weight": True}, "f.toml: weight: expected a number, not True."),
        ({"name": "a", "weight": -1}, "f.toml: weight: -1 is out of range. Use 0 to 100."),
        ({"name": "a", "weight": {"$unlike_annotation": 101}}, "f.toml: weight: 101 is out of"),
        ({"name": {"$type": "os.system"}}, "f.toml: name: unknown type 'os.system'."),
    ],
)
def test_an_error_names_the_file_and_the_key(data, message):
    with pytest.raises(HudError) as caught:
        Decoder().record(Item, data, "f.toml:")
    assert str(caught.value).startswith(message)


def test_by_hand_false_means_none_only_where_it_cannot_mean_false():
    decoder = Decoder(by_hand=True)
    assert decoder.value(False, Color | None, "") is None
    assert decoder.value(False, bool | None, "") is False


@pytest.mark.parametrize("shape", [[10], [1 << 20, 1 << 20]])
def test_an_array_unpacks_to_no_more_than_its_shape_and_the_limit(shape):
    packed = pack_array(np.zeros(20 << 20, np.uint8)) | {"shape": shape}
    with memory_under(2 << 20), pytest.raises(HudError, match=r"damaged|limit"):
        Decoder().value(packed, Any, "here")


def test_transient_fields_are_for_recordings_only():
    @dataclass
    class HotSpot:
        save_name: ClassVar[str] = "spot"
        kept: int = 1
        cached: int = field(default=2, metadata=TRANSIENT)

    assert (saved_name(HotSpot), saved_name(OrderedDict)) == ("spot", "ordered_dict")
    assert Encoder(Registry()).record(HotSpot(), "") == {"kept": 1}
    assert Encoder(Registry(), transient=True).record(HotSpot(), "") == {"kept": 1, "cached": 2}


def test_one_unresolvable_annotation_leaves_the_others_checked():
    @dataclass
    class Holder:
        count: int
        thing: "OnlyForCheckers | None" = None  # noqa: F821

    assert fields_of(Holder)["count"].hint is int


def test_a_fingerprint_notices_changes_in_place():
    value = Tree([Tree()]), {"a": np.zeros(3)}, {1}, random.Random(1)
    for change in (
        lambda: value[0].branches[0].branches.append(Tree()),
        lambda: value[1]["a"].fill(1),
        lambda: value[2].add(2),
        value[3].random,
    ):
        before = fingerprint(value)
        assert fingerprint(value) == before
        change()
        assert fingerprint(value) != before
    assert not same(1, 1.0)
    assert not same(holding_itself(), [])
