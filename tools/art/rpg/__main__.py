"""Writes examples/rpg/art."""

import json

from PIL import Image

from tools.art.folders import EXAMPLES
from tools.art.rpg import cast, frames, icons, lettering, portraits, props, vale

ART = EXAMPLES / "rpg" / "art"


def write_atlas(name: str, pictures: dict[str, Image.Image], width: int) -> None:
    """A picture and its JSON, in TexturePacker's form."""
    places, x, y, bottom = {}, 0, 0, 0
    for key, picture in sorted(pictures.items(), key=lambda item: -item[1].height):
        if x + picture.width > width:
            x, y = 0, bottom
        places[key] = {"x": x, "y": y, "w": picture.width, "h": picture.height}
        x, bottom = x + picture.width, max(bottom, y + picture.height)
    atlas = Image.new("RGBA", (width, bottom))
    for key, place in places.items():
        atlas.paste(pictures[key], (place["x"], place["y"]))
    atlas.save(ART / f"{name}.png", optimize=True)
    lines = (f"{json.dumps(key)}: {json.dumps({'frame': place})}" for key, place in places.items())
    (ART / f"{name}.json").write_text('{"frames": {\n' + ",\n".join(lines) + "\n}}\n", "utf-8")


def main() -> None:
    (ART / "emberfall.ttf").write_bytes(lettering.typeface())
    write_atlas("frames", frames.frames() | portraits.portraits(), 1024)
    write_atlas("icons", icons.icons(), 512)
    write_atlas("sprites", cast.cast() | props.props(), 512)
    placed = vale.props()
    (ART / "props.json").write_text(json.dumps(placed, separators=(",", ":")) + "\n", "utf-8")
    vale.ground().save(ART / "ground.png", optimize=True)
    vale.chart(placed).save(ART / "chart.png", optimize=True)


if __name__ == "__main__":
    main()
