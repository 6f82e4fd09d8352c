"""Write the bundled tile set and islands: python -m tools.art.blupi"""

from ecs_hud.components.blupi.layout import Channel
from ecs_hud.formats.blupi.sheets import SHEET_FILES
from ecs_hud.formats.files import write_atomically
from ecs_hud.formats.images import write_png
from ecs_hud.kits.blupi.install import BUNDLED
from tools.art.blupi import folk, ground, islands, letters, panel, things
from tools.art.blupi.brush import sheet_of

REGIONS = 3


def write_sheet(channel, icons, region=0):
    path = BUNDLED / "image" / f"{SHEET_FILES[channel].stem.format(region)}.png"
    write_png(path, sheet_of(channel, icons))


def main():
    for folder in ("image", "data"):
        (BUNDLED / folder).mkdir(parents=True, exist_ok=True)
    objects, characters = [things.objects(region) for region in range(REGIONS)], folk.characters()
    for region, icons in enumerate(objects):
        write_sheet(Channel.FLOOR, ground.floors(region), region)
        write_sheet(Channel.OBJECT, icons, region)
        write_sheet(Channel.OUTLINE, {n: things.outline(icon) for n, icon in icons.items()}, region)
        write_atomically(BUNDLED / "data" / f"world{region:03}.blp", islands.island(region))
    write_sheet(Channel.BACK, {0: panel.backdrop()})
    write_sheet(Channel.BLUPI, characters)
    write_sheet(Channel.HILI, panel.dashes())
    write_sheet(Channel.FOG, ground.fog())
    write_sheet(Channel.MASK, ground.masks())
    write_sheet(Channel.LITTLE, letters.little())
    write_sheet(Channel.BUTTON, panel.buttons(objects[0], characters))
    write_sheet(Channel.GAUGE, panel.gauges())
    write_sheet(Channel.TEXT, letters.text())
    write_sheet(Channel.BIGNUM, {0: letters.digits()})


if __name__ == "__main__":
    main()
