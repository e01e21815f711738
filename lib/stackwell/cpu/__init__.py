"""The CPU player. Internal. Each frame: `game.step(cpu.think())`.

It sees what a player sees and only presses buttons. Its work is counted, never timed, so it always plays the same.
"""

import sys

from stackwell.compat import TYPE_CHECKING, const
from stackwell.cpu.judge import KIND
from stackwell.cpu.search import FAST, HOLDS, LOOKS_AHEAD, QUADS, ROW, TUCKS, Search
from stackwell.engine import CW, DOWN, HARD, HOLD, LEFT, RIGHT
from stackwell.engine.kernels import drop, fits

if TYPE_CHECKING:
    from stackwell.engine.game import Game

STRENGTHS = (b"NOVICE", b"CASUAL", b"STEADY", b"EXPERT", b"MASTER")
# For each: frames between presses, frames before the first, how far its judgement strays, and its skills.
_STYLES = (
    (16, 50, 90, 0),
    (10, 30, 45, 0),
    (6, 16, 0, 0),
    (4, 10, 0, HOLDS | QUADS | TUCKS),
    (2, 0, 0, HOLDS | QUADS | TUCKS | LOOKS_AHEAD),
)

# Work is in units, the time of an empty method call. Prices: a step of the search, four rows scored, a kick tried.
_SHARE = const(370)  # of a frame, for the search
_VIPER_PRICES = (6, 2, 6)
_PLAIN_PRICES = (6, 28, 12)
# A PC has the time to play as a board with viper does.
QUICK = KIND == "viper" or sys.implementation.name == "cpython"

_MOST_PATIENCE = const(14)  # frames of thought for a piece that is already falling
_MOST_RETRIES = const(4)
_LEAD_ROWS = const(3)
_UNKNOWN = const(-1)
_NOWHERE = const(-9)


def strongest() -> int:
    """How many of STRENGTHS are offered with the kernels in use."""
    return len(STRENGTHS) if QUICK else len(STRENGTHS) - 1


class Cpu:
    def __init__(self, game: "Game", strength: int, quick: bool = QUICK) -> None:
        """`strength` is 1 to 5. Unless `quick`, it searches only as much as the plain kernels can on a board."""
        if strength not in range(1, len(STRENGTHS) + 1):
            raise ValueError("strength cannot be %r; choose from 1 to %d" % (strength, len(STRENGTHS)))
        self.game = game
        self.pace, self.reaction, noise, skills = _STYLES[strength - 1]
        self.search = Search(game, skills, noise, _VIPER_PRICES if quick else _PLAIN_PRICES)
        self.first_look = 2 if quick else 7  # frames to try every column once
        self.reserve = 80 if quick else 170  # the dearest step
        self.piece = _UNKNOWN  # the number of the piece that the search is for
        self.buttons = self.ready = self.retries = self.refusals = 0
        self.may_turn_early = True  # until a new piece shows that it ignores a held turn button
        self.turning_early = False
        self.feel()

    def feel(self) -> None:
        """Take in the game's speed. A weak player hurries as it rises, but only so far."""
        game = self.game
        search = self.search
        search.speed = max(1, game.gravity * ROW // game.row)
        search.pace = max(2, self.pace >> 1, min(self.pace, ROW // search.speed))
        search.grace = game.row if hasattr(game, "try_fall") else game.lock_delay or 30

    def think(self) -> int:
        """The buttons to hold in the next frame."""
        game = self.game
        search = self.search
        falling = game.piece.falling
        buttons = 0
        if game.over:
            self.piece = _UNKNOWN
        elif search.upcoming(0) >= 0:
            if self.turning_early and falling:
                self.turning_early = False
                if not search.initial_turn:
                    search.initial_turn = self.may_turn_early = game.piece.state != 0
            if self.piece != game.pieces:
                self.piece = game.pieces
                self.retries = 0
                search.blocked = _NOWHERE
                self.feel()
                self.plan(self.reaction)
            elif search.seen != game.well.rows or search.kind != search.upcoming(0):
                self.plan(0)
            if search.task:
                self.work()
            elif falling and game.frame >= self.ready:
                buttons = self.act()
            if not falling and self.may_turn_early and search.speed >= FAST and not search.task and search.found:
                plan = search.plans[search.best]
                if plan.state and not plan.hold:
                    buttons = plan.turn
                    self.turning_early = True
        self.buttons = buttons
        return buttons

    def plan(self, reaction: int) -> None:
        game = self.game
        search = self.search
        two_rows = 2 * ROW // search.speed
        appears = game.frame + (0 if game.piece.falling else game.delay)
        self.ready = appears + min(reaction, two_rows)
        self.refusals = 0
        search.lead = max(self.ready, appears + min(_MOST_PATIENCE, two_rows), game.frame + self.first_look)
        search.begin()

    def work(self) -> None:
        """Search for this frame's share."""
        search = self.search
        game = self.game
        if game.frame >= search.lead:
            search.hurried = True
            if search.found and not game.piece.room and game.rested + 8 * search.pace > search.grace:
                search.task = None  # the piece is about to lock
        spent = self.reserve
        task = search.task
        while task and spent <= _SHARE:
            spent += task(search)
            task = search.task

    def act(self) -> int:
        """The next button of the plan, after a check that it will work."""
        game = self.game
        search = self.search
        piece = game.piece
        plan = search.plans[search.best]
        if not search.found or self.retries > _MOST_RETRIES:
            return self.drop()
        if plan.hold:
            plan.hold = 0
            search.kind = plan.form >> 2
            return self.press(HOLD)
        if piece.top() > piece.ceiling and piece.room:
            return DOWN
        if piece.state != plan.state:
            if self.buttons & plan.turn:
                return 0
            search.trial.put(piece.kind, piece.state, piece.x, piece.y)
            if game.try_turn(search.trial, game.CLOCKWISE if plan.turn == CW else -1) >= 0:
                return self.attempt(plan.turn)
            if piece.room and piece.top() + 2 >= piece.ceiling:
                return DOWN
        elif piece.x != plan.column:
            side = 1 if plan.column > piece.x else -1
            if fits(piece.rows, piece.shape, piece.x + side, piece.y):
                if self.refusals == game.well.width + 4:
                    search.blocked = piece.x + side
                return self.attempt(RIGHT if side > 0 else LEFT)
        elif plan.last:
            if piece.room:
                return DOWN if game.usable & HARD else 0
            button = plan.last
            plan.last = 0
            plan.state = plan.form & 3
            plan.column = plan.x
            return self.press(button)
        elif piece.y - drop(piece.rows, piece.shape, piece.x, piece.y) == plan.y:
            # Far ahead of a partner, hurrying would only fill its own half to the top.
            if search.shared and plan.y > _LEAD_ROWS:
                half = search.right - search.left
                if not game.well.blocks(plan.y - _LEAD_ROWS) >> (half - search.left + 1) & (1 << half - 2) - 1:
                    return 0
            return self.drop()
        self.retries += 1
        self.plan(0)
        return 0

    def attempt(self, button: int) -> int:
        """Press it, unless the piece has had many more presses than any route needs: something is in its way."""
        self.refusals += 1
        if self.refusals > self.game.well.width + 4:
            self.retries += 1
            self.plan(0)
            return 0
        return self.press(button)

    def press(self, button: int) -> int:
        self.ready = self.game.frame + self.search.pace
        return button

    def drop(self) -> int:
        return HARD & ~self.buttons if self.game.usable & HARD and self.pace < 16 else DOWN
