import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from ecs_hud import HudError
from ecs_hud.formats.images import write_png
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.blupi.install import BUNDLED
from ecs_hud.persist.codec.arrays import pack_array
from ecs_hud.testing import picture, replay, shown
from tests.kits.blupi.support import drawn, meadow


@pytest.fixture
def install(tmp_path):
    return shutil.copytree(BUNDLED, tmp_path / "game")


def test_the_projection_and_its_inverses():
    hud = meadow()

    assert hud.position_of((106, 97)) == (414, 240)
    assert hud.cell_at((444, 255)) == (106, 97)
    assert hud.tile_at((444, 255)) == (106, 96)
    for x, y in [(144, 15), (0, 0), (623, 464), (173, 44), (300, 16)]:
        u, v = x - 174, y - 15
        assert hud.cell_at((x, y)) == (94 + (2 * v + u) // 60, 94 + (2 * v - u) // 60)


def test_the_picture_follows_moved_characters_and_changed_tiles():
    hud = meadow()
    record = hud.add_character((100, 100), icon=50).record

    hud.move_character(record, np.array([106, 97]), offset=(4.5, -2))
    hud.set_tile((107, 97), object=6)

    assert drawn(hud, "blupi", "object_0") == [
        ("object_0", 6, (414, 165)),
        ("blupi", 50, (418, 203)),
    ]
    hud.remove_character(record)
    hud.set_tile((106, 96), object=-1)
    assert drawn(hud, "blupi", "object_0") == []


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda hud: hud.select([55]), "no character 55"),
        (lambda hud: hud.select(0), "must be a list"),
        (lambda hud: hud.move_character(0, (1e99, 0)), "too large"),
        (lambda hud: hud.move_character(0, (1, 1), icn=3), "Did you mean 'icon'"),
        (lambda hud: hud.move_character(0, (1, 1), record=1), "record"),
        (lambda hud: hud.add_character((float("nan"), 1)), "cell"),
        (lambda hud: hud.add_character((5, 5), record=0), "already"),
        (lambda hud: hud.set_tile((200, 0), floor=1), "at most 199"),
        (lambda hud: hud.set_tile((9, 9), floor=3, object=1 << 20), "at most 32,767"),
        (lambda hud: hud.set_tile((9, 9), flor=3), "Did you mean 'floor'"),
        (lambda hud: hud.animate((9, 9), delay="soon"), "delay"),
        (lambda hud: hud.open_menu(["goo"], (300, 300)), "Did you mean 'go'"),
        (lambda hud: hud.open_menu(["go"] * 23, (300, 300)), "room for 22"),
        (lambda hud: hud.write("note", "hello", (0, 0), font="bold"), "unknown font"),
        (lambda hud: setattr(hud, "cursor", "hand"), "unknown cursor"),
        (lambda hud: setattr(hud, "corner", None), "two numbers"),
        (lambda hud: setattr(hud, "mission_number", -1), "out of range"),
        (lambda hud: hud.load_world("data/world999.blp"), "is missing"),
        (lambda hud: hud.load_world("../blupi/data/world000.blp"), "outside this folder"),
        (lambda hud: hud.load_world("image/fog.png"), "it is a picture"),
    ],
)
def test_a_misuse_is_refused_and_changes_nothing(misuse, words):
    hud = BlupiHud()
    before = hud.snapshot()

    with pytest.raises(HudError, match=words):
        misuse(hud)

    assert hud.snapshot() == before


def test_a_missing_sheet_is_named(install):
    (install / "image" / "jauge.png").unlink()

    with pytest.raises(HudError, match=r"image/jauge\.png \(or \.blp\) is missing"):
        BlupiHud(install)


def test_a_sheet_of_the_wrong_size_is_named(install):
    write_png(install / "image" / "blupi.png", np.zeros((60, 960, 4), np.uint8))

    with pytest.raises(HudError, match=r"blupi\.png is 960x60"):
        BlupiHud(install)


def test_a_regions_sheet_is_needed_only_by_its_worlds_and_saves(install):
    desert = BlupiHud(world="data/world001.blp").snapshot()
    (install / "image" / "obj-o001.png").unlink()
    hud = BlupiHud(install)

    with pytest.raises(HudError, match="obj-o001"):
        hud.load_world("data/world001.blp")
    with pytest.raises(HudError, match="obj-o001"):
        hud.restore(desert)


@pytest.mark.parametrize(
    ("element", "component", "field", "value"),
    [
        ("map", "fog", "quarters", pack_array(np.zeros((3, 3), np.uint8))),
        ("map", "level", "region", 7),
        ("character_1", "character", "record", 0),
        ("interface", "display", "cursor", "hand"),
        ("interface", "action_menu", "actions", ["dance"]),
    ],
)
def test_a_save_that_would_break_a_frame_is_refused(element, component, field, value):
    hud = BlupiHud()
    save = hud.snapshot()
    row = next(row for row in save["elements"] if row["name"] == element)
    row["components"][component][field] = value

    with pytest.raises(HudError):
        hud.restore(save)


def test_a_recording_replays_a_walk_and_a_change_of_level(tmp_path):
    hud, pictures = BlupiHud(), []
    with hud.record(tmp_path / "play.hudrec"):
        hud.press("scroll_right")
        for number in range(6):
            hud.move_character(0, (101 + 3 * number, 96))
            if number == 3:
                hud.load_world("data/world002.blp")
            hud.step(1)
            pictures.append(picture(hud))

    twin = BlupiHud()
    replayed = [picture(twin) for _ in replay(tmp_path / "play.hudrec", twin)]

    assert np.array_equal(replayed, pictures)


def test_captions_space_their_lines_as_the_game_does():
    hud = meadow()
    hud.write("note", "gone", (0, 0))

    hud.write("note", "A\n\nA\nA", (300, 100), centered=True)
    hud.write("small", "A\nA", (0, 0), font="little")

    assert shown(hud)["caption_note"].rect == (297, 100, 7, 16 + 8 + 16 + 16)
    assert shown(hud)["caption_small"].rect == (0, 0, 8, 24)


def test_an_unknown_character_shows_as_glyph_1():
    hud = BlupiHud()

    assert hud.assets.font("red").glyph("剣").art is hud.assets.sheet("text")[256 + 1]
    assert hud.assets.font("slim").glyph("é").art is hud.assets.sheet("text")[512 + 131]


def test_the_kit_loads_no_command_line_or_picture_library():
    code = "import sys, ecs_hud.kits.blupi; sys.exit(bool({'typer', 'PIL'} & set(sys.modules)))"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


NUMBERS = st.integers(-3, 130) | st.sampled_from([9999, 10_000, -32_768, 32_767])
CELLS = st.tuples(st.integers(90, 110), st.integers(90, 110)) | st.tuples(NUMBERS, NUMBERS)
POSITIONS = st.tuples(st.integers(-20, 660), st.integers(-20, 500))
ACTIONS = "point", "order", "cancel", "outlines", "scroll_up", "scroll_right"


class Host(RuleBasedStateMachine):
    """Whatever a host does, a save of it plays on alike in another HUD."""

    def __init__(self):
        super().__init__()
        self.hud = BlupiHud()

    @rule(position=POSITIONS, action=st.sampled_from(ACTIONS), to=POSITIONS)
    def drag(self, position, action, to):
        self.hud.hover(position)
        self.hud.press(action)
        self.hud.step(1)
        self.hud.hover(to)
        self.hud.step(1)
        self.hud.release(action)
        self.hud.step(0)

    @rule(
        cell=CELLS,
        to=CELLS,
        fields=st.dictionaries(
            st.sampled_from(["icon", "channel", "z", "energy", "kind", "work_total"]), NUMBERS
        ),
    )
    def move(self, cell, to, fields):
        self.hud.move_character(0, cell, destination=to, **fields)
        self.hud.select([0])

    @rule(
        floor=st.integers(-1, 200),
        icon=NUMBERS,
        fields=st.dictionaries(
            st.sampled_from(["cycle", "rise", "delay", "steps", "channel"]), NUMBERS
        ),
        is_floor=st.booleans(),
    )
    def build(self, floor, icon, fields, is_floor):
        self.hud.set_tile((100, 100), floor=floor, object=max(icon, -1))
        self.hud.animate((101, 100), icon=icon, is_floor=is_floor, **fields)

    @rule(cell=CELLS, position=POSITIONS, hard=st.booleans())
    def look(self, cell, position, hard):
        self.hud.center_on(cell)
        self.hud.hard, self.hud.cursor = hard, "auto"
        self.hud.open_menu(["go", "stop", "eat", "take", "drop"], position, ["eat"])

    @rule(world=st.sampled_from(BlupiHud().worlds()))
    def change_level(self, world):
        self.hud.load_world(world)

    @rule(ticks=st.sampled_from([0, 1, 7, 100_000]), size=st.sampled_from([(640, 480), (99, 71)]))
    def save_and_play_on(self, ticks, size):
        twin = BlupiHud()
        twin.restore(self.hud.snapshot())
        twin.hover(self.hud.frame.input.pointer)
        for hud in (self.hud, twin):
            hud.step(ticks)
        assert twin.snapshot() == self.hud.snapshot()
        assert np.array_equal(picture(twin, size), picture(self.hud, size))


TestHost = Host.TestCase
TestHost.settings = settings(
    derandomize=True, deadline=None, database=None, max_examples=8, stateful_step_count=15
)
