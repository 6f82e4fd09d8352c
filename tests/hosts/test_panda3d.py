"""What Panda3D's pads become. test_windows.py has a real mouse and keyboard."""

from types import SimpleNamespace

import pytest

from ecs_hud import Hud, HudError

core = pytest.importorskip("panda3d.core")

from ecs_hud.hosts.panda3d import PandaLayer  # noqa: E402
from ecs_hud.hosts.panda3d_input import PandaInput  # noqa: E402

TASK = SimpleNamespace(cont=1)


def names_in(queue):
    while not queue.is_queue_empty():
        yield queue.dequeue_event().name


def test_a_pad_gives_its_controls_until_it_is_unplugged():
    hud, queue = Hud(), core.EventQueue.get_global_event_queue()
    hud.controls.bind("accept", "pad_a", owned=True)
    hud.controls.bind("jump", "pad_b")
    hud.controls.bind("climb", "joy_up")
    handles = core.GamepadButton.face_a(), core.GamepadButton.face_b()
    pad = SimpleNamespace(
        connected=True,
        buttons=[SimpleNamespace(handle=handle, pressed=True) for handle in handles],
        axes=[SimpleNamespace(axis=core.InputDevice.Axis.left_y, value=0.8)],
    )
    listener = PandaInput(hud, SimpleNamespace(mouseWatcherNode=None, buttonThrowers=None))
    listener.add_pad(pad)
    for name in "one-face_a", "one-face_b", "level-loaded":
        queue.queue_event(core.Event(name))

    listener.poll(TASK)
    assert hud.frame.input.held == {"accept", "jump", "climb"}
    assert list(names_in(queue)) == ["one-face_b", "level-loaded"]

    pad.connected = False
    listener.poll(TASK)
    assert hud.frame.input.held == set()


def test_a_base_with_no_window_is_refused():
    with pytest.raises(HudError, match="ShowBase with an open window"):
        PandaLayer(Hud(), SimpleNamespace(win=None))
