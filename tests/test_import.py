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
