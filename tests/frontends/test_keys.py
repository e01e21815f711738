import pytest

from host_sim.frontends import legend
from host_sim.frontends.keys import Pad, TypedPad
from host_sim.simulator import Simulator
from stackwell.ui import settings
from stackwell.ui.buttons import DOWN, LEFT, RIGHT, START, UP, A, B


def reads(pad, count):
    return [pad.read() for _ in range(count)]


def test_two_taps_between_frames_both_count():
    pad = Pad()
    for buttons in (LEFT, 0, LEFT, 0):
        pad.set("left", buttons)
    assert reads(pad, 5) == [LEFT, 0, LEFT, 0, 0]


def test_different_keys_act_in_the_same_frame():
    pad = Pad()
    pad.set("left", LEFT)
    pad.set("x", A)
    assert reads(pad, 2) == [LEFT | A] * 2


def test_a_button_is_held_until_its_last_key_is_up():
    pad = Pad()
    pad.set("up", UP)
    pad.set("space", UP)
    pad.set("up", 0)
    assert reads(pad, 2) == [UP, UP]
    pad.release()
    assert pad.read() == 0


def test_a_burst_of_characters_keeps_its_count_and_order():
    pad = TypedPad(255)
    for button in (LEFT, LEFT, A, UP):
        pad.type(button, True)
    assert reads(pad, 6) == [LEFT, 0, LEFT, A, UP, 0]


def hold(button, gap, repeats=10, playing=True):
    """A key that waits 20 frames and then repeats every `gap`; the frames from its first repeat on."""
    pad = TypedPad(255)
    pad.type(button, playing)
    assert pad.read() == button
    reads(pad, 19)
    frames = []
    for _ in range(repeats):
        pad.type(button, playing)
        frames += reads(pad, gap)
    return frames, reads(pad, 10)


@pytest.mark.parametrize("gap", [1, 2, 3])
def test_a_held_down_key_is_one_unbroken_soft_drop(gap):
    frames, after = hold(DOWN, gap)
    assert set(frames) == {DOWN}
    assert not any(after[2:])


def test_a_held_sideways_key_repeats_and_stops_at_once():
    assert hold(RIGHT, 2) == ([RIGHT, 0] * 10, [0] * 10)
    assert not any(hold(RIGHT, 1, repeats=60)[1][2:])


def test_a_held_hard_drop_key_does_not_repeat():
    frames, after = hold(UP, 2)
    assert (frames + after).count(UP) == 1  # the first repeat cannot be told from a second press


def test_down_is_a_tap_in_the_menus():
    assert hold(DOWN, 2, playing=False)[0] == [DOWN, 0] * 10


def test_enter_pauses_a_board_with_no_start_button():
    with Simulator("thumby") as simulator:
        simulator.play("nintendo", {}, 1)
        simulator.frame()
        pad = TypedPad(simulator.buttons)
        pad.type(START, True)
        frames = reads(pad, 40)
        simulator.run(frames)
        assert (frames[0], simulator.app.name) == (A | B, "pause")


def test_the_legend_follows_the_rules_and_the_mapping():
    with Simulator() as simulator:
        app = simulator.app
        assert ("X", "OK (A)") in legend.for_screen(app)
        simulator.play("sega", {}, 0)
        assert legend.for_screen(app) == [
            ("Arrows", "move"), ("X", "turn left"), ("Z", "turn left"), ("Enter", "pause"), ("Q", "quit"),
        ]  # fmt: skip
        app.settings[settings.ACTIONS + 4] = 6  # A holds
        simulator.play("guideline", {}, 0)
        assert {("X", "hold"), ("Up/Space", "hard drop")} <= set(legend.for_screen(app))
