import json
import unicodedata

import pytest

from ecs_hud import HudError, read_sheet
from tests.formats import atlases


def reds(sheet):
    return [image.pixels[..., 0].tolist() for image in sheet]


@pytest.mark.parametrize("form", atlases.FORMS)
def test_frames_come_out_upright_and_untrimmed(tmp_path, form):
    sheet = read_sheet(atlases.write(tmp_path, atlases.atlas(form)))
    assert reds(sheet) == atlases.UNPACKED
    assert sheet[1].pixels[..., 3].tolist() == [[0, 0, 0], [0, 0, 255]]
    assert [image.duration for image in sheet] == [0.1, 0.3, 0.05]
    assert [sheet.number(name) for name in ("plain", "plain.png", "tourné")] == [0, 0, 2]
    assert list(sheet.tags.values()) == [(0, 1, 2), (2, 1, 0), (0, 1, 2, 1), (2, 1, 0, 1)]


def test_aseprites_frames_keep_their_order_when_a_tool_sorts_the_keys(tmp_path):
    area = {"x": 0, "y": 0, "w": 1, "h": 1}
    frames = {f"hero {n}.aseprite": {"frame": area, "duration": 100 + n} for n in range(12)}
    sheet = read_sheet(atlases.write(tmp_path, {"frames": dict(sorted(frames.items()))}))
    assert [round(1000 * image.duration) for image in sheet] == list(range(100, 112))


def test_a_packers_animations_are_tags(tmp_path):
    data = atlases.atlas() | {"animations": {"blink": ["trimmed.png", "plain.png"]}}
    assert read_sheet(atlases.write(tmp_path, data)).tags["blink"] == (1, 0)


@pytest.mark.parametrize("image", ["", "HERO.PNG", "C:\\art\\hero.png", "../../out/hero.png"])
def test_the_picture_is_found_beside_the_json(tmp_path, image):
    assert reds(read_sheet(atlases.write(tmp_path, atlases.atlas(image=image)))) == atlases.UNPACKED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_json_may_be_saved_again_by_an_editor(tmp_path, encoding):
    path = atlases.write(tmp_path)
    text = json.dumps(atlases.atlas(), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    path.write_bytes(unicodedata.normalize("NFD", text).encode(encoding))
    assert read_sheet(path).number("tourné") == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"x": 4', '"x": 5', "'tourné.png' reaches outside the 6x3 picture"),
        ('"x": 3', '"x": "3"', r"frames\['trimmed.png'\]: frame: 'x' must be a whole number"),
        ('"to": 2', '"to": 3', r"frameTags\[0\]: 'to' must be a whole number from 0 to 2"),
        ('"direction": "forward"', '"direction": "up"', "unknown direction 'up'"),
        ("trimmed.png", "plain.png", "'plain.png' is there twice"),
        ('"frames"', '"sprites"', "lists no 'frames'"),
        ("}}", "}", "not valid JSON.*line 1"),
        ('{"w": 3, "h": 2}', '{"w": 16000, "h": 16000}', "passes the limit"),
        ("hero.png", "villain.png", "'villain.png' is missing"),
    ],
)
def test_a_wrong_atlas_is_refused_with_the_place(tmp_path, old, new, message):
    path = atlases.write(tmp_path)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(HudError, match=rf"hero\.json: .*{message}"):
        read_sheet(path)
