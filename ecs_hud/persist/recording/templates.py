"""Templates in a recording, so that a replay can make the same copies."""

import contextlib
from collections.abc import Mapping
from typing import Any

from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.recording.elements import ElementWriter
from ecs_hud.persist.recording.values import ValueEncoder
from ecs_hud.persist.saves.stock import stored_kind, stored_name
from ecs_hud.systems.binding.templates import Template, checked_template


class TemplateTracker:
    """Reports each template once, and again when it is replaced. None is a removal."""

    def __init__(self, world: World, encoder: ValueEncoder) -> None:
        self._world, self._encoder = world, encoder
        self._seen: dict[str, Template] = {}

    def look(self) -> dict[str, Any]:
        seen, now = self._seen, self._world.assets.templates
        changes: dict[str, Any] = dict.fromkeys(seen.keys() - now.keys())
        for name, template in now.items():
            if seen.get(name) is not template:
                # A replay must know of the host's own types before the first copy is made.
                kinds = (type(one) for components in template.values() for one in components)
                self._world.component_types.update(dict.fromkeys(kinds))
                with contextlib.suppress(HudError):  # The replaying HUD keeps its own.
                    changes[name] = {
                        part: {
                            stored_name(type(one)): self._encoder.exact(one, type(one))
                            for one in components
                        }
                        for part, components in template.items()
                    }
        self._seen = dict(now)
        return {"templates": changes} if changes else {}


def apply_templates(
    changes: Mapping[str, Any], world: World, registry: Registry, writer: ElementWriter
) -> None:
    """Apply what a `TemplateTracker` reported. One with a component of unknown type is left out."""
    templates = world.assets.templates
    for name, parts in changes.get("templates", {}).items():
        if parts is None:
            templates.pop(name, None)
        elif all(stored_kind(kind, registry) for tables in parts.values() for kind in tables):
            decoded = {
                part: [
                    writer.decode(data, registry[kind], name, (name, part, kind))
                    for kind, data in tables.items()
                ]
                for part, tables in parts.items()
            }
            templates[name] = checked_template(decoded, None)
