"""A `GlLayer` is a guest in its host's context, and does only the work that a frame needs."""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import (
    Anchor,
    Bar,
    Canvas,
    Clip,
    Layer,
    Panel,
    Sprite,
    Text,
    Transform,
    Visibility,
)
from ecs_hud.render import bake
from ecs_hud.testing import picture
from tests.hosts.drawing import BACKGROUND, cleared, drawn, error_of, read

moderngl = pytest.importorskip("moderngl")

from ecs_hud.hosts.gl import GlLayer  # noqa: E402
from ecs_hud.hosts.gl.state import Gl  # noqa: E402

SIZE = 173, 97
#: By their numbers in the OpenGL 3.3 specification, apart from the lists that the layer keeps.
SWITCHES = 0xBE2, 0xB44, 0xB71, 0xB90, 0xC11, 0xBF2, 0x809E, 0x8C89, 0x8DB9, 0x3000, 0x884F, 0x8F9D
SETTINGS = (
    *(0xBA2, 0xC10, 0xB40, 0xC23, 0xB72, 0x80C8, 0x80C9, 0x80CA, 0x80CB, 0x8009, 0x883D),
    *(0x8B8D, 0x85B5, 0x8894, 0x8895, 0x88EF, 0x8CA6, 0x8CAA, 0x84E0, 0x8F9E),
    *(0xCF0, 0xCF2, 0xCF3, 0xCF4, 0xCF5, 0xD05),
)


@pytest.fixture
def hud():
    hud = Hud((128, 72))
    hud.assets.add_sheet("art", [np.random.default_rng(1).integers(0, 256, (20, 30, 4), np.uint8)])
    hud.spawn("panel", Anchor(4, 4), Panel((40, 20), color=(200, 120, 30, 128)))
    hud.spawn("bar", Anchor(4, 30), Bar(60, size=(50, 6)), Visibility())
    hud.spawn("art", Anchor(70, 8), Sprite("art"))
    hud.spawn("label", Anchor(60, 50), Text("Fuel"), Visibility())
    return hud


@pytest.fixture
def own_context(new_context):
    context = new_context()
    yield context
    assert context.error == "GL_NO_ERROR"
    context.release()


def spy(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: calls.append(a[1:]) or real(*a, **k))
    return calls


def state_of(gl):
    def numbers(name):
        gl.GetIntegerv(name, found := (ctypes.c_int * 4)())
        return found[:]

    state = [*map(gl.IsEnabled, SWITCHES), *map(numbers, SETTINGS)]
    active = numbers(0x84E0)[0]
    for unit in range(numbers(0x8872)[0]):
        gl.ActiveTexture(0x84C0 + unit)
        state += numbers(0x8069), numbers(0x8919)
    gl.ActiveTexture(active)
    return state


def leave_in_a_mess(context, gl):
    """As a host might, in the middle of its own frame."""
    vertex = "#version 330\nvoid main() { gl_Position = vec4(0); }"
    gl.Enable(0x8C89)  # Or some drivers would draw a point.
    context.vertex_array(context.program(vertex), []).render(vertices=3)
    texture, sampler = context.texture((2, 2), 3), context.sampler()
    for unit in range(context.default_texture_unit, 2, -1):
        texture.use(unit)
        sampler.use(unit)
    gl.BindBuffer(0x8892, context.buffer(reserve=64).glo)
    gl.BindBuffer(0x88EC, context.buffer(reserve=64).glo)
    for name, value in (0xCF0, 1), (0xCF2, 7), (0xCF3, 2), (0xCF4, 3), (0xCF5, 8), (0xD05, 2):
        gl.PixelStorei(name, value)
    for switch in SWITCHES:
        (gl.Disable if switch in (0xBE2, 0x884F, 0x8F9D) else gl.Enable)(switch)
    gl.PrimitiveRestartIndex(5)
    gl.CullFace(0x408)
    gl.Scissor(1, 2, 3, 4)
    gl.Viewport(5, 6, 7, 8)
    gl.PolygonMode(0x408, 0x1B01)
    gl.ColorMask(1, 0, 0, 1)
    gl.BlendFuncSeparate(0x306, 0, 0x304, 1)
    gl.BlendEquationSeparate(0x800A, 0x8008)


@pytest.mark.parametrize("is_given", [True, False], ids=["given", "current"])
def test_it_draws_the_same_in_any_state_and_leaves_that_state(own_context, hud, is_given):
    gl, target = Gl(own_context.mglo._context), cleared(own_context, SIZE)
    leave_in_a_mess(own_context, gl)
    before = state_of(gl)

    layer = GlLayer(hud, own_context if is_given else None)
    layer.draw(SIZE)
    assert state_of(gl) == before
    layer.release()

    assert state_of(gl) == before
    assert moderngl.get_context() is own_context
    gl.Disable(0x8DB9)
    assert abs(read(target) - picture(hud, SIZE, BACKGROUND)).max() <= 2


def test_on_an_srgb_framebuffer_it_stores_the_same_numbers(own_context, hud):
    sky = bytes([*BACKGROUND, 255]) * SIZE[0] * SIZE[1]
    srgb = own_context.texture(SIZE, 4, sky, internal_format=0x8C43)
    own_context.framebuffer(srgb).use()
    own_context.enable_direct(0x8DB9)

    GlLayer(hud, own_context).draw(SIZE)

    pixels = np.frombuffer(srgb.read(), np.uint8).reshape(*SIZE[::-1], 4)[::-1].astype(int)
    assert abs(pixels[..., :3] - picture(hud, SIZE, BACKGROUND)).max() <= 2
    assert (pixels[..., 3] == 255).all()


def test_each_layer_catches_up_on_its_own(context, hud):
    first, second = GlLayer(hud, context), GlLayer(hud, context)
    for value in range(0, 100, 9):
        hud["bar"][Bar].value, hud["label"][Text].text = value, f"{value}%"
        assert error_of(second if value % 4 == 0 else first, context, hud, SIZE) <= 2


def test_a_hud_outlives_a_context(new_context, hud):
    for _ in range(2):
        context = new_context()
        assert error_of(GlLayer(hud), context, hud, SIZE) <= 2
        context.release()
    with pytest.raises(HudError, match="has been released"):
        GlLayer(hud, context)


def test_it_draws_another_output_in_a_part_of_the_framebuffer(context, hud):
    scope = hud.add_output("scope", (10, 10))
    hud.spawn("blip", Anchor(1, 2), Panel((2, 3), color="#f00"), Layer(output="scope"))
    target = cleared(context, (100, 100))
    GlLayer(scope, context).draw((20, 20), at=(50, 10))
    expected = np.full((100, 100, 3), BACKGROUND)
    expected[74:80, 52:56] = 255, 0, 0
    assert np.array_equal(read(target), expected)


def test_an_empty_hud_and_a_minimised_window_draw_nothing(context, hud):
    assert (drawn(GlLayer(Hud(), context), context, SIZE) == BACKGROUND).all()
    layer = GlLayer(hud, context)
    layer.draw((0, 0))
    assert error_of(layer, context, hud, SIZE) <= 2
    for name in "panel", "bar", "art", "label":
        hud.remove(name)
    assert (drawn(layer, context, SIZE) == BACKGROUND).all()


def test_a_frame_is_one_call_and_uploads_only_what_changed(context, hud, monkeypatch):
    for n in range(200):
        hud.spawn(f"dot {n}", Anchor(n % 100, 60 + n // 100), Panel((1, 1)))
    drawn(layer := GlLayer(hud, context), context, SIZE)
    calls = spy(monkeypatch, moderngl.VertexArray, "render")
    rows, texels = (spy(monkeypatch, kind, "write") for kind in (moderngl.Buffer, moderngl.Texture))
    layer.draw(SIZE)
    assert (len(calls), rows, texels) == (1, [], [])
    hud["dot 7"][Anchor].y = 3
    assert error_of(layer, context, hud, SIZE) <= 2
    assert (len(calls), [len(data) for data, _ in rows], texels) == (2, [16], [])


def test_bars_fades_clips_turns_and_moves_rasterise_nothing(context, hud, monkeypatch):
    hud.world.add_component(hud["art"], turn := Transform(10))
    hud.world.add_component(hud["label"], clip := Clip(0, 0, 100, 60))
    first = drawn(layer := GlLayer(hud, context), context, SIZE)
    monkeypatch.setattr(bake.Baker, "bake", None)
    for step in range(1, 9):
        hud["bar"][Bar].value, turn.angle, clip.width = 7 * step, 20 * step, 100 - 3 * step
        for name in "bar", "label":
            hud[name][Visibility].opacity = 1 - step / 10
            hud[name][Anchor].x += 1
        last = drawn(layer, context, SIZE)
    monkeypatch.undo()
    assert abs(last - picture(hud, SIZE, BACKGROUND)).max() <= 2 < abs(last - first).max()


def test_the_atlas_keeps_to_its_limit_while_text_changes(context, hud):
    layer = GlLayer(hud, context, atlas_limit=1 << 17)
    for n in range(150):
        hud["label"][Text].text = f"{n} m"
        assert n % 10 or error_of(layer, context, hud, SIZE) <= 2
        layer.draw(SIZE)
        assert layer.atlas_bytes <= 1 << 17


def test_more_than_fits_in_the_atlas_takes_more_calls(context, monkeypatch):
    hud, noise = Hud((128, 72)), np.random.default_rng(2)
    for n in range(30):
        hud.assets.add_sheet(f"art {n}", [noise.integers(0, 256, (40, 50, 3), np.uint8)])
        hud.spawn(f"art {n}", Anchor(3 * n, n), Sprite(f"art {n}"))
    layer = GlLayer(hud, context, atlas_limit=1 << 16)
    calls = spy(monkeypatch, moderngl.VertexArray, "render")
    for _ in range(2):
        assert error_of(layer, context, hud, SIZE) == 0
    assert len(calls) >= 2 * 30 * 40 * 50 * 4 / (1 << 16)
    assert layer.atlas_bytes <= 1 << 16


def test_one_picture_larger_than_the_limit_is_drawn(context):
    hud = Hud((128, 72))
    hud.spawn("map", Canvas(np.random.default_rng(3).integers(0, 256, (300, 300, 3), np.uint8)))
    assert error_of(GlLayer(hud, context, atlas_limit=1 << 16), context, hud, SIZE) == 0


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda hud, context: GlLayer(context, hud), "takes a HUD"),
        (lambda hud, _: GlLayer(hud, "context"), "takes a moderngl context"),
        (lambda hud, context: GlLayer(hud, context, atlas_limit=64), "atlas_limit"),
        (lambda hud, context: GlLayer(hud, context).draw(1080), "output size"),
        (lambda hud, context: GlLayer(hud, context).draw(SIZE, "top"), "corner"),
    ],
)
def test_a_mistake_is_named(context, hud, mistake, message):
    with pytest.raises(HudError, match=message):
        mistake(hud, context)


def test_a_canvas_that_goes_wrong_is_named_once_and_the_rest_is_drawn(context, hud):
    expected, layer = picture(hud, SIZE, BACKGROUND), GlLayer(hud, context)
    hud.spawn("map", Canvas(pixels := np.zeros((9, 9, 3), np.uint8)))
    drawn(layer, context, SIZE)
    pixels.resize(243, refcheck=False)
    with pytest.raises(HudError, match="canvas or a scene cannot be drawn"):
        layer.draw(SIZE)
    assert abs(drawn(layer, context, SIZE) - expected).max() <= 2


def test_a_released_layer_says_so(context, hud):
    drawn(layer := GlLayer(hud, context), context, SIZE)
    layer.release()
    layer.release()
    with pytest.raises(HudError, match="released"):
        layer.draw(SIZE)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS's loader cannot tell")
def test_with_no_context_current_it_says_so(context, hud):
    # A context is current on one thread only.
    with ThreadPoolExecutor(1) as pool, pytest.raises(HudError, match="No OpenGL context"):
        pool.submit(GlLayer, hud).result()
