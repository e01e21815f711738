from host_sim.virtual.circuitpython.displayio import *  # noqa: F403
from host_sim.virtual.circuitpython.displayio import _owners as _owners
