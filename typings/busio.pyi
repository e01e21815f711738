from host_sim.virtual.circuitpython.busio import *  # noqa: F403
