"""What hangs on the walls and lies on the floors. Digits are the room's stone, dark to light."""

TORCH = """
...F.... ...FF... ..fFFf.. ..FYYF.. .fFYYFf. ..FYYF.. ..kIIk.. ..kiik.. ...ow... ...owK..
..kiikK. ...owK.. ....K...
"""
BANNER = """
gGGGGGGGGg .rRRRRRRrK .rRRRRRRrK .rRRGRRRrK .rRRGGRRrK .rRGGGGRrK .rRGYYGRrK .rRRGGRRrK
.rRRRRRRrK .rRRrrRRrK .rRrKKrRrK .grK...rgK
"""
NICHE = """
...0000... .00kkkk00. 0kkkkkkkk0 0kkNNNNkk0 0kNNNNNnk0 0kNkNNknk0 0kNNnnNnk0 0kkNnNnkk0
0kknknkkk0 4444444444 .KKKKKKKK.
"""
SIGN = """
kkkkkkkkkkkk kOOOOOOOOOOk kOwwOwwwOwok kOOOOOOOOOok kOwwwOwOwwok kOOOOOOOOOok kOwOwwwOOOok
kooooooooook kkkkkkkkkkkk .KKKKKKKKKKK
"""
BELL = """
wwoooooooww. ....kik..... ....kGk..... ...kGYgk.... ..kGYGGgk... ..kGYGGgkK.. ..kGGGGgkK..
.kGGGGGggkK. .kkkkkkkkkK. ....kgkKKK.. .....n...... .....n......
"""
LEVER = """
..kRRk.. ..kRrk.. .kkOokk. kIIOoIik kIkOokik kIkOokik kIkIIkik kIkkkkik kIkkkkik kIkkkkik
kIiiiiik .kkkkkk. ........
"""
BARS = """
4444444444444444 3222222222222223 3kkIikkIikkIikk3 3..Ii..Ii..Ii..3 3..Ii..Ii..Ii..3
3IIWIIIWIIIWIII3 3iiIiiiIiiiIiii3 3..Ii..Ii..Ii..3 3..Ii..Ii..Ii..3 3..Ii..Ii..Ii..3
3IIWIIIWIIIWIII3 3iiIiiiIiiiIiii3 3..Ii..Ii..Ii..3 3..Ii..Ii..Ii..3 3..Ii..Ii..Ii..3
2..i...i...i...2
"""
DOOR = """
....444444.... ..44kkkkkk44.. .4kkOowOookk4. 4kwOoowOoowOk4 3kwOoowOoowOk3 3kIIIIIIIIIIk3
3kiiiiiiiiiik3 3kwOoowOoowOk3 3kwOoowOGGGOk3 3kwOoowOGkgOk3 3kwOoowOgkgOk3 3kwOoowOoowOk3
3kIIIIIIIIIIk3 3kiiiiiiiiiik3 2kwOoowOoowOk2
"""
FOUNTAIN = """
....4444.... ...433334... ...3k33k3... ...333333... ....3kk3.... .....CB..... .....BC.....
.....CB..... .44bbCCbb44. 44BBCBBCBB44 344444444443 233333333332 .2222222222. ..KKKKKKKK..
"""
RUNE = """
...bBBBBb... ..B......B.. .B...CC...B. b...C..C...b B..C....C..B B.C..CC..C.B B.C..CC..C.B
B..C....C..B b...C..C...b .B...CC...B. ..B......B.. ...bBBBBb...
"""
PLATE = """
kkkkkkkkkkkk kWIIIIIIIIIk kIIIIIIIIIik kIIIiiiiIIik kIIiIIIIWIik kIIiIIIIWIik kIIiIIIIWIik
kIIIWWWWIIik kIIIIIIIIIik kiiiiiiiiiik kiiiiiiiiiik kkkkkkkkkkkk
"""
PRESSED_PLATE = """
kkkkkkkkkkkk kkkkkkkkkkkk kiiiiiiiiiik kiiiiiiiiiik kiiiGGGGiiik kiiGiiiiGiik kiiGiiiiGiik
kiiGiiiiGiik kiiiGGGGiiik kiiiiiiiiiik kiiiiiiiiiik kkkkkkkkkkkk
"""
WELL = """
....44444444.... ..443333333344.. .433kkkkkkkk334. 433kbbbbbbbbk334 43kbbBBBBBBbbk34
43kbBBCCCCBBbk34 43kbBCWWCCCBbk34 43kbBCCCCCCBbk34 43bbBBCCCCBBbb34 443bbBBBBBBbb344
2444bbbbbbbb4442 1224444444444221 .11222222222211. ..K1111111111K.. ....KKKKKKKK....
"""
SPIKE = ".W. .W. WIi WIi kkk"
HOLE = "... ... ... .k. kkk"
URN = """
...kkkkkk... ..kOOOOOok.. ...kwwwwk... ..kkOOookk.. .kOONOOkook. kOONOOkOoowk kGGGGGkGgggk
kOOOOOOkoowk kOOOOOkOoowk .kOOOOOoowk. ..kOOOoowk.. .KkkkkkkkkK. ..KKKKKKKK..
"""
SHARDS = ".....Ok..... .Ok..ook..O. .ook......ok ....kwwk.... O..kOOook... ok..kkkk.Gg."
BONES = """
.NNN........ NNNNn....N.. NkNkn...Nn.. NNNnK..nK... .nKn..Nn.... .....NK..... .........N.N
...NnnnN.nNK ...KKKKK....
"""
TOMB_HEAD = """
..kkkkkkkk.. .k44444444k. k4433333342k k4333443332k k4334444332k k4333443332k k4344444432k
k4324444232k
"""
TOMB_FOOT = """
k4324444232k k4324224232k k4333443332k k4333443332k k4333443332k k4334224332k k4333333332k
k4444444443k k2222222221k k2111111211k k2122221211k k1111111111k kkkkkkkkkkkk .KKKKKKKKKKK
"""
ALTAR = """
.kIIIIIIIIIIk. kIkkkkkkkkkkik kIIkkkkkkkkIik .kIIIIIIIIiik. ..kkiiiiiikk.. ....k4332k....
....k4G32k.... ....k4gG2k.... ....k4332k.... ..kk444443kk.. .k4444444443k. .k2222222221k.
.kkkkkkkkkkkkK ..KKKKKKKKKKKK
"""
COALS = "fFYYYYYYFf .fFFYYFFf."
FLAME = """
.....f.... ....ff.... ....fFf... .f.fFFf... .ffFFFff.f .fFFYFFfff ffFYYYFFf. fFFYYYYFff
fFYYYYYFFf fFYYYYYYFf
"""
MOSS = """
..mM........ .mMMm....m.. ..mMLm..mM.. ...mm....... ............ .......mMm.. m.....mMLMm.
Mm.....mMm.. ....m.......
"""
CRACK = "0....... .0...... .00..... ...0.0.. ...00... ....0... .....00."
FLOWERS = "..W....... .WGW....R. ..W....RGR ..m.....R. ........m. ....G..... ....m....."
TREE_CROWN = """
.....kkkkkk..... ...kkMLLLMMkk... ..kMLLLMLLMMMk.. .kMLLMLLLMMMMmk. .kLLLLLMMMLMMmk.
kMLMLLMMMMMMmMmk kMMLMMMLMMMmMmmk kMLMMMMMMmMMmmmk
"""
TREE_FOOT = """
kMMMMLMMMMmMmmmk kmMMMMMmMMmmmmmk kmMmMMmMmmmMmmmk .kmmMmmmmmmmmmk. ..kmmmmmmmmmmk..
...kkkmwwmkkk... ......kowk...... ......kowk...... ......kOwk...... ...KKkoOwwkKK...
..KKKkkkkkkKKK.. ....KKKKKKKK....
"""
