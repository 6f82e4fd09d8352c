"""The figures of Planet Blupi 1.14 that its files do not hold."""

from typing import Literal, NamedTuple


def _runs(text: str) -> tuple[str, ...]:
    """Spell out words in which "a*3" stands for three of "a"."""
    words = (word.partition("*") for word in text.split())
    return tuple(word for word, _, count in words for _ in range(int(count or 1)))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, _runs(text)))


def _nibbles(text: str) -> tuple[int, ...]:
    return tuple(int(digit, 16) for digit in text)


#: The minimap's colours, in the order of its palettes.
MINIMAP_INKS = "KRYWSOMINFTgGE"
_COMMON_INKS = "000000 ff0000 ffff00 6666cc c0c0c0 d6d6d6 646464 ffffff 00c0ff ffce00 "
#: By region, as red, green and blue bytes. Only trees, the two grasses and earth differ.
MINIMAP_PALETTES = (
    bytes.fromhex(_COMMON_INKS + "006600 00cc33 009c08 5e4e0c"),
    bytes.fromhex(_COMMON_INKS + "26c52a b88c01 916e05 c0c0c0"),
    bytes.fromhex(_COMMON_INKS + "98cdde dbeaef dfad5a 98cdde"),
    bytes.fromhex(_COMMON_INKS + "006600 26c52a 8c8c00 acb2ad"),
)
#: Four inks for each icon. The last entry serves all further icons.
FLOOR_STRIPS = _runs(
    "gggg*2 gWWW WWWg*2 gWWW gWWg WWgg gWWg ggWW WggW WWgg WggW ggWW WWWW SSSS*5 GGGG gGGG "
    "GGGg*2 gGGG GGGg gGGg gGGG gGGg GGGG gGGG GGGG GGGg EEEE gEEE EEEg*2 gEEE EEEg gEEg gEEE"
    " gEEg EEEE gEEE EEEE EEEg EEEE*3 gggg*3 RRRR*5 gggg*2 EEEE*6 NNNN*3 WWWW*3 EEEE gggg"
)
OBJECT_STRIPS = _runs(
    "KTKT TKTK KTKT TTTT*3 KTKT TKTK KTKT TTTT*3 KTKT TKTK KTKT TTTT*5 MMMM*8 KKKK*2 EEEE*7 "
    "OOOO*8 RRRR*8 MMMM*4 RRRR*4 KKKK*2 IIII*2 MMMM*9 RRRR*6 NNNN FFFF*4 RRRR*9 FFFF*2 gggg*3"
    " NNNN*14 KKKK gggg NNNN*2 RRRR*2 KKKK*4 EEEE IIII RRRR KKKK RRRR TTTT"
)

#: The quarters that each fog icon covers.
FOG_QUARTERS = _nibbles("73b5fadce849216")
#: What a character uncovers: see `read_sight`.
SIGHT = (
    "......b........",
    ".....3.a.......",
    "....3.0.a......",
    "...3.0.0.a.....",
    "..3.0.0.0.a....",
    ".3.0.0.0.0.a...",
    "7.0.0.0.0.0.a..",
    ".5.0.0.0.0.0.a.",
    "..5.0.0.0.0.0.e",
    "...5.0.0.0.0.c.",
    "....5.0.0.0.c..",
    ".....5.0.0.c...",
    "......5.0.c....",
    ".......5.c.....",
    "........d......",
)

#: For each object icon, the cells of its tile that it fills: bit x % 2 + 2 * (y % 2).
OBSTACLES = _nibbles(
    "05378f085efff08f8f38ffffffff7f085eff8fffff3180000000084128888ff8"
    "f7777777000000008f8f8888000088f88887f3f3f3fffffff78f30837f780808"
)

WATER_ICONS = (70, 68, 14, 69, 14, 68)
#: How far ahead the water is, by the last digit of a cell's x and of its y.
WATER_LEADS = _nibbles("2519406387"), _nibbles("4835917206")

#: The icons of each cycle of a `TileAnimation`. -1 is a blank step.
CYCLES = {
    1: _numbers("49 50 51 52 50 49 51 52 49 52 51 50 49 52 50 49 52 51 50 49 51 52 49 51"),
    2: _numbers("45 46 47 48 46 45 48 47 46 45 48 47 45 48 47 48 46 45 48 47 45 48 47 46"),
    3: _numbers("53 54 55 56"),
    4: _numbers(
        "74 76 78 76 74 78 74 76 78 76 74 76 74 76 78 76 74 78 76 74 76 78 74 76 78 74 76 78 "
        "74 76 74 78"
    ),
    5: _numbers(
        "75 77 75 79 75 77 79 75 79 77 75 77 75 79 75 79 75 77 79 75*2 77 79 75 79 75 77 79 "
        "75 79 75 79"
    ),
    6: _numbers("91 90 89 88 89 90 91 -1*30"),
    7: _numbers("86 87"),
    8: _numbers(
        "75 -1*2 74 -1 75 -1 74 75 -1 74 73 -1 75 74 73 72 74 -1 72 73 74 72 73 75 73 72 73 "
        "74 72 75 72 73 72 -1 74 73 72 75 74 -1 73 74 75 -1 74 75 -1 75 -1 74 75 -1*2 74 -1*3"
        " 75 -1*6 74 -1*3 75 -1*12 75 -1*16 74"
    ),
    9: _numbers("76"),
    10: _numbers("77"),
    11: _numbers("81 82 83 84"),
}

#: How a character's pose moves what it carries.
CARRY_SHIFTS = {
    **{icon: (0, -2 * (icon % 3)) for icon in range(48)},
    106: (8, 10), 114: (1, 1), 194: (9, 9), 234: (-4, -3), 235: (-2, -3), 236: (-1, -3),
    237: (1, -3), 238: (2, -3), 239: (5, -2), 240: (6, -2), 241: (5, -1), 242: (1, 0),
    243: (-1, 0), 244: (-2, 0), 245: (-2, 0), 246: (-3, 0), 247: (-4, -1), 248: (-5, -1),
    249: (-4, -2), 250: (-2, -6), 251: (-1, -6), 252: (-1, -6), 253: (-1, -6), 254: (3, -6),
    255: (1, -6), 256: (4, -6), 257: (4, -5), 258: (4, -5), 259: (2, -5), 260: (1, -4),
    261: (1, -4), 262: (-3, -3), 263: (-4, -4), 264: (-3, -4), 265: (-4, -4), 270: (0, 3),
    271: (0, -2), 272: (0, -7), 347: (2, 2),
}  # fmt: skip

#: The pen's step after each glyph, in the two sheets of letters.
TEXT_ADVANCES = _nibbles(
    "89999999999999900000000000000099458cabb555bb4858778878778855789a"
    "b7888777837879887878978a879696cc8877775773573b777765677977655590"
    "7887777447778777478877800000000077877330000000000000000000000000"
    "776568500000000000000000000000008877846895778985688788987b900000"
)
LITTLE_ADVANCES = _nibbles(
    "6666666666665660000000000000005533585b93446634365555555555337676"
    "9867755872475a786876668c766353684666664662352a666635366866546470"
    "7666666336666666367866600000000065786330000000000000000000000000"
    "6554565000000000000000000000000077567247735767743777876779800000"
)
#: Runs of glyphs beyond ASCII, by the number of the first.
EXTRA_GLYPHS = {
    128: "üàâéèëêïîôùûäöçòìóÇÖÜõã",
    160: "ęćąĞğİı",
    192: "ńźżłśŞş",
    224: "".join(chr(0x5D0 + int(n, 32)) for n in "0123456789bacedgfhikjmlnopq"),  # Hebrew
}
DIGIT_WIDTHS = (53, 34, 46, 31, 53, 36, 44, 43, 42, 44)

#: The button icon of each action.
ACTION_ICONS = {
    "go": 30, "stop": 46, "eat": 38, "take": 36, "drop": 37, "fell_tree": 28, "cut_rock": 33,
    "grow": 34, "shed": 25, "incubator": 31, "laboratory": 41, "mine": 67, "workshop": 65,
    "teleporter": 107, "wall": 26, "palisade": 32, "fell_trees": 48, "cut_rocks": 49,
    "bridge": 29, "tower": 39, "drink": 40, "transform": 45, "pick_flower": 60,
    "pick_flowers": 61, "blow_up": 47, "boat": 64, "leave_jeep": 66, "prospect": 70,
    "extract_iron": 68, "make_jeep": 71, "make_bomb": 69, "make_helper": 89, "repeat": 106,
    "leave_armour": 113, "make_armour": 112,
}  # fmt: skip


class Statistic(NamedTuple):
    """A row of the panel."""

    label: str
    icon: int
    counts: Literal["sick", "tired", "strong", "kind", "object", "floor", "fire"]
    #: The kinds or icons that count.
    among: tuple[int, ...] = ()


STATISTICS = (
    Statistic("Sick Blupi", 82, "sick"),
    Statistic("Tired Blupi", 19, "tired"),
    Statistic("Blupi", 20, "strong"),
    Statistic("Helper robot", 91, "kind", (8,)),
    Statistic("Boat", 64, "object", (117,)),
    Statistic("Jeep", 71, "object", (118,)),
    Statistic("Armour", 112, "object", (16,)),
    Statistic("Sticky trap", 76, "object", (93,)),
    Statistic("Poison", 77, "object", (92,)),
    Statistic("Dynamite", 63, "object", (85,)),
    Statistic("Time bomb", 69, "object", (125,)),
    Statistic("Tomatoes", 34, "object", (60,)),
    Statistic("Medical potion", 40, "object", (80,)),
    Statistic("Planks", 28, "object", (36,)),
    Statistic("Stones", 33, "object", (44,)),
    Statistic("Flag", 70, "object", (124,)),
    Statistic("Iron", 68, "object", (123,)),
    Statistic("Flowers", 78, "object", (82,)),
    Statistic("Flowers", 79, "object", (84,)),
    Statistic("Flowers", 80, "object", (95,)),
    Statistic("Garden shed", 25, "object", (61,)),
    Statistic("Incubator", 31, "floor", (52, 53, 54, 55, 56)),
    Statistic("Teleporter", 107, "floor", (80, 81, 82, 83, 84)),
    Statistic("Laboratory", 41, "object", (28, 29)),
    Statistic("Mine", 67, "object", (121, 122)),
    Statistic("Workshop", 65, "object", (119, 120)),
    Statistic("Protection tower", 39, "object", (27,)),
    Statistic("Fire", 43, "fire"),
    Statistic("Master robot", 62, "kind", (4,)),
    Statistic("Bulldozer", 23, "kind", (3,)),
    Statistic("Bouncing bomb", 44, "kind", (5,)),
    Statistic("Spider", 21, "kind", (1,)),
    Statistic("Virus", 22, "kind", (2,)),
    Statistic("Electrocutor", 81, "kind", (7,)),
)

#: Each cursor's icon among the characters', and its hot spot.
CURSORS = {
    "arrow": (348, (30, 30)),
    "pointer": (349, (20, 15)),
    "map": (350, (31, 26)),
    "wait": (351, (30, 30)),
    "fill": (352, (21, 51)),
    "left": (353, (15, 24)),
    "right": (354, (35, 24)),
    "up": (355, (25, 14)),
    "down": (356, (24, 35)),
    "down_left": (357, (17, 30)),
    "down_right": (358, (32, 32)),
    "up_left": (359, (18, 16)),
    "up_right": (360, (32, 18)),
}
