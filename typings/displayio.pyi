from host_sim.virtual.circuitpython.displayio import *  # noqa: F403
