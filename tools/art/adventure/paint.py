"""The 32 colours, by name."""

COLORS = """
000000 fbf3db 494961 8a8aa2 492c2c 794530 aa6938 241428
d79a59 f3c79a 1c4145 2c6961 599a79 691c30 b23838 e37951
141c49 28417d 4975b6 fbd349 ba8620 aad3eb cbbaa2 594179
cb2818 f37118 ffba30 fff392 1c2c65 34559e 8abae3 24387d
""".split()  # noqa: SIM905
(
    CLEAR, PAPER, SLATE, GREY, BARK, WOOD, OAK, INK,
    TAN, SKIN, PINE, TEAL, LEAF, WINE, RED, CORAL,
    NAVY, BLUE, SKY, GOLD, BRASS, ICE, STONE, PLUM,
) = range(24)  # fmt: skip
#: These two runs of four are the ones that cycle.
FIRE, WATER = 24, 28
