import os

from ecs_hud.formats.watching import FileWatch


def test_each_change_is_reported_once(tmp_path):
    first, second = tmp_path / "a", tmp_path / "b"
    first.write_text("1")
    watch = FileWatch([first, second])
    assert not watch.changed()
    for change in (lambda: first.write_text("22"), second.touch, first.unlink):
        change()
        assert [watch.changed(), watch.changed()] == [True, False]


def test_a_replacement_of_the_same_size_and_time_is_noticed(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    for path in (old, new):
        path.write_text(path.name)
        os.utime(path, ns=(1, 1))
    watch = FileWatch([old])
    new.replace(old)
    assert watch.changed()


def test_a_relative_path_outlives_a_change_of_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").touch()
    watch = FileWatch(["a"])
    monkeypatch.chdir(tmp_path.parent)
    assert not watch.changed()
