from host_sim.virtual.circuitpython.audioio import *  # noqa: F403
