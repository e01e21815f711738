"""A small greedy player with a twitch, to make recordings that clear many lines."""

import random

from stackwell import CCW, CW, DOWN, HARD, HOLD, LEFT, RIGHT
from stackwell.engine.kernels import drop, fits


def merit(stack, width, shape, x, y):
    rows = stack + [0] * 4
    for row in range(4):
        if shape >> 4 * row:
            rows[y + row] |= (shape >> 4 * row & 15) << x
    full = (1 << width) - 1
    kept = [row for row in rows if row != full]
    above = holes = edges = 0
    for row in reversed(kept):
        holes += (above & ~row).bit_count()
        above |= row
        if above:
            walled = row << 1 | 1 | 2 << width
            edges += (walled ^ walled >> 1).bit_count() - 3
    return 4 * (len(rows) - len(kept)) - 8 * holes - 2 * edges - 2 * y - shape.bit_length() // 4


def target(game):
    well, piece = game.well, game.piece
    stack = [well.blocks(y) for y in range(well.rows[0])]
    best = (-9999, piece.state, piece.x)
    for shape, state in {game.SHAPES.masks[4 * piece.kind + state]: state for state in (2, 1, 3, 0)}.items():
        y = max(0, piece.y - 2)
        for x in range(well.width):
            if fits(well.rows, shape, x, y):
                best = max(best, (merit(stack, well.width, shape, x, y - drop(well.rows, shape, x, y)), state, x))
    return best[1:]


def buttons(game, seed):
    """The buttons for each next step, for ever."""
    chance = random.Random(seed)
    piece = game.piece
    while True:
        while not piece.falling:
            yield chance.randrange(128) if chance.random() < 0.1 else 0
        yield 0
        if chance.random() < 0.2:
            for _ in range(3):
                yield chance.choice((LEFT, RIGHT, CW, CCW, HOLD, LEFT | RIGHT, CW | CCW | LEFT, DOWN))
            yield 0
        count = game.pieces
        state, x = target(game)
        for _ in range(14):
            if game.pieces != count or (piece.state, piece.x) == (state, x):
                break
            if piece.state != state:
                before = piece.state
                yield CW if (state - piece.state) % 4 == 1 else CCW
                yield DOWN if piece.state == before and piece.room > 1 else 0
            else:
                yield LEFT if x < piece.x else RIGHT
                yield 0
        last = chance.choice((DOWN, DOWN | HARD))
        while game.pieces == count and piece.falling:
            yield last
