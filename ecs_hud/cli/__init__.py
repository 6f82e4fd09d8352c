"""The `ecs-hud` command."""
