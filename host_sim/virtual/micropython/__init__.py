"""MicroPython's modules, as far as the firmware uses them.

`virtual.runtime` runs each file afresh for every simulated board, with that board's `hardware` among its globals.
"""
