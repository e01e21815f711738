"""Prints the live heap of the engine with one rule set and a running game. For the 32-bit rig: RULES [OPTIONS]."""

import gc
import json
import sys


def measure():
    yield
    before = gc.mem_alloc()
    import stackwell

    game = stackwell.new_game(sys.argv[1], 1, **json.loads(sys.argv[2] if len(sys.argv) > 2 else "{}"))
    while not game.pieces:
        game.step(stackwell.DOWN)
    yield
    used = gc.mem_alloc() - before
    print(json.dumps({"bytes": used, "modules": [name for name in sys.modules if name.startswith("stackwell")]}))


after_collect = measure()
