"""Starts Stackwell from the Thumby's launcher, which imports this file as /Games/Stackwell/Stackwell.py."""

import sys

import machine

HOME = "/Games/Stackwell"

machine.freq(125_000_000)  # the launcher runs at 48 MHz
sys.path.insert(0, HOME + "/lib")
sys.path.insert(0, HOME)

import firmware  # noqa: E402

firmware.start(HOME, launcher=True)
machine.reset()  # the launcher's own way back to its menu
