"""`ecs-hud check LAYOUT`."""

import dataclasses
import warnings
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ecs_hud.audit import SIZES, Fault, View, find_faults, list_characters
from ecs_hud.cli import poses
from ecs_hud.cli.binding_notes import paths_like_expressions
from ecs_hud.cli.kits import KITS, PosingCommands, commands_of
from ecs_hud.cli.layout_demo import kit_for, lay_over
from ecs_hud.cli.report import Report
from ecs_hud.components import Bind, Marker, Text
from ecs_hud.draw.projection import Viewport
from ecs_hud.errors import HudError, HudWarning, brief, counted
from ecs_hud.formats.files import require_inside
from ecs_hud.formats.languages import read_language
from ecs_hud.formats.text import composed
from ecs_hud.formats.toml import read_toml
from ecs_hud.geometry import Size
from ecs_hud.hud import Hud

#: What goes wrong only at one of these above the layout's own scale is a note, not a fault.
SCALES = (0.5, 1.0, 1.5, 2.0)

_MOST_LINES = 200
_POSES_LISTED = _NOTES_A_SCALE = 3

#: Faults without their views, each with the views at which it shows, by pose.
_Found = dict[Fault, dict[str, set[View | None]]]


@dataclass(frozen=True, slots=True, kw_only=True)
class LayoutCheck:
    """What to try a layout with."""

    mods: Sequence[Path] = ()
    #: Each is tried on its own, over the layout and its mods.
    strings: Sequence[Path] = ()
    kit: str | None = None
    install: Path | None = None
    components: Sequence[str] = ()
    sizes: Sequence[Size] = ()
    scales: Sequence[float] = ()


def check_layout(path: Path, options: LayoutCheck) -> Report:
    for scale in options.scales:
        Viewport(scale=scale)
    files = [path, *options.mods]
    kit = options.kit or (KITS[0] if options.install else kit_for(files, options.components))
    report = Report(f"{path}: a layout" + (f", over the {kit} kit" if kit else ""))
    known: _Found = {}
    # Missing glyphs are reported as faults, and bindings have no host here.
    with warnings.catch_warnings(action="ignore", category=HudWarning):
        # Each string table is tried on its own, and so is each of the layout's languages.
        variants: list[Path | str | None] = [None, *options.strings]
        for table in variants:
            try:
                trial = _Trial(files, table, kit, options)
                found = trial.run()
            except HudError as error:
                report.faults.append(str(error))
                if table is None:
                    break
                continue
            trial.describe(report, table, _without(found, known))
            if table is None:
                known = found
                variants += trial.languages
    for lines in (report.faults, report.notes):
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [f"... and {len(lines) - _MOST_LINES:,} more."]
    return report


class _Trial:
    """One stack of files. What the bare kit does too is no fault of theirs."""

    def __init__(
        self, files: list[Path], table: Path | str | None, kit: str | None, options: LayoutCheck
    ) -> None:
        self._files = [*files, table] if isinstance(table, Path) else files
        self._language = table if isinstance(table, str) else None
        self._kit, self._options = kit, options
        self._sizes = options.sizes or SIZES

    def run(self) -> _Found:
        self._labels = [label.lower() for file in self._files for label in _labels_in(file)]
        self._hud, moves = self._stage()
        bare = set(self._hud.world)
        lay_over(self._hud, self._files, self._options.components)
        self._hud.language, self.languages = self._language, list(self._hud.strings.languages)
        self._unbound: list[str] = []
        if any(read_toml(file).get("samples") for file in self._files):
            self._hud.update(0)
            self._unbound = list(_without_samples(self._hud, bare))
        self._added = {name: None for name in self._hud.world if name not in bare}
        self._own_scale = self._hud.viewport.scale
        self._scales = self._options.scales or sorted({*SCALES, self._own_scale})
        found = self._look(self._hud, moves, self._added)
        return _without(found, self._look(*self._stage(), ())) if self._kit and found else found

    def describe(self, report: Report, table: Path | str | None, found: _Found) -> None:
        if table is None:
            sizes = ", ".join(map(_size, self._sizes))
            added = counted(len(self._added), "new element")
            report.found.append(f"{added} and {counted(len(self._labels), 'string')}")
            report.found.append(f"tried at {sizes}, at HUD scales {_numbers(self._scales)}")
            report.notes += [*self._unknown_labels(), *self._unknown_cameras(), *self._unbound]
            report.notes += (note for one in self._files for note in paths_like_expressions(one))
        else:
            report.found.append(
                f"tried with the {'language' if self._language else 'string table'} {table}"
            )
        start = f"With {table}: " if table else ""
        larger: dict[float, list[str]] = {}
        for fault, by_pose in found.items():
            views = {view for views in by_pose.values() for view in views if view is not None}
            when = "".join(f", {part}" for part in (*self._when(views), *_poses(by_pose)))
            least = min((scale for _, scale in views), default=0)
            is_optional = least > self._own_scale and not self._options.scales
            lines = larger.setdefault(least, []) if is_optional else report.faults
            lines.append(f"{start}{fault.problem}{when}. {fault.remedy}")
        for scale, lines in sorted(larger.items()):
            report.notes += lines[:_NOTES_A_SCALE]
            if more := len(lines[_NOTES_A_SCALE:]):
                report.notes.append(f"... and {more:,} more, which --scale {scale:g} lists.")
        shown = "".join(fault.problem for fault in found if fault.kind == "glyph")
        report.faults += self._undrawable([table] if table else self._files, shown)

    def _stage(self) -> tuple[Hud, Iterator[str]]:
        if self._kit is None:
            return Hud(), iter([""])
        commands = commands_of(self._kit)
        if isinstance(commands, PosingCommands):
            return commands.make_poses(self._options.install, self._labels)
        demo = commands.make_demo(self._options.install)
        return demo.hud, poses.tour_poses(demo)

    def _look(self, hud: Hud, moves: Iterator[str], added: Collection[str]) -> _Found:
        found: _Found = {}
        switches = poses.switches_of(hud, added)
        for pose in moves:
            poses.reveal(hud, added)
            for fault in find_faults(hud, self._sizes, self._scales):
                if len({switches[name] for name in fault.names if name in switches}) < 2:
                    by_pose = found.setdefault(dataclasses.replace(fault, views=()), {})
                    by_pose.setdefault(pose, set()).update(fault.views or [None])
        return found

    def _when(self, views: set[View]) -> Iterator[str]:
        """Say at which sizes it shows at the most ordinary scale, unless it always does."""
        if not 0 < len(views) < len(set(self._sizes)) * len(set(self._scales)):
            return
        scales = sorted({scale for _, scale in views})
        first = min(scales, key=lambda scale: abs(scale - self._own_scale))
        sizes = [_size(size) for size in self._sizes if (size, first) in views]
        where = ", ".join(sizes) if len(sizes) < len(self._sizes) else "every size"
        others = _numbers([scale for scale in scales if scale != first])
        yield f"at {where} at HUD scale {first:g}" + (
            f" (also at scale {others})" if others else ""
        )

    def _unknown_labels(self) -> Iterator[str]:
        for entity, text in self._hud.world.get_component(Text):
            if entity.name in self._added and text.label and text.label not in self._hud.strings:
                yield (
                    f"{brief(entity.name)} has the label {brief(text.label)}, which these files "
                    "give no text. Add it to [strings], unless your game sets it."
                )

    def _unknown_cameras(self) -> Iterator[str]:
        for entity, marker in self._hud.world.get_component(Marker):
            if marker.camera is not None and marker.camera not in self._hud:
                yield (
                    f"{brief(entity.name)} has the camera {brief(marker.camera)}, which these "
                    "files do not declare. Add it, unless your game spawns it."
                )

    def _undrawable(self, tables: Sequence[Path | str], reported: str) -> Iterator[str]:
        """Characters that no font has, in strings that only the game would put on screen."""
        strings, fonts = self._hud.strings, self._hud.assets.fonts.values()
        for file in tables:
            labels = _labels_in(file) if isinstance(file, Path) else strings.languages[file].entries
            texts = {label: composed("".join(strings.find(label)[0] or "")) for label in labels}
            missing = {
                char
                for char in {char for text in texts.values() for char in text}
                if f"U+{ord(char):04X}" not in reported and all(any(f.flaws(char)) for f in fonts)
            }
            if missing:
                first = next(label for label, text in texts.items() if missing & set(text))
                yield (
                    f"{file}: strings such as {brief(first)} are missing glyphs: no font has "
                    f"{list_characters(missing)}. Add a fallback font that has them."
                )


def _without_samples(hud: Hud, bare: Collection[str]) -> Iterator[str]:
    for entity, bind in hud.world.get_component(Bind):
        if bind.missing is not None and entity.name not in bare:
            yield (
                f"With the samples, the binding {brief(bind.missing)} of {brief(entity.name)} "
                f"{bind.why.removesuffix('.')}. Check it, or add to [samples]."
            )


def _labels_in(file: Path) -> list[str]:
    strings = read_toml(file).get("strings")
    if isinstance(strings, str):
        return list(read_language(require_inside(file.parent, strings)).entries)
    return list(strings) if isinstance(strings, dict) else []


def _without(found: _Found, known: _Found) -> _Found:
    left: _Found = {}
    for fault, by_pose in found.items():
        for pose, views in by_pose.items():
            if new := views - known.get(fault, {}).get(pose, set()):
                left.setdefault(fault, {})[pose] = new
    return left


def _poses(by_pose: Collection[str]) -> list[str]:
    named = [pose for pose in by_pose if pose]
    if "in play" in named:
        return []
    more = len(named) - _POSES_LISTED
    return named[:_POSES_LISTED] + ([f"and {more} more"] if more > 0 else [])


def _size(size: Size) -> str:
    return f"{size[0]}x{size[1]}"


def _numbers(numbers: Sequence[float]) -> str:
    return ", ".join(f"{number:g}" for number in numbers)
