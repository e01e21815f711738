"""Prints the live heap that the strongest CPU adds to a running game, its code included. For the 32-bit rig."""

import gc

from stackwell import new_game


def measure():
    game = new_game("guideline", well="20x24")
    yield
    before = gc.mem_alloc()
    cpu = __import__("stackwell.cpu.player").cpu.player.Cpu(game, 5)
    for _ in range(300):
        game.step(cpu.think())
    yield
    print(gc.mem_alloc() - before, game.pieces)


after_collect = measure()
