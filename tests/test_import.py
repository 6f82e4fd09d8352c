import subprocess
import sys


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_a_hud_loads_no_command_line_libraries_opens_no_display_and_prints_nothing():
    result = run(
        "import sys, ecs_hud, ecs_hud.testing, pygame\n"
        "hud = ecs_hud.Hud()\n"
        "hud.spawn('hint', ecs_hud.components.Text('Run'))\n"
        "ecs_hud.testing.picture(hud)\n"
        "print({'typer', 'rich', 'PIL', 'pytest'} & set(sys.modules), pygame.display.get_init())"
    )
    assert (result.stdout.strip(), result.stderr) == ("set() False", "")


def test_plain_pygame_is_named_with_its_remedy():
    result = run("import pygame; del pygame.IS_CE; import ecs_hud")
    assert "HudError" in result.stderr
    assert "pip uninstall -y pygame pygame-ce" in result.stderr


def test_a_plain_hud_loads_nothing_for_files_kits_or_other_scripts():
    result = run(
        "import sys, pygame\n"
        "before = set(sys.modules)\n"
        "from ecs_hud import Hud\n"
        "from ecs_hud.components import Bar, Bind, Text\n"
        "hud = Hud()\n"
        "hud.bind('player', {'health': 3})\n"
        "hud.spawn('health', Bar(), Bind({'bar.value': 'player.health'}))\n"
        "hud.spawn('hint', Text('Run'))\n"
        "hud.update(0.1)\n"
        "hud.draw(pygame.Surface((64, 48)))\n"
        "print(*set(sys.modules) - before)"
    )
    loaded = result.stdout.split()
    ours = "audit cli demos hosts inspector kits testing formats.images formats.languages"
    ours += " formats.toml persist.layouts persist.recording.player persist.recording.recorder"
    ours += " persist.codec.decoding persist.codec.encoding persist.saves.snapshots"
    others = "bidi fontTools hashlib json moderngl polib regex tomli_w tomllib unicode_segmentation"
    unwanted = (*(f"ecs_hud.{name}" for name in ours.split()), *others.split())
    assert "ecs_hud.hud" in loaded, result.stderr
    assert [name for name in loaded if name.startswith(unwanted)] == []


def test_every_public_name_is_there_when_it_is_asked_for():
    result = run(
        "import ecs_hud\n"
        "print(set(ecs_hud.__all__) - set(dir(ecs_hud)), hasattr(ecs_hud, 'Hub'))\n"
        "from ecs_hud import *\n"
        "print(Inspector.__name__)"
    )
    assert result.stdout.split() == ["set()", "False", "Inspector"]
