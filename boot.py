"""Runs before USB starts. It changes nothing, so the drive and the console are always there."""
