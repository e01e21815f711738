"""MicroPython's modules, as far as the firmware uses them.

`virtual.runtime` runs each file afresh for every simulated board; `virtual.current` is that board.
"""
