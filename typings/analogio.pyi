from host_sim.virtual.circuitpython.analogio import *  # noqa: F403
