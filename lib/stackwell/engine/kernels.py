"""The well's inner loops: viper where it runs, else the plain twin. `KIND` says which."""

# Both work on one array of integers, `rows`:
#
#     [0]        the stack's height
#     [1]        the mask of an empty row
#     [2]        how many rows the well has, hidden ones included
#     [7 + y]    the mask of row y. Column x is bit 4 + x, and the walls fill every other bit below 2^30.
#                Four solid rows lie under the floor and at least four above the top.
#     [55 + y]   where row y's colours start in `cells`, so that a clear moves no cell
#
# A shape is four bits for each row, bottom row first, and touches the left and bottom of its box.
# (x, y) is the box's bottom left cell, at most four cells outside the well.

# `well.py` makes the choice, which saves a solo game from loading this module.
from stackwell.engine.well import kernels

KIND = kernels.KIND
fits = kernels.fits
drop = kernels.drop
lock = kernels.lock
clear = kernels.clear
rise = kernels.rise
