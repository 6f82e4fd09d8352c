"""`[templates.NAME.PART]`: a template's parts, each written as an element is."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from ecs_hud.assets.catalog import Assets
from ecs_hud.components import Anchor, Bind
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, blamed_on, brief
from ecs_hud.persist.codec.decoding import build, inside
from ecs_hud.persist.layouts.declarations import Declaration, merge
from ecs_hud.persist.layouts.elements import is_game_state
from ecs_hud.persist.layouts.references import References
from ecs_hud.persist.layouts.styles import Styles
from ecs_hud.persist.saves.editing import values_of
from ecs_hud.systems.binding.templates import MAX_PARTS, Template, check_parent, checked_template

Parts = dict[str, Declaration]


def read_template(table: object, where: str, styles: Styles) -> Parts:
    if not isinstance(table, dict) or not 0 < len(table) <= MAX_PARTS:
        raise HudError(
            f"{where}: expected 1 to {MAX_PARTS} parts, each as in [templates.NAME.PART], "
            f"not {brief(table)}."
        )
    parts, registry = {}, styles.registry
    for name, data in table.items():
        if name in registry and isinstance(data, dict) and not any(map(registry.get, data)):
            raise HudError(f"{where}: {name} is a component. Put it in [templates.NAME.PART].")
        parts[name] = styles.read(data, inside(where, name))
    return parts


def lay_templates(
    own: Mapping[str, Template], layers: Sequence[Mapping[str, Parts]], world: World, coming: Assets
) -> dict[str, Template]:
    """The files' templates over the program's own, checked. Their names join `coming`."""
    names = dict.fromkeys(name for layer in layers for name in layer)
    coming.templates = {**own, **{name: {} for name in names}}
    if not names:
        return {}
    laid, references = {}, References(world, coming, {}, ())
    for name in names:
        declared = merge(layer.get(name, {}) for layer in layers)
        parts = {part: {type(one): one for one in had} for part, had in own.get(name, {}).items()}
        for part, declaration in declared.items():
            parts[part] = _laid_over(parts.get(part, {}), declaration)
            references.check_parts(parts[part], declaration)
            earlier = list(parts)[: list(parts).index(part)]
            check_parent(parts[part], earlier, declaration.place(Anchor, "parent"))
        with blamed_on(next(iter(declared.values())).where.rpartition(".")[0]):
            laid[name] = checked_template({key: one.values() for key, one in parts.items()}, None)
    return laid


def _laid_over(own: Mapping[type, Any], declaration: Declaration) -> dict[type, Any]:
    parts = dict(own)
    for kind, fields in declaration.parts.items():
        if is_game_state(kind) and kind not in own:
            raise HudError(f"{declaration.place(kind)}: a layout cannot add this. Remove it.")
        if fields is None:
            parts.pop(kind, None)
        elif kind is Bind:
            paths = (own[Bind].paths if Bind in own else {}) | fields["paths"]
            parts[Bind] = Bind({target: path for target, path in paths.items() if path is not None})
        else:
            before = values_of(own[kind]) if kind in own else {}
            parts[kind] = build(kind, copy.deepcopy(before | fields), declaration.place(kind))
    return parts
