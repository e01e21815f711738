from host_sim.simulator import Simulator
from host_sim.virtual.hardware import WRAP_AFTER_MS
from tests.firmware.support import Probe, both_runtimes


@both_runtimes
def test_sixty_steps_a_second_across_the_clocks_wrap(runtime):
    with Simulator("pico_lcd13", runtime, app=Probe) as simulator:
        clock = simulator.hardware.clock
        start = clock.now
        simulator.run_script("wait*600")
        assert start < WRAP_AFTER_MS < clock.now == start + 10_000
        assert len(simulator.app.seen) == 600


@both_runtimes
def test_a_slow_frame_is_made_up_and_reported(runtime):
    with Simulator("pico_lcd13", runtime, app=Probe) as simulator:
        clock, app = simulator.hardware.clock, simulator.app
        start = clock.now
        app.jobs = [lambda: clock.advance(40)]
        simulator.run_script("wait*58")
        assert (len(app.seen), clock.now - start) == (60, 1000)
        assert (app.device.frame_ms, app.device.worst_ms) == (0, 40)


@both_runtimes
def test_a_long_stall_costs_four_steps_at_most(runtime):
    with Simulator("pico_lcd13", runtime, app=Probe) as simulator:
        simulator.app.jobs = [lambda: simulator.hardware.clock.advance(5000)]
        simulator.frame()
        assert len(simulator.app.seen) == 1 + 4


@both_runtimes
def test_no_burst_of_steps_follows_a_new_screen(runtime):
    with Simulator("pico_lcd13", runtime, app=Probe) as simulator:
        clock, app = simulator.hardware.clock, simulator.app

        def slow_screen():
            app.device.display.show([], [])
            clock.advance(300)

        app.jobs = [lambda: clock.advance(60), slow_screen]  # it comes in the middle of catching up
        simulator.frame()
        assert len(app.seen) == 2
        assert app.device.worst_ms == 60
        simulator.frame()
        assert len(app.seen) == 3
