"""Each place's sky, all the way round, and its ground, from above."""

import math

import numpy as np
from PIL import Image, ImageDraw

from ecs_hud.demos.redguard.scenario import GROUND_METRES, Place, Scenario
from tools.art.redguard.canvas import Picture, blur, noise
from tools.art.redguard.materials import ramp, rgb
from tools.art.redguard.shapes import Field, Plane, union

_GROUND_PIXELS = 2048
_SKY_SIZE = 3072, 480
#: Where the shadow of something one metre high ends.
_SHADOW = 0.5, 0.28


def _steps(field: Field, count: int) -> Field:
    """Flat bands look painted, and keep the files and the GIF small."""
    return np.asarray(np.round(field * count) / count)


def sky(colours: str, cloud: str, hills: str, sun: bool) -> Picture:
    """A panorama with heading 0 in its middle and the horizon at its foot."""
    width, height = _SKY_SIZE
    y, x = np.mgrid[height:0:-1, :width].astype(np.float32)

    def around(period: int, along: Field) -> Field:
        return noise(along, x * period / width, period)

    picture = ramp(colours, _steps(np.minimum(y / 300, 1) ** 0.7, 40))
    if sun:
        away = np.hypot(x - width / 2 - 95, y - 34)
        picture += (rgb("ffd890") - picture) * _steps(np.exp(-away / 70), 24)[..., None]
        picture[away < 22] = rgb("fff4d0")
        picture[(np.random.RandomState(2).rand(height, width) < 0.0005) & (y > 150)] = 235

    def vapour(up: Field) -> Field:
        layer = 150 * np.log(up + 60)
        octaves = ((18, 26, 1), (44, 13, 0.5), (110, 6, 0.24), (250, 3, 0.1))
        return sum(gain * around(period, layer / size) for period, size, gain in octaves)

    density = vapour(y) - 0.5 - np.clip((45 - y) / 40, 0, 1) - np.clip((y - 190) / 130, 0, 2)
    lit = _steps(np.clip(0.62 + (vapour(y) - vapour(y + 5)) * 1.1, 0, 1), 4)
    picture += (ramp(cloud, lit) - picture) * _steps(np.clip(density * 5, 0, 0.9), 4)[..., None]
    for layer, colour in enumerate(hills.split()):
        row = y * 0 + 7.3 * layer + 2
        ridge = 34 * around(11, row) + 11 * around(47, row) + 3 * around(170, row) - 8 * layer
        picture[y < ridge] = rgb(colour)
    return picture.astype(np.uint8)


def ground(place: Place, scenario: Scenario, sea: str) -> Picture:
    """North is up. Everything but the sea is tinted by the place's light."""
    metres = (np.arange(_GROUND_PIXELS, dtype=np.float32) + 0.5) / _GROUND_PIXELS - 0.5
    x, z = np.meshgrid(metres * GROUND_METRES, -metres * GROUND_METRES)
    plane = Plane(x, z)
    broad, fine = noise(x / 2.6, z / 2.6), noise(x * 2.2, z * 2.2)

    def area(kind: str) -> Field:
        patches = [patch for patch in place.ground if patch.kind == kind]
        return union(plane.stroke(patch.path, patch.radius) for patch in patches)

    shore = area("sand") + 0.35 * broad + 0.04 * fine
    dunes = 0.72 + 0.07 * broad + 0.035 * np.sin(z * 9 + x * 3 + 5 * noise(x, z))
    picture = ramp(
        "a88860 d0b078 ecd098 fce8b8", _steps(dunes - np.clip(shore + 1, 0, 1) * 0.45, 16)
    )
    tufts = noise(x * 7, z * 7)
    grass = area("grass") + 0.9 * broad + 0.3 * fine + 0.15 * tufts < 0
    green = _steps(0.5 + 0.2 * broad + 0.14 * fine + 0.12 * tufts, 6)
    picture[grass] = ramp("3c7038 70983c b0bc58", green[grass])
    _pave(picture, plane, area("paving"))
    picture *= np.array(place.light) / 255

    wet, open_sea = shore > 0, np.clip((31 - np.maximum(abs(x), abs(z))) / 6, 0, 1)
    ripples = _steps(noise(x * 0.9, z * 2.4) * open_sea, 1) * 0.06
    depth = _steps(np.clip(shore / 8, 0, 1) ** 0.6, 12) * 0.9 + ripples
    picture[wet] = ramp(sea, depth[wet] * 0.85 + 0.15)
    surf = (shore < 0.16 + 0.08 * fine) | (np.abs(shore - 0.75 - 0.15 * fine) < 0.06 + 0.08 * broad)
    picture[wet & surf] = rgb(sea.split()[0])

    for patch in place.ground:
        if patch.kind == "planks":
            (middle, south), (_, north), reach = *patch.path, patch.radius
            deck = plane.box(middle - reach, south - reach, middle + reach, north + reach)
            picture[np.roll(deck < 0, 12, axis=1)] *= 0.7
            plank = _steps(0.6 + 0.25 * noise(np.floor(z * 3.2) * 3, x * 0.6), 8)
            tone = np.where((z * 3.2 % 1 < 0.12) | (deck > -0.07), 0.05, plank)
            picture[deck < 0] = ramp("543820 946438 c89c60", tone[deck < 0])
    picture *= 1 - _shadows(place, scenario)[..., None] * np.array([0.36, 0.33, 0.18])
    return picture.astype(np.uint8)


def _pave(picture: Field, plane: Plane, street: Field) -> None:
    row = np.floor(plane.y * 2)
    along = plane.x * 1.6 + row * 0.5
    joint = (plane.y * 2 % 1 < 0.07) | (along % 1 < 0.06)
    slab = 0.68 + 0.24 * noise(np.floor(along) * 3, row * 3)
    tone = np.where(joint, 0.12, np.where(street > -0.16, 0.36, _steps(slab, 8)))
    picture[street < 0] = ramp("8c745c bca080 e0c8a4", tone[street < 0])


def _shadows(place: Place, scenario: Scenario) -> Field:
    image = Image.new("L", (_GROUND_PIXELS, _GROUND_PIXELS))
    pen, scale = ImageDraw.Draw(image), _GROUND_PIXELS / GROUND_METRES

    def cast(x: float, z: float, height: float = 0) -> tuple[float, float]:
        x, z = x + _SHADOW[0] * height, z + _SHADOW[1] * height
        return _GROUND_PIXELS / 2 + x * scale, _GROUND_PIXELS / 2 - z * scale

    def disc(x: float, z: float, height: float, radius: float) -> None:
        pen.ellipse([cast(x - radius, z + radius, height), cast(x + radius, z - radius, height)], 1)

    for house in place.houses:
        (west, south), (east, north) = house.corners
        for height in np.linspace(0, house.height, 60):
            pen.rectangle([cast(west, north, height), cast(east, south, height)], 1)
    standing = [(name, spot) for name, spots in place.scenery.items() for spot in spots]
    standing += [(thing.look, thing.at) for thing in place.things.values()]
    for name, (x, z) in standing:
        look = scenario.looks[name]
        is_palm = name.endswith("palm")
        if look.solid and not look.bob:
            for height in np.linspace(0, look.height * 0.7, 50):
                disc(x, z, height, look.solid * (0.5 if is_palm else 0.95))
        for frond in np.linspace(0, math.tau, 10)[:-1] if is_palm else ():
            for t in np.linspace(0, 1, 20):
                reach = t * look.height * 0.3
                leaf = x + reach * math.cos(frond + t / 3), z + reach * math.sin(frond + t / 3)
                disc(*leaf, look.height * 0.72, 0.04 + 0.22 * math.sin(math.pi * t))
    return _steps(blur(np.asarray(image, np.float32), 1), 2)
