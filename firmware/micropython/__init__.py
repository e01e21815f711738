"""Drivers for MicroPython, and its clock."""

from time import sleep_ms, ticks_ms  # type: ignore[attr-defined]

__all__ = ("sleep_ms", "ticks_ms")
