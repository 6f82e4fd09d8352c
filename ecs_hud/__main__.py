"""`python -m ecs_hud` is the `ecs-hud` command."""

from ecs_hud.cli.main import main

main()
