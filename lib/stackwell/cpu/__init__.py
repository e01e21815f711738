"""The CPU player's strengths; the player itself is in `player`. Internal."""

import sys

from stackwell.engine.well import kernels

STRENGTHS = ("NOVICE", "CASUAL", "STEADY", "EXPERT", "MASTER")


def strongest() -> int:
    """How many of STRENGTHS are offered: the last needs viper, or a PC."""
    return 5 if kernels.KIND == "viper" or sys.implementation.name == "cpython" else 4
