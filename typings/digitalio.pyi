from host_sim.virtual.circuitpython.digitalio import *  # noqa: F403
