"""The `ecs-hud` command and the playable demos."""
