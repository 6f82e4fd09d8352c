"""A gettext file, and one BMFont in each of its forms."""

import struct

RUSSIAN_RULE = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
RUSSIAN = f"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=CHARSET\\n"
"Plural-Forms: nplurals=3; plural={RUSSIAN_RULE};\\n"

msgid "days"
msgid_plural "days"
msgstr[0] "%d день"
msgstr[1] "%d дня"
msgstr[2] "%d дней"

msgid "Open"
msgstr "Открыть"

msgid "open"
msgstr "открыт"

msgctxt "shop"
msgid "Open"
msgstr "Работает"

#, fuzzy
msgid "guess"
msgstr "Догадка"

msgid "blank"
msgstr ""
"""


BMFONT = """info face="A <b> char" size=8
common lineHeight=6 base=5 pages=1
page id=0 file="my page.png"
chars count=3
char id=65 x=0 y=0 width=2 height=3 xoffset=0 yoffset=1 xadvance=4 page=0 chnl=15
char id=86 x=2 y=0 width=1 height=2 xoffset=-1 yoffset=-1 xadvance=3 page=0 chnl=15
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
kerning first=65 second=86 amount=1
"""


def as_xml():
    lines = [line.split(" ", 1) for line in BMFONT.replace("my page", "my_page").splitlines()[1:]]
    quoted = [
        (tag, [f'{k}="{v.strip(chr(34))}"' for k, v in (one.split("=") for one in rest.split())])
        for tag, rest in lines
    ]
    body = "".join(f"<{tag} {' '.join(fields)}/>" for tag, fields in quoted)
    return f'<?xml version="1.0"?><font>{body}</font>'.replace("my_page", "my page").encode()


def as_binary():
    chars = [(65, 0, 0, 2, 3, 0, 1, 4), (86, 2, 0, 1, 2, -1, -1, 3), (32, 0, 0, 0, 0, 0, 0, 2)]
    blocks = {
        2: struct.pack("<5H5B", 6, 5, 4, 4, 1, 0, 0, 0, 0, 0),
        3: b"my page.png\0",
        4: b"".join(struct.pack("<I4H3h2B", *char, 0, 15) for char in chars),
        5: struct.pack("<IIh", 65, 86, 1),
    }
    return b"BMF\3" + b"".join(struct.pack("<BI", n, len(one)) + one for n, one in blocks.items())


FORMS = BMFONT.encode(), BMFONT.replace("\n", "\r\n").encode("utf-16"), as_xml(), as_binary()
