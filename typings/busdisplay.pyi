from host_sim.virtual.circuitpython.busdisplay import *  # noqa: F403
