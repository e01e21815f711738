"""Prints the first pieces of a game: RULES SEED COUNT."""

import sys

from stackwell import DOWN, new_game
from stackwell.engine import PIECES

game = new_game(sys.argv[1], int(sys.argv[2]))
names = ""
while len(names) < int(sys.argv[3]):
    names += PIECES[game.piece.kind]
    game.step(0)
    while game.piece.falling:
        game.step(DOWN)
    game.well.empty()
    while not game.piece.falling:
        game.step(0)
print(names)
