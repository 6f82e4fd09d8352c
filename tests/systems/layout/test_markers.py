import numpy as np
import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Camera, Computed, Extent, Marker, Panel

# A camera at the origin that looks down -z, and sees 45 degrees to each side.
PERSPECTIVE = ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, -1, -0.2), (0, 0, -1, 0))


def marked(marker, camera=None, size=(800, 600)):
    hud = Hud((400, 300))
    hud.resize(size)
    hud.spawn("view", camera or Camera())
    hud.spawn("it", marker, Anchor(pivot="center"), Panel((10, 10)))
    return hud


def middle(hud, name="it"):
    x, y, width, height = hud.rect_of(name)
    return x + width // 2, y + height // 2


@pytest.mark.parametrize(("size", "scale"), [((2560, 720), 1), ((1280, 720), 1.5), ((999, 777), 1)])
def test_a_marker_and_its_child_keep_to_an_output_pixel_even_under_a_corner_element(size, scale):
    hud = Hud((1280, 720))
    hud.spawn("slot", Anchor(10, -10, "bottom_left"), Panel((80, 80)))
    marker = hud.spawn("enemy", Marker(), Panel((4, 4)))[Marker]
    hud.spawn("bar", Anchor(parent="enemy"), Panel((9, 2)))
    hud.viewport.scale = scale
    hud.resize(size)
    for marker.x, marker.y in (85, 660), (700.9, 3):
        assert hud.rect_of("enemy")[:2] == hud.rect_of("bar")[:2] == (int(marker.x), marker.y)


def test_a_2d_camera_moves_zooms_and_turns_its_markers():
    hud = marked(Marker(110, 50, camera="view"), camera := Camera(100, 50, zoom=3))
    assert middle(hud) == (430, 300)
    camera.angle = 90
    assert middle(hud) == (400, 270)
    camera.angle, camera.to, camera.y = 0, "top_left", 40
    assert middle(hud) == (30, 30)


def test_an_inset_camera_shows_its_markers_in_its_own_box_wherever_that_goes():
    camera = Camera(100, 50, zoom=0.5, inset=True)
    hud = marked(marker := Marker(120, 50, camera="view"), camera)
    for part in Anchor(-10, 10, "top_right"), Extent(80, 60):
        hud.world.add_component(hud["view"], part)
    assert middle(hud) == (720, 80)
    camera.angle = 90
    assert middle(hud) == (700, 60)
    hud["view"][Anchor].y = 40
    assert middle(hud) == (700, 120)
    hud.resize((1600, 300))
    assert middle(hud) == (1550, 60)
    camera.angle, marker.x, marker.margin = 0, 9000, 2
    assert (middle(hud), hud["it"][Computed].bearing) == ((1583, 70), 90)


def test_an_inset_camera_that_looks_at_itself_does_not_hang():
    hud = marked(Marker(5, 5, camera="view"), Camera(inset=True))
    hud.world.add_component(hud["view"], Marker(5, 5, camera="view"))
    assert hud.explain("it") == "shown"


def test_sixteen_numbers_in_uneven_rows_are_no_matrix():
    uneven = ((1,) * 5, (1,) * 3, (1,) * 4, (1,) * 4)
    with pytest.raises(HudError, match="4x4 numbers"):
        marked(Marker(camera="view"), Camera(matrix=uneven)).step()


@pytest.mark.parametrize("form", [tuple, np.array, lambda rows: sum(rows, ())])
@pytest.mark.parametrize("transposed", [False, True])
def test_a_matrix_projects_a_place_and_hides_what_is_behind(form, transposed):
    rows = tuple(zip(*PERSPECTIVE, strict=True)) if transposed else PERSPECTIVE
    hud = marked(
        marker := Marker(5, 2.5, -10, "view"), Camera(matrix=form(rows), transposed=transposed)
    )
    assert middle(hud) == (600, 225)
    marker.z = 10
    assert hud.explain("it") == "hidden: its marker is behind the camera"
    marker.z = -20
    assert (middle(hud), hud.display_list[0].rect) == ((500, 262), (245, 126, 10, 10))


@pytest.mark.parametrize(
    ("place", "spot", "bearing"),
    [
        ((0, 0, -1), (400, 300), None),
        ((9, 0, -1), (780, 300), 90),
        ((0, 9, -1), (400, 20), 0),
        ((-0.1, 0, 5), (20, 300), 270),
        ((0, 0, 5), (400, 580), 180),
        ((3, 4, 0), (680, 20), 45),
    ],
)
def test_a_waypoint_keeps_to_the_edge_and_gives_the_way_to_turn(place, spot, bearing):
    hud = marked(Marker(*place, "view", margin=5), Camera(matrix=PERSPECTIVE))
    assert middle(hud) == spot
    assert hud["it"][Computed].bearing == pytest.approx(bearing)


def test_an_arrow_shows_only_at_the_edge_and_its_top_points_out():
    hud = marked(marker := Marker(0, 0, camera="view", arrow=True))
    hud.spawn("tip", Anchor(to="top", parent="it"), Panel((2, 2)))
    assert hud.explain("it") == "hidden: its marker is in view"
    marker.x = 5000
    assert middle(hud, "tip") == (798, 300)


def test_a_tooltip_slides_to_stay_on_screen():
    hud = marked(Marker(799, 100, margin=0))
    assert middle(hud) == (790, 100)


def test_a_marker_waits_for_its_camera():
    hud = marked(Marker(camera="later"))
    assert "camera 'later' is not" in hud.explain("it")
    hud.spawn("later", Camera())
    assert middle(hud) == (400, 300)
    hud.remove("later")
    assert hud.rect_of("it") is None
