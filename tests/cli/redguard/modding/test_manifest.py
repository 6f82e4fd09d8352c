import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import read_gxa
from tests.formats.damage import quick, result_or_refusal
from tests.formats.redguard.samples import FNT, GXA

SAMPLES = {"gxa": GXA, "fnt": FNT}
SMALL = {
    "gxa": """version = 1\nkind = "gxa"\nkeep_palette = false\npalette = ["#000000"]
        [[frames]]\nfile = "FRAME_001.PNG"\noffset = [1, 2]\ncompression = "RLE"\n""",
    "fnt": """version = 1\nkind = "fnt"\nline_height = 9\nfirst_code = 32
        [[glyphs]]\ncode = 35\nfile = "glyph_034.png"\nenabled = true\nleft = 1
        [[glyphs]]\ncode = 32\nsize = [0, 0]\n""",
}


def test_manifest_written_in_notepad_picks_frames_and_offsets(unpacked, packed):
    folder = unpacked(GXA)
    (folder / "manifest.toml").write_text(SMALL["gxa"], "utf-16", newline="\r\n")
    (frame,) = read_gxa(packed(folder)).frames
    assert (frame.pixels.shape, frame.offset, frame.compression) == ((2, 4), (1, 2), 1)


def test_glyphs_go_by_code_and_gaps_are_disabled(unpacked, packed):
    folder = unpacked(FNT)
    (folder / "manifest.toml").write_text(SMALL["fnt"])
    glyphs = read_fnt(packed(folder)).glyphs
    assert [glyph.enabled for glyph in glyphs] == [True, False, False, True]
    assert (glyphs[3].left, glyphs[3].pixels.shape) == (1, (2, 3))


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("gxa", "version = 1", "version = 2", "version 2, from a newer ecs_hud"),
        ("gxa", "version = 1", "", "version is missing"),
        ("gxa", '"gxa"', '"png"', "unknown kind 'png'. Choose from 'gxa', 'fnt'"),
        ("gxa", "[[frames]]", "[[frame]]", "Did you mean 'frames'"),
        ("gxa", "[[frames]]", "[frames]", "frames: expected a list"),
        ("gxa", "offset", "ofset", r"frames\[0\]: unknown key 'ofset'. Did you mean 'offset'"),
        ("gxa", "[1, 2]", "[1, 40000]", r"offset\[1\]: 40000 .*-32,768 to 32,767"),
        ("gxa", '"RLE"', '"lzhuf"', "'lzhuf'. Choose from 'raw', 'rle'"),
        ("gxa", "#000000", "black", r"palette\[0\]: 'black' is not a colour"),
        ("gxa", "FRAME_001.PNG", "../ORIGINAL.BAK", "leads outside this folder"),
        ("fnt", "code = 35", "code = 32", r"glyphs\[1\]: code is 32.*no earlier glyph"),
        ("fnt", "code = 35", "code = 31", "from 32 to 287"),
        ("fnt", "enabled = true", 'enabled = "no"', "true or false"),
        ("fnt", "size = [0, 0]", "size = [9000, 9000]", "width or height of 0"),
        ("fnt", "size = [0, 0]", "", "file is missing"),
        ("fnt", "left = 1", "[[glyphs]]\ncode = 288", "code is 288.*from 32 to 287"),
        ("fnt", "left = 1", "[[glyphs]]\n" * 255, "glyphs has 257 entries. Keep to 256"),
        ("gxa", '"#000000"', '"#000000",' * 257, "palette has 257 entries. Keep to 256"),
    ],
    ids=lambda value: value[:20],
)
def test_fault_is_named_and_nothing_is_written(tmp_path, unpacked, packed, kind, old, new, message):
    folder = unpacked(SAMPLES[kind])
    (folder / "manifest.toml").write_text(SMALL[kind].replace(old, new))
    with pytest.raises(HudError, match=message):
        packed(folder)
    assert not (tmp_path / "PACKED").exists()


VALUES = ["-1", "70000", "1.0", "nan", "true", '""', '"."', '"\\u0000"', "[]", "[[]]", "{}"]
VALUES += ["[1, true]", "[1.5, 2]", "[0, 9]", "2000-01-01", "0x" + "f" * 5000]


@pytest.mark.parametrize("kind", SAMPLES)
@quick
@given(data=st.data())
def test_any_value_for_any_key_is_packed_or_refused(tmp_path, unpacked, packed, kind, data):
    folder = tmp_path / "my árt" if (tmp_path / "my árt").exists() else unpacked(SAMPLES[kind])
    lines = SMALL[kind].splitlines()
    at = data.draw(st.sampled_from([at for at, line in enumerate(lines) if "=" in line]))
    lines[at] = f"{lines[at].partition('=')[0]}= {data.draw(st.sampled_from(VALUES))}"
    (folder / "manifest.toml").write_text("\n".join(lines))
    with result_or_refusal("my árt"):
        assert (read_gxa if kind == "gxa" else read_fnt)(packed(folder)).palette.max() < 64
