"""Starts Stackwell."""

import firmware

firmware.start()
