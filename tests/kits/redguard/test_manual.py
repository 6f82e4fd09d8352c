"""The kit's two pages against its code and its tests."""

import dataclasses
import re
from pathlib import Path

from ecs_hud import Hud
from ecs_hud.kits import redguard

ROOT = Path(__file__).parents[3]


def test_every_test_that_the_fidelity_page_names_exists():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs/fidelity.md").read_text("utf-8")))
    sources = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/*/redguard/test_*.py"))

    assert len(named) > 50
    assert named - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()


def test_the_manual_has_every_public_name_and_element(hud):
    code = " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs/redguard.md").read_text("utf-8")))
    names = {*redguard.__all__, *vars(redguard.RedguardHud).keys() - vars(Hud).keys()}
    for record in redguard.Player, redguard.Settings, redguard.Speech, redguard.Topic:
        names |= {field.name for field in dataclasses.fields(record)}
    names |= {entity.name for entity in hud.world.get_entities()} - {"hud_clock", "session"}

    def stems(words):
        return {re.sub(r"_(\d+|N)$", "", word) for word in words if not word.startswith("_")}

    assert stems(names) - stems(re.findall(r"\w+", code)) == set()
