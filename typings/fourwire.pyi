from host_sim.virtual.circuitpython.fourwire import *  # noqa: F403
