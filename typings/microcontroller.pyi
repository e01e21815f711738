from host_sim.virtual.circuitpython.microcontroller import *  # noqa: F403
from host_sim.virtual.circuitpython.microcontroller import _PinUser as _PinUser
