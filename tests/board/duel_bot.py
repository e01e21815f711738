"""A seeded player that clears lines and gets in its partner's way, and the invariants of a match."""

from stackwell.engine import CCW, DOWN, HARD, LEFT, RIGHT
from stackwell.engine.dice import Dice
from stackwell.engine.kernels import drop, fits
from stackwell.events import LOCKED
from stackwell.scenario import report

MATCHES = (
    ("race", "atari", {"level": 7}),
    ("battle", "guideline", {"level": 3}),
    ("doubles", "arika", {"level": 20}),
    ("doubles", "guideline", {"level": 2}),
    ("doubles", "tengen", {"level": 5}),
)
LONGEST_PIECE = 3000  # frames, with a wait for the partner


class Bot:
    """Steers for a low, snug place, mostly on its own side. One piece in `careless` gets random buttons."""

    def __init__(self, match, player, seed, careless=20, lag=0):
        self.match = match
        self.player = player
        self.dice = Dice(seed, 2 + player)
        self.careless = careless
        self.pace = 2 + lag  # frames from one tap to the next, by when it has seen the effect
        self.planned = None
        self.held = self.x = self.state = 0
        self.mash = False

    def buttons(self):
        game = self.match.games[self.player]
        piece = game.piece
        if not piece.falling:
            return 0
        if self.planned != (game, game.born, game.well.rows[0]):
            self.planned = (game, game.born, game.well.rows[0])
            self.mash = not self.dice.roll(self.careless)
            self.plan(game)
        if self.mash:
            if not self.dice.roll(3):
                self.held = self.dice.roll(128) & ~(HARD if self.dice.roll(8) else 0)
            return self.held
        buttons = CCW if piece.state != self.state else 0
        if piece.x != self.x:
            buttons |= LEFT if piece.x > self.x else RIGHT
        if buttons:
            return 0 if game.frame % self.pace else buttons
        return DOWN | (0 if self.dice.roll(4) else HARD)

    def plan(self, game):
        well, shapes, kind = game.well, game.SHAPES, game.piece.kind
        best = None
        for state in range(4):
            form = 4 * kind + state
            shape = shapes.masks[form]
            under = shape & ~(shape << 4)  # the cells with none of the piece below them
            for x in range(well.width - shapes.widths[form] + 1):
                y = well.depth - drop(well.rows, shape, x, well.depth)
                holes = sum(fits(well.rows, 1, x + (at & 3), y - 1 + (at >> 2)) for at in range(16) if under >> at & 1)
                cost = 8 * holes + 2 * y + shapes.heights[form]
                if self.match.shared:
                    middle = well.width // 2
                    cost += 3 * max(0, middle - x if self.player else x + shapes.widths[form] - middle)
                if best is None or cost < best:
                    best, self.x, self.state = cost, x, state


def cells(piece):
    if not piece.falling:
        return set()
    return {(piece.x + (bit & 3), piece.y + (bit >> 2)) for bit in range(16) if piece.shape >> bit & 1}


def check(match):
    """Pieces overlap nothing, know how far they can fall and lock in time; a shared well loses no cell."""
    for player in range(2):
        game = match.games[player]
        well = game.well
        mine = cells(game.piece)
        theirs = cells(match.games[1 - player].piece) if match.shared else set()

        def free(rows, well=well, mine=mine, theirs=theirs):
            return all(y >= rows and not well.colour(x, y - rows) and (x, y - rows) not in theirs for x, y in mine)

        if mine:
            assert all(0 <= x < well.width and y < well.depth for x, y in mine), "outside the well"
            room = game.piece.room
            assert all(free(rows) for rows in range(room + 1)), "overlap"
            assert not free(room + 1), "could fall further"
        if mine or match.shared:
            assert game.frame - game.born < LONGEST_PIECE, "stuck"
    if match.shared and (match.events[0] | match.events[1]) & LOCKED:
        blocks = sum(bin(well.blocks(y)).count("1") for y in range(well.depth))
        assert blocks == 4 * (match.games[0].pieces + match.games[1].pieces) - well.width * match.lines, "lost cells"


def summary(match):
    return {
        "frame": match.frame,
        "over": match.over,
        "winner": match.winner,
        "wins": match.wins,
        "round": match.round,
        "incoming": match.incoming,
        "checksum": match.checksum(),
        "games": [report(game) for game in match.games],
    }
