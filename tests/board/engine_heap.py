"""Prints the live heap of the engine with a running game. For the 32-bit rig: RULES [FOLDER OF .mpy FILES]."""

import gc
import os
import sys

if len(sys.argv) > 2:
    # Each module's path stays in the heap, so make it as long as on a board.
    os.rename(sys.argv[2], "/app")
    sys.path[:] = ["/app"]


def measure():
    yield
    before = gc.mem_alloc()
    import stackwell

    game = stackwell.new_game(sys.argv[1], 1)
    while not game.pieces:
        game.step(stackwell.DOWN)
    yield
    print(gc.mem_alloc() - before)


after_collect = measure()
