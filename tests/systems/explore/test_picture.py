from ecs_hud.testing import picture
from tests.kits.explore.rooms import TILE, colour_of, go

COLUMN = """
[legend]
a = { image = 10, light = 255 }
b = { image = 11, top = 21, level = 1, light = 200 }
c = { image = 12, top = 22, level = 1, light = 150 }
d = { image = 13, top = 23, level = 2, light = 100 }
"""


def lit(image, light):
    return [channel * light // 255 for channel in colour_of(image)]


def test_the_worked_column_of_levels_gives_its_faces(room):
    hud = room("a- b- c- a- a- d- a-", COLUMN)

    assert hud.faces.T.tolist() == [[3, 3, 2, 3, 4, 2, 1], [0] * 7]


def test_each_cell_shows_its_owners_image_in_its_owners_light(room):
    hud = room(".a- -b- -c- -a- -a- -d- -a-", COLUMN)

    cells = picture(hud, background=(9, 9, 9))[::TILE, ::TILE]

    owners = [(21, 200), (22, 150), (12, 150), (23, 100), (13, 100), (13, 100), (10, 255)]
    assert cells[:, 1].tolist() == [lit(*owner) for owner in owners]
    assert not cells[:, 2].any()


def test_the_picture_follows_a_flip(room):
    hud = room(".X", '[legend.X]\nimage = 4\nchange = "operate"\nflipped.function = "nothing"')
    seen = []
    for _ in range(3):
        seen.append(picture(hud)[0, TILE].tolist())
        hud.operate((1, 0))
        hud.step()

    assert seen == [lit(4, 255), [0, 0, 0], lit(4, 255)]


def test_sprites_sort_by_feet_then_kind_then_slot(room):
    pieces = [
        ("npc", 8, 3, 1),
        ("npc", 8, 2, 1),
        ("object", 5, 1, 1),
        ("object", 5, 0, 2),
        ("npc", 8, 3, 0),
    ]
    tables = "".join(
        f"[[{kind}]]\nmodel = {model}\nat = [{x}, {y}]\n" for kind, model, x, y in pieces
    )
    hud = room(".... .... ....", tables, settings="start_at = [0, 1]")

    names = [sprite.name for sprite in hud.sprites]

    assert names == ["npc/2", "object/0", "npc/0", "npc/1", "hero/0", "object/1"]


def test_a_sprite_is_drawn_from_its_offset_in_its_tiles_light_over_all_tiles(room):
    tables = "[legend.X]\nlight = 90\n[[object]]\nmodel = 5\nat = [1, 0]\noffset = [6, 20]"
    hud = room(".X. .#.", tables)

    assert hud.sprites[0] == ("object/0", "art.png", 5, 42, 12, 90)
    assert picture(hud)[43, 42].tolist() == lit(5, 90)
    assert picture(hud)[43, 41].tolist() == lit(1, 255)


def test_a_walker_shows_four_frames_for_each_direction(room):
    hud = room(".... ....", settings="party = [1]")
    hud.leader.speed = 16

    frames = [go(hud, way) or hud.sprites[0].frame for way in ("right",) * 4 + ("down", "left")]
    hud.step()

    assert [frame - 16 for frame in frames] == [5, 6, 7, 4, 9, 14]
    assert hud.sprites[0].frame == 16 + 12
