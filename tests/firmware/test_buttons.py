import pytest

from host_sim.simulator import Simulator
from stackwell.ui.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from tests.firmware.support import Probe, every_board

BITS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "a": A, "b": B}
BITS |= {"select": SELECT, "x": SELECT, "start": START, "y": START}
scanned = pytest.mark.parametrize(
    ("board", "runtime"), [("pybadge", "circuitpython"), ("picopad", "circuitpython"), ("picopad", "micropython")]
)


def during_a_stall(simulator, *changes):
    """Hold each (buttons, milliseconds) in turn while the loop is busy in one step."""

    def stall():
        for held, ms in changes:
            simulator.hardware.held = held
            simulator.hardware.clock.advance(ms)

    simulator.app.jobs = [stall]
    simulator.run_script("wait*6")


@every_board
def test_each_button_arrives_in_its_own_frame(board, runtime):
    with Simulator(board, runtime, app=Probe) as simulator:
        names = simulator.board.buttons
        simulator.run_script(" ".join(names) + " wait a a wait a left+b")
        assert simulator.app.seen == [*(BITS[name] for name in names), 0, A, A, 0, A, LEFT | B]
        assert simulator.app.device.buttons == (63 if board == "thumby" else 255)


@scanned
def test_a_tap_between_two_frames_counts_once(board, runtime):
    with Simulator(board, runtime, app=Probe) as simulator:
        during_a_stall(simulator, (A, 8), (0, 1))
        assert simulator.app.seen.count(A) == 1


@scanned
def test_taps_during_a_slow_draw_all_count(board, runtime):
    with Simulator(board, runtime, app=Probe) as simulator:
        during_a_stall(simulator, (A, 40), (0, 40), (A | LEFT, 40), (0, 80))
        assert (simulator.app.presses(A), simulator.app.presses(LEFT)) == (2, 1)
        assert simulator.app.seen[-1] == 0


@scanned
def test_a_release_and_a_new_press_during_a_slow_draw_count(board, runtime):
    with Simulator(board, runtime, app=Probe) as simulator:
        simulator.frame(A)
        simulator.hardware.held = 0
        simulator.hardware.clock.advance(14)
        simulator.run_script("a*3")
        assert simulator.app.seen[:3] == [A, 0, A]


@scanned
@pytest.mark.parametrize("phase", range(4))
def test_a_bouncing_contact_counts_once(board, runtime, phase):
    with Simulator(board, runtime, app=Probe) as simulator:
        closing = [(A, 1), (0, 1), (A, 1), (0, 3)]
        opening = [(0, 2), (A, 1), (0, 3), (A, 1)]
        during_a_stall(simulator, (0, phase), *closing, (A, 20), (0, 3), (A, 20), *opening, (0, 20))
        assert simulator.app.presses(A) == 1


def test_a_full_event_queue_leaves_no_button_stuck():
    with Simulator("pybadge", app=Probe) as simulator:
        during_a_stall(simulator, (B, 10), *[(B | A, 10), (B, 10)] * 40, (0, 10))
        simulator.run_script("wait*3 left")
        assert simulator.app.seen[-2:] == [0, LEFT]


def test_the_stick_comes_on_further_out_than_it_goes_off():
    with Simulator("pygamer", app=Probe) as simulator:
        for tilt in (14000, 17000, 14000, 11000, 9000, 14000, 30000, -14000, -17000, -11000, 0):
            simulator.hardware.stick = {"JOYSTICK_X": 32768 + tilt}
            simulator.frame()
        assert simulator.app.seen == [0, RIGHT, RIGHT, RIGHT, 0, 0, RIGHT, 0, LEFT, LEFT, 0]


def test_the_buttons_outlive_their_timer():
    with Simulator("picopad", "micropython", app=Probe) as simulator:
        simulator.app.device.keys.close()
        simulator.run_script("wait*10 a wait left left wait")
        assert simulator.app.seen[10:] == [A, 0, LEFT, LEFT, 0]
