import pytest
from hypothesis import given

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.fnt import encode_fnt, parse_fnt, read_fnt
from tests.formats.damage import memory_under, mutations, quick, result_or_refusal
from tests.formats.redguard.samples import FNT, GLYPHS, GXA, PALETTE, chunk, fnt, glyph


@pytest.mark.parametrize(
    "data",
    [
        FNT,
        fnt(*GLYPHS, palette_tag=b"FPAL") + b"junk",
        fnt(*GLYPHS, extra=chunk(b"RDAT", bytes(173))),
    ],
    ids=["plain", "FPAL and bytes after the end", "RDAT"],
)
def test_glyphs_are_read_and_disabled_ones_keep_their_pixels(data):
    font = parse_fnt(data, "A.FNT")
    assert (font.line_height, font.first_code, font.palette.tobytes()) == (26, 32, PALETTE)
    assert [(g.enabled, g.left, g.top, g.pixels.tolist()) for g in font.glyphs] == [
        (True, 0, 0, [[0]]),
        (False, 5, 19, [[1, 2], [3, 4]]),
        (True, -1, -2, [[0, 81, 195], [64, 17, 0]]),
    ]


def test_glyphs_past_256_are_ignored_as_in_the_game():
    assert len(parse_fnt(fnt(*[GLYPHS[0]] * 300), "A.FNT").glyphs) == 256


def test_encoding_matches_the_table_but_for_ignored_bytes():
    data = fnt(*GLYPHS[:2])
    expected = bytearray(data.replace(b"a font\0junk", bytes(11)))
    expected[8 + 0x2A] = 2  # The widest glyph.
    assert encode_fnt(parse_fnt(data, "A.FNT")) == expected


def test_reference_install(shared_data):
    font = read_fnt(shared_data / "redguard/install/fonts/REDSEL.FNT")
    assert (font.line_height, font.first_code, len(font.glyphs)) == (26, 32, 208)


def test_every_cut_is_refused():
    for length in range(len(FNT)):
        with pytest.raises(HudError, match=r"A\.FNT, byte \d+: .*Restore"):
            parse_fnt(FNT[:length], "A.FNT")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (GXA, "not an FNT font"),
        (fnt(*GLYPHS, palette_tag=b"XPAL"), "no BPAL or FPAL"),
        (FNT.replace(b"FBMP", b"XBMP"), "no FBMP chunk"),
        (fnt(*GLYPHS, count=4), "glyph 35 is cut short"),
        (fnt(glyph(1, 0, 0, 16000, 16000, b"")), "glyph 32 is cut short"),
        (fnt(glyph(1, 0, 0, 65535, 0, b"")), "glyph 32 is 65535x0; the limit"),
        (fnt(extra=chunk(b"RDAT", b"") * 10_000), "limit of 10,000 chunks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_are_named(data, message):
    with memory_under(1 << 20), pytest.raises(HudError, match=message):
        parse_fnt(data, "A.FNT")


@quick
@given(mutations(FNT, [*range(72), *range(840, len(FNT))]))
def test_mutated_file_is_read_or_refused(data):
    with result_or_refusal("A.FNT"):
        assert parse_fnt(data, "A.FNT").palette.shape == (256, 3)
