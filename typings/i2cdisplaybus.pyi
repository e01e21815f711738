from host_sim.virtual.circuitpython.i2cdisplaybus import *  # noqa: F403
