"""Random layouts whose bindings are well-formed, and a host that notices what they do to it."""

import json
import os
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import numpy as np

from ecs_hud import Hud, components
from ecs_hud.binding.expressions import STOCK_FUNCTIONS
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.formats.files import PathLike

SECRET = "made-up-secret"

_LEAVES = [
    *"0 1 -1 2.5 255 9999 10**9 1e308 -1e999 2**255 True None index item self.hovered".split(),  # noqa: SIM905
    *("'red'", "'[b]'", "''", "'left'", "'a'", "'icons'", "'pixel'", "'{a}'", "'_' + 'key'"),
    *("(9, 9)", "(10**5, 10**5)", "range(9999)", "'ab' * 4999", "{'anchor.x': 1}", "{'a.b': 1}"),
]
_STEPS = "gi_frame f_globals SECRET environ base args name value real".split()  # noqa: SIM905
_SIGNS = [*"+ - * / // % ** << & < == in and or".split(), "not in"]  # noqa: SIM905
_FORMS = [
    "{0}[{1}]", "{0}[{1}:{2}]", "({0} if {1} else {2})", "(not {0})", "[{0}, {1}]", "(-{0})",
    "{{{0}: {1}}}", "tr({0}, a={1})",
]  # fmt: skip
#: What each component cannot do without.
_NEEDS = {"sheet": '"icons"', "size": "[9, 9]", "to": '{"anchor.x" = 9}'}


@dataclass
class _Account:
    _key: str = SECRET


def _script() -> Iterator[None]:
    yield


def _host() -> SimpleNamespace:
    account = _Account()
    return SimpleNamespace(
        account=account,
        accounts=[account] * 3,
        bag=defaultdict(list, a=[1], _key=SECRET),
        log=deque("abc"),
        lines=iter("abc"),
        array=np.array([account, SECRET])[:1],
        error=KeyError(account),
        script=_script(),
        os=os,
        kind=_Account,
    )


def _expression(random: Random, depth: int) -> str:
    if depth == 0:
        path = [random.choice(list(vars(_HOST))), *random.sample(_STEPS, random.choice((0, 0, 2)))]
        return random.choice((f"({random.choice(_LEAVES)})", ".".join(["game", *path])))
    parts = [_expression(random, random.randrange(depth)) for _ in range(3)]
    name = random.choice([name for name in STOCK_FUNCTIONS if name != "source"])
    count = 3 if name in ("lerp", "mix") else 2 if name in ("atan2", "hypot", "default") else 1
    forms = [
        f"({parts[0]} {random.choice(_SIGNS)} {parts[1]})",
        f"{name}({', '.join(parts[:count])})",
        random.choice(_FORMS).format(*parts),
    ]
    if '"' not in parts[0]:
        forms.append(f'f"a{{ {parts[0]}{random.choice(("", ":>999", ":.3f"))}}}"')
    return random.choice(forms)


def _element(random: Random) -> str:
    """An anchor and up to two more stock components, with a field of each bound."""
    kinds = [
        kind
        for kind in map(vars(components).get, components.__all__)
        if is_record(kind)
        and kind.__module__.startswith(components.__name__)
        and saved_name(kind) not in ("bind", "clock", "copy", "repeat", "tile")
        and all(field.default or name in _NEEDS for name, field in fields_of(kind).items())
    ]
    lines = []
    for kind in dict.fromkeys([components.Anchor, *random.sample(kinds, 2)]):
        fields = fields_of(kind)
        needs = (f"{name} = {_NEEDS[name]}" for name, field in fields.items() if not field.default)
        lines.append(f"{saved_name(kind)} = {{{', '.join(needs)}}}")
        if fields:
            binding = json.dumps(f"({_expression(random, random.randrange(4))})")
            lines.append(f'bind."{saved_name(kind)}.{random.choice(list(fields))}" = {binding}')
    return "\n".join(lines)


def layout_from(seed: bytes) -> bytes:
    """A layout with one element, and a list of up to three copies."""
    random = Random(seed)
    over, key = (json.dumps(f"({_expression(random, 1)}){end}") for end in ("[:3]", ""))
    return (
        f"version = 2\n[elements.a]\n{_element(random)}\n[templates.row.a]\n{_element(random)}\n"
        f'[elements.list]\nanchor = {{}}\nrepeat = {{template = "row", over = {over}, key = {key}}}'
    ).encode()


def play(path: PathLike) -> Hud:
    """Load a layout and run it. A leak, or a change to the host, fails an assertion."""
    hud, host = Hud(), _host()
    hud.assets.add_sheet("icons", [np.full((4, 4, 4), 255, np.uint8)])
    hud.load_layout(path)
    hud.bind("game", host)
    try:
        hud.step()
        hud.step()
    except Exception as error:
        raise AssertionError("A layout that loads must play.") from error
    explained = [hud.explain(name) for name in hud.world]
    assert SECRET not in repr((hud.display_list, hud.snapshot(), explained))
    assert (len(host.bag), len(host.log), list(host.lines)) == (2, 3, list("abc"))
    return hud


_HOST = _host()
