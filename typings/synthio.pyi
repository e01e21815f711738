from host_sim.virtual.circuitpython.synthio import *  # noqa: F403
