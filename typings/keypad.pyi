from host_sim.virtual.circuitpython.keypad import *  # noqa: F403
