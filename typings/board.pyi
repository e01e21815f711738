from host_sim.virtual.circuitpython.board import *  # noqa: F403
