import pytest
from hypothesis import given

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.savegame import (
    SavedItem,
    SavedPowerup,
    SaveGame,
    parse_savegame,
    read_savegame,
)
from tests.formats.damage import mutations, quick, result_or_refusal
from tests.formats.redguard.samples import CHUNKS, GXA, payload, save


def test_every_field_is_read(tmp_path):
    (tmp_path / "A.SAV").write_bytes(save())
    assert read_savegame(tmp_path / "A.SAV") == SaveGame(
        title=b"HARBOUR",
        world=7,
        health=73,
        compass_on=True,
        log_labels=("log1", "#lg2"),
        player_type=1,
        powerups=(None, SavedPowerup(id=12, frame=0)),
        next_powerup_slot=1,
        candle_timer=25,
        lockout=0x8001,
        items=(SavedItem(True, 1, 2, 0), SavedItem(False, 1_000_000, 500, 53)),
        selected_item=1,
    )


def test_retail_item_table_has_gold_at_0x36_and_can_select_nothing():
    game = parse_savegame(save(SVIT=payload(1896, {0x36: 53, 1892: -1})), "A.SAV")
    assert (len(game.items), game.items[2].count, game.selected_item) == (86, 53, None)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (GXA, "not a Redguard save"),
        (save(SVGM=payload(272, {0: b"1.30"})), "version '1.30'; only 1.31"),
        (save(SVG2=None), "no SVG2 chunk.*not a TSG"),
        (save(SVG2=bytes(1665)), "SVG2 chunk is cut short"),
        (save(SVGV=bytes(0x225)), "SVGV chunk is cut short"),
        (save(SVIT=bytes(47)), "not whole item records"),
        (save(SVIT=bytes(22 * 10_001 + 4)), "10,001 items; the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_are_named(data, message):
    with pytest.raises(HudError, match=message):
        parse_savegame(data, "A.SAV")


def test_every_cut_is_refused():
    data = save()
    for length in range(len(data)):
        with pytest.raises(HudError, match=r"A\.SAV, byte [\d,]+: .*Restore"):
            parse_savegame(data[:length], "A.SAV")


@quick
@given(mutations(save(), [save().index(tag) + at for tag in CHUNKS for at in range(16)]))
def test_mutated_file_is_read_or_refused(data):
    with result_or_refusal("A.SAV"):
        assert len(parse_savegame(data, "A.SAV").powerups) == 2
