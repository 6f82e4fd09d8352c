"""Heroes, creatures and objects. A walker has four frames for each of up, right, down and left."""

from collections.abc import Mapping

from ecs_hud.assets.image import Pixels
from tools.art.explore.pixels import blank, drawing, outlined, over

# From behind, from the side and from the front. H and h are headwear, T and t cloth, S and s skin.
_HEADS = {
    "helmet": (
        "....RR.... ..HHRRHh.. .HWHRrHhh. .HHHHHHhh. .HHHHHHhh. .hHHHHhhh. ..hhhhhh..",
        ".RRRR..... .rHHHHHh.. .HWHHHHHh. .HHHhhhhh. .HHhSSkS.. .hHhSSSS.. ..hhsSS...",
        "....RR.... ..HHHHHh.. .HWHHHHhh. .HhhhhhHh. .HSkSSkSh. .hSSSSSSh. ..hsSSsh..",
    ),
    "hood": (
        "....HH.... ..HHHHHh.. .HHHHHHhh. .HHHHHHhh. .HHHHHhhh. .hHHHhhhh. ..hhhhhh..",
        "..HHH..... .HHHHHHH.. HHHHHHHHh. .HHHhoooh. .HHhSSkS.. .hHhSSSS.. ..hhsSS...",
        "....HH.... ..HHHHHh.. .HHHHHHhh. .HhoooohH. .HSkSSkSh. .hSSSSSSh. ..hsSSsh..",
    ),
    "hat": (
        "....HHh... ...HHHh... ..GGGGgg.. HHHHHHHhhh .NNNNNNnn. .NNNNNnnn. ..NNNnnn..",
        "..HHH..... ...HHHh... ..GGGGgg.. HHHHHHHhhh .NNNSSkS.. .NNnSSSS.. ..nNNNNN..",
        "....HHh... ...HHHh... ..GGGGgg.. HHHHHHHhhh .NSkSSkSn. .NNSSSSNn. ..NNNNNn..",
    ),
    "hair": (
        "...HHHH... ..HHHHHh.. .HHHHHHhh. .HHHHHHhh. .HHHHHhhh. .HHHhHhhh. .HhhHhhhh.",
        "...HHHH... ..HHHHHHh. .HHHHHHHh. .HHHHSSHh. .HHHSSkS.. .HHhSSSS.. .Hh.sSS...",
        "...HHHH... ..HHHHHh.. .HHHHHHhh. .HHSSSSHh. .HSkSSkSh. .HSSSSSSh. .HhsSSshh.",
    ),
    "skull": (
        ".......... ..NNNNNn.. .NNNNNNnn. .NNNNNNnn. .NNNNNnnn. ..NNNnnn.. ...nnnn...",
        ".......... ..NNNNNn.. .NNNNNNNn. .NNNNkkNn. .NNNNkRNn. ..nnNNNN.. ....NkNk..",
        ".......... ..NNNNNn.. .NNNNNNnn. .NkkNNkkn. .NkRNNRkn. ..NNnnNn.. ...NkkN...",
    ),
}
_BODIES = (
    ".TTTTTTtt. TtTTTTTttt StwwwwwwtS ..TTTTtt..",
    "..tTTTTt.. ..TtTTTt.. ..wtSwww.. ..TTTTtt..",
    ".TTTTTTtt. TtTTTTTttt StwwGGwwtS ..TTTTtt..",
)
_RIBS = (".NNNnnNNn. N.kNnnNk.n N..NnnN..n ...NNNn...",) * 3
_STEPS_AHEAD = ("..ll..ll.. ..ww..ww..", "..ll..ww.. ..ww......", "..ww..ll.. ......ww..")
_STEPS_ASIDE = ("...lll.... ...wwww...", "..ll.ll... .ww...ww..", "...lll.... ..ww.ww...")
_SHADOW = ".KKKKKKKKKK. KKKKKKKKKKKK .KKKKKKKKKK."

#: Headwear, its two shades, two of cloth, and the skin.
_HEROES = (
    ("helmet", "#b4bccc", "#6c748c", "#c03c44", "#842434", "#f0bc90"),
    ("hood", "#54a04c", "#2e6838", "#8cac4c", "#587434", "#f4c8a0"),
    ("hat", "#5c68d4", "#383c94", "#5c68d4", "#383c94", "#ecb894"),
    ("hair", "#e8843c", "#ac4c24", "#f0ecdc", "#b0a8a4", "#f8d0ac"),
    ("helmet", "#d8ac54", "#946c2c", "#3c6cac", "#28447c", "#a86c48"),
    ("hood", "#585068", "#342c44", "#78405c", "#4c283c", "#d8a47c"),
    ("hat", "#b04cb0", "#702c7c", "#b04cb0", "#702c7c", "#8c5838"),
    ("hair", "#f0d060", "#b89034", "#38a0a0", "#246870", "#f0bc90"),
)

_WISP = """
....C..... ....CB.... ...BCCB... ..BCCCCB.. .BCWWWWCB. .BCbWWbCB. .BCWWWWCB. ..BCCCCB..
...BBBB...
"""
_OBJECTS = (
    """
    OOOOOOOOOOOO OooooooooooO OOOOOOOOOOOO wwwwwwwwwwww IOOOOOOOOOOI OoOwowowoOow OwoOowowOwow
    OowoOowOwoow OwowoOOwowow OowowOOowoow OwowOwoOowow OowOwowoOwow IwwwwwwwwwwI
    """,
    """
    ..OOOOOO.. .OwwwwwwO. OwoooooowO .OOOOOOOo. oOOoOoooww IWIIIIIiii oOOoOoooww oOOoOoooww
    oOOoOoooww IWIIIIIiii .oOoOooow. ..oooowww.
    """,
    ".GGG....... GY.GG...... G...GGYGGGG Gg.gg..gg.g .ggg...g..g ........... ...........",
    """
    ....f... ...ff... ..fFf.f. .ffFFff. .fFYYFf. fFYYYYFf fFYWWYFf .fFYYFf. ..rffr.. ........
    """,
    """
    nNNNNNNNNNNn .NNNNNNNRNR. .NnnNNNNNRN. .NNNnNNNRNR. .NMNNnnnNNN. .MMMNNNNNNN. .NNNNNBBBNN.
    nnnnnnnnnnnn ............ ............
    """,
    """
    ...OOOOOO... .OONOONOONO. OONOONOONOOo OOOOOOOOOOoo oOOOOOOOooow .ooooooowww. ............
    ............ ............
    """,
)


def _standing(art: Pixels, lift: int = 0) -> Pixels:
    """Outline a figure, and stand it on its shadow."""
    figure = outlined(over(blank(), art, y=14 - len(art) - lift))
    return over(over(blank(), drawing(_SHADOW), y=13), figure)


def _walker(head: str, bodies: tuple[str, ...], inks: Mapping[str, str]) -> list[Pixels]:
    def frames(view: int) -> list[Pixels]:
        still, left, right = _STEPS_ASIDE if view == 1 else _STEPS_AHEAD
        return [
            _standing(drawing(f"{_HEADS[head][view]} {bodies[view]} {legs}", inks))
            for legs in (still, left, still, right)
        ]

    return [*frames(0), *frames(1), *frames(2), *(frame[:, ::-1] for frame in frames(1))]


def heroes() -> list[Pixels]:
    frames = []
    for head, *colors in _HEROES:
        inks = {**dict(zip("HhTtS", colors, strict=True)), "s": "#b87c5c", "l": "#4c4460"}
        frames += _walker(head, _BODIES, inks)
    return frames


def creatures() -> list[Pixels]:
    """A skeleton, then a wisp."""
    wisp = [over(blank(), drawing(_WISP), y=2 + bob) for bob in (1, 0, 1, 2)]
    return [*_walker("skull", _RIBS, {"l": "#a89c84", "w": "#e6dcc2"}), *wisp * 4]


def objects() -> list[Pixels]:
    """A crate, a barrel, a key, the ember, a map and a loaf."""
    return [_standing(drawing(art)) for art in _OBJECTS]
