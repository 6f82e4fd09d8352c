from gallery import make_gallery, save_gallery

from ecs_hud import read_rgba


def test_every_kind_of_drawable_is_on_show():
    kinds = {entry.kind for entry in make_gallery().display_list}
    widgets = {"number", "bar", "gauge", "icon_row", "panel", "sweep"}
    assert kinds == {"sprite", "text", "shape", "canvas", "scene", *widgets}


def test_it_is_saved_at_twice_its_virtual_size(tmp_path):
    save_gallery(tmp_path / "gallery.png")
    assert read_rgba(tmp_path / "gallery.png").shape == (848, 1216, 4)
