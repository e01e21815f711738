"""Stackwell's boot file. It changes nothing, so the drive and the console are always there."""
