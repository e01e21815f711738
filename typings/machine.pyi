from host_sim.virtual.micropython.machine import *  # noqa: F403
