from host_sim.virtual.circuitpython.microcontroller import *  # noqa: F403
