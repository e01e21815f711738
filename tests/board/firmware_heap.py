"""Prints the live heap that the firmware adds to a screen of the sample app, on the 32-bit rig: BOARD"""

import gc
import sys

from light_board import Handheld
from sample_app import App

# Start-up loads these while the panel wakes, but they are the game's.
FOR_THE_TITLE = [
    "engine.well",
    "ui.app",
    "ui.settings",
    "ui.keeping",
    "saves.saves",
    "saves.log",
    "ui.memory",
    "ui.screens.title",
]


class Unplugged:
    """Holds a screen's layers and draws nothing, so that they can be counted apart."""

    speaker = None
    colour = True

    def __init__(self):
        self.display = self
        self.width = self.height = 240

    def show(self, layers, bars):
        pass


def measure():
    for name in FOR_THE_TITLE:
        __import__("stackwell." + name)
    app = App(Unplugged())
    yield
    before = gc.mem_alloc()
    del app
    board = Handheld(sys.argv[1], App)
    board.frame(1)
    yield
    print(gc.mem_alloc() - before)


after_collect = measure()
