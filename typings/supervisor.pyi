from host_sim.virtual.circuitpython.supervisor import *  # noqa: F403
