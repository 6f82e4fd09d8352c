"""What is public. Whatever is added here has to keep working for good."""

KITS = ("redguard", "blupi", "cockpit", "adventure", "explore")

#: All that each of these lists in `__all__`.
MODULES = (
    "ecs_hud",
    "ecs_hud.components",
    "ecs_hud.systems",
    "ecs_hud.testing",
    *(f"ecs_hud.kits.{kit}" for kit in KITS),
    "ecs_hud.components.isometric",
    "ecs_hud.systems.isometric",
    "ecs_hud.content",
    "ecs_hud.cli.redguard.modding",
)

#: Classes that users meet as attributes, arguments and results, and never import.
REACHED = (
    "ecs.schedule.Schedule",
    "ecs.schedule.SystemList",
    "input.controls.Controls",
    "ecs.frame.Input",
    "ecs.frame.Stroke",
    "assets.strings.Strings",
    "binding.sources.Sources",
    "assets.fonts.Font",
    "assets.fonts.FontChain",
    "assets.fonts.Glyph",
    "ecs.tree.Tree",
    "render.cache.BakeCache",
    "kits.cockpit.report.Mention",
    "systems.cockpit.stencils.Stencil",
    "components.explore.view.ListedSprite",
)

#: Members that the library's own layers use of each other.
PLUMBING = {
    "Assets": {"revision"},
    "BakeCache": {"__init__", "art", "other", "clear"},
    "Changes": {"__init__", "kinds", "hears", "note_removal"},
    "Computed": {
        "__init__",
        "base",
        "children",
        "container",
        "depth",
        "draw_list",
        "effects",
        "entity",
        "fault",
        "freedom",
        "items",
        "order",
        "parent",
        "sizes",
        "slot",
        "stranded",
    },
    "Controls": {"__init__", "handle", "end_frame", "is_owned", "press", "release", "type_text"},
    "Draft": {"window", "base", "catalogue", "standing"},
    "Entity": {"sequence"},
    "FontChain": {"__init__", "fonts"},
    "Glyph": {"art"},
    "Image": {"cut", "high_resolution"},
    "Keywords": {"signatures", "copy", "__getitem__"},
    "Output": {"__init__", "set_screen", "project", "draw_list"},
    "Pen": {"__init__", "marks", "colors"},
    "Recording": {"__init__"},
    "Schedule": {"__init__", "run"},
    "Sources": {"__init__", "roots", "log", "replayed", "walk"},
    "Stencil": {"__init__", "pixels", "x", "y"},
    "Strings": {"__init__", "revision", "overrides", "languages", "add_language", "fill"},
    "Style": {"most_colors"},
    "SystemList": {"__init__", "functions"},
    "Tree": {"__init__", "catch_up"},
    "TrueTypeFont": {"coverage", "data"},
    "World": {"component_types", "reorder"},
}
