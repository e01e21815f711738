from host_sim.virtual.circuitpython.pwmio import *  # noqa: F403
