import random

import numpy as np
import pytest

from ecs_hud import HudError
from ecs_hud.kits.cockpit import BATTLETECH, CockpitHud, Keywords
from ecs_hud.testing import picture
from tests.kits.cockpit.rigs import PALETTE, block, cockpit, lit, pcc, write_config

PORTS = {
    "heat": (0, 0x0100), "mfd2": (1, 0x0200), "eng2": (1, 0x4000), "comm": (2, 0x0400),
    "mfd1": (3, 0x0800), "eng1": (3, 0x2000), "sec": (4, 0x003F), "overlay": (4, 0x00C0),
    "mfd3": (5, 0x1000), "eng3": (5, 0x8000),
}  # fmt: skip
CONFIGURED = "".join(
    f'configure({name}, {surface}, {mask}, "#FFFFFF");' for name, (surface, mask) in PORTS.items()
)


def pod(folder, statements, **options):
    hud = CockpitHud(write_config(folder, f"podInit {{ {statements} }}"), **options)
    hud.step()
    return hud


@pytest.mark.parametrize("port", PORTS)
@pytest.mark.parametrize("others", [0, 0xFFFF], ids=["others clear", "others set"])
def test_no_port_disturbs_anothers_bits(tmp_path, port, others):
    table = Keywords(BATTLETECH)
    table.add("flood")(lambda pen: pen.box(-9, -9, 999, 999, 0xFFFF))
    mask = PORTS[port][1]
    backdrop = "".join(f"port = {name}; flood();" for name in PORTS if others and name != port)
    statements = (
        f"{CONFIGURED} {backdrop} port = {port}; mode = 6; flood(); mode = 4; box(9, 9, 0);"
    )
    hud = pod(tmp_path, statements, keywords=table)

    for mode, corner, rest in ((2, mask, mask), (4, 0, mask), (1, 0, 0)):
        hud.mode = mode
        hud.step()
        assert (hud.buffer & (0xFFFF ^ mask) == others & (0xFFFF ^ mask)).all()
        assert (hud.buffer[0, 0] & mask, hud.buffer[-1, -1] & mask) == (corner, rest)


def test_the_buffer_is_16_bit_and_read_only():
    buffer = CockpitHud().buffer

    assert (buffer.shape, buffer.dtype, buffer.flags.writeable) == ((192, 320), np.uint16, False)


@pytest.mark.parametrize("port", PORTS)
def test_a_port_shows_on_its_own_surface_and_tile(tmp_path, port):
    hud = pod(tmp_path, f"{CONFIGURED} port = {port}; offset = 7, 3; box(1, 1, 1);")
    surface = PORTS[port][0]

    composite = picture(hud, output="composite")

    assert composite.shape == (384, 960, 3)
    place = [192 * (surface // 3) + 3, 320 * (surface % 3) + 7]
    assert np.argwhere(composite.any(axis=2)).tolist() == [place]
    showing = [picture(hud, output=f"surface_{n}").any() for n in range(6)]
    assert showing == [n == surface for n in range(6)]


def test_ink_0_is_transparent_in_all_but_the_first_port(tmp_path):
    (tmp_path / "colours.pcc").write_bytes(pcc(palette=PALETTE))
    hud = pod(
        tmp_path,
        """configure(under, 2, 0xFF00, "colours.pcc"); configure(over, 2, 0x00FF, "#FF8001");
        port = over; box(1, 1, 255); offset = 1, 0; box(1, 1, 128); offset = 2, 0; box(1, 1, 0);
        port = under; offset = 0, 0; box(3, 1, 200);""",
    )

    row = picture(hud, output="surface_2", background="#fff")[0, :4].tolist()

    assert row == [[255, 128, 1], [128, 64, 1], [200, 55, 7], [0, 255, 7]]
    assert not picture(hud, output="surface_0", background="#fff").any()


def test_the_default_palette(tmp_path):
    hud = cockpit(tmp_path, 'image("inks");', pictures={"inks": np.arange(8)[np.newaxis]})

    assert picture(hud, output="surface_0")[0, :8].tolist() == [
        [0, 0, 0], [0, 255, 0], [255, 255, 0], [255, 0, 0],
        [0, 0, 255], [255, 255, 255], [128, 128, 128], [0, 0, 0],
    ]  # fmt: skip


def test_the_last_active_mapper_wins_and_the_palette_is_reset(tmp_path):
    hud = cockpit(tmp_path, "box(1, 1, 4); mode = 3; cmArmor(4, 0); mode = 1; cmArmor(4, 1);")
    colors = []

    for mode in (1, 2, 4):
        hud.mode = mode
        hud.step()
        colors.append(picture(hud, output="surface_0")[0, 0].tolist())

    assert colors == [[255, 0, 0], [0, 255, 0], [0, 0, 255]]


def test_another_buffer_size_is_scaled_into_the_tiles(tmp_path):
    hud = cockpit(tmp_path, "offset = 1, 1; box(1, 1, 5);", buffer_size=(160, 96))

    shown = np.argwhere(picture(hud, output="composite").any(axis=2)).tolist()

    assert shown == [[2, 2], [2, 3], [3, 2], [3, 3]]
    assert picture(hud, output="surface_0").shape == (96, 160, 3)


def test_gauges_are_clipped_to_the_buffer(tmp_path):
    places = "-2, -3", "318, 190", "-90, 9", "400, 400"
    hud = cockpit(tmp_path, "".join(f"offset = {place}; box(4, 4, 1);" for place in places))

    assert lit(hud) == block(0, 0, 2, 1) | block(318, 190, 2, 2)


def test_an_unknown_port_is_refused(tmp_path):
    with pytest.raises(HudError, match="unknown port"):
        cockpit(tmp_path, "").inks("q")


@pytest.mark.parametrize("count", [8, 60])
def test_repainting_what_changed_equals_painting_afresh(tmp_path, count):
    dice = random.Random(count)
    kinds = (
        "vertBar(V{0}, 0.5, 1, 9, 30, {1});",
        "numeric(V{0}, 4, 2, 1, {1});",
        "segmentArc(V{0}, 0, 1, 5, 14, 0, 360, 9, {1});",
        "headingPointer(V{0}, 20, {1}); cmArmor({1}, V{0});",
        'oneOfSeveralPixInt(V{0}, "lamp.pcc", 2); box(9, 9, {1});',
    )
    statements = "".join(
        f"offset = {dice.randint(-9, 60)}, {dice.randint(-9, 40)}; mode = {dice.randint(1, 3)};"
        + dice.choice(kinds).format(n % 6, dice.randint(0, 6))
        for n in range(count)
    )
    values = dict.fromkeys((f"V{n}" for n in range(6)), 0)
    running = cockpit(tmp_path, statements, values, buffer_size=(64, 48))

    for _ in range(25):
        for name in dice.sample(sorted(values), 3):
            values[name] = dice.choice([None, dice.random(), dice.uniform(0, 2)])
        fresh = CockpitHud(tmp_path / "test.cfg", vehicle=values, buffer_size=(64, 48))
        for hud in (running, fresh):
            hud.mode = running.mode = dice.randint(1, 3) if hud is running else running.mode
            hud.step()
        assert (running.buffer == fresh.buffer).all()
        assert (picture(running, output="surface_0") == picture(fresh, output="surface_0")).all()
