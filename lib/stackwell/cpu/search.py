"""Finds the best place that a piece can reach, in steps small enough to stop after any of them.

A route is: hold or not, up to three turns, taps to one side, then perhaps a last turn or tap on the ground. A scratch
piece walks each route under the game's own rotation system, and sinks between presses as the real one will.
"""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.cpu.judge import new_terms, score, survey
from stackwell.engine import CCW, CW, FULL_SPIN, HARD, HOLD, KIND_I, KIND_O, KIND_T, LEFT, RIGHT
from stackwell.engine.dice import Dice
from stackwell.engine.kernels import clear, drop, fits, lock
from stackwell.engine.piece import Piece

if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.game import Game

# Skills
HOLDS = const(1)
QUADS = const(2)
TUCKS = const(4)
LOOKS_AHEAD = const(8)

ROW = const(256)  # speeds and heights of a sinking piece are in these parts of a row
FAST = const(100)  # from this speed, a piece may land before it has reached the wall

_BAR = const(0)
_OWN = const(1)
_SHAFT = const(4)
_CLEAR = const(8)
_NO_BAR = const(99)
_PRUNED = const(1_000_000)
_FULL_ROW = const(0x3FFFFFFF)

_BEAM = const(5)  # placements that get a look at the next piece
_SPIN_PER_LINE = const(260)
_WASTED_I = const(45)
_TRESPASS = const(30)  # for each column of the partner's half, up to three
_MOST_LOWERED = const(3)
_ROUNDS = const(4)  # bit 0: with hold. Bit 1: with a last move on the ground
_LAST_MOVES = bytes((LEFT, RIGHT, CW, CCW))


class Plan:
    """Press `turn` until in `state`, go to `column`, land, press `last`; the piece locks as `form` at (x, y)."""

    def __init__(self) -> None:
        self.cost = self.own = self.hold = self.turn = self.state = self.column = self.last = 0
        self.form = self.x = self.y = 0

    def __getitem__(self, key: slice) -> slice:
        """The only way to get a slice object on a board. One that is kept copies an array without allocating."""
        return key


class Search:
    """Call `begin`, then `task(search)` until `task` is None. A task returns the units of work that it took."""

    def __init__(self, game: "Game", skills: int, noise: int, prices: "tuple[int, ...]") -> None:
        well = game.well
        self.game = game
        self.skills = skills
        self.noise = noise
        self.step_price, self.row_price, self.kick_price = prices
        self.dice = Dice(game.seed, 2)
        self.terms = new_terms(well.height)
        self.walker = Piece(well, game.SHAPES)
        self.trial = Piece(well, game.SHAPES)
        self.walker.ceiling = self.trial.ceiling = game.piece.ceiling
        self.plans = [Plan() for _ in range(1 + (_BEAM if skills & LOOKS_AHEAD else 1))]  # best first; one spare
        self.everything = self.plans[0][:]
        self.seen = well.rows[:]  # the well that the plans are for
        self.after = well.rows[:]  # and that well after one of them
        self.cells = bytearray(len(well.cells))  # takes the colours, which nothing reads
        self.judge = getattr(game, "judge", None)
        self.task: Callable[[Search], int] | None = None
        self.then = Search.walk
        self.holed = self.initial_turn = self.hurried = False
        self.shared = hasattr(game.piece, "partner")
        self.left = game.lane  # its own columns
        self.right = game.lane + (well.width >> self.shared)
        self.speed = self.pace = self.lead = self.grace = self.blocked = self.scan_price = 0
        self.kind = self.round = self.turns = self.turned = self.lowered = self.side = self.sunk = self.rested = 0
        self.from_x = self.from_y = self.from_sunk = self.from_rested = self.tried = self.last = self.bonus = 0
        self.found = self.best = self.best_total = self.form = self.column = self.looked = self.reply = 0

    def upcoming(self, place: int) -> int:
        """The kind of the piece to place (0) or of one after it; -1 if the player cannot see it."""
        game = self.game
        if game.piece.falling:
            if not place:
                return game.piece.kind
            place -= 1
        return game.queue[place] if place < game.previews else -1

    def begin(self) -> None:
        self.seen[self.everything] = self.game.well.rows
        self.kind = self.upcoming(0)
        self.found = self.best = 0
        self.hurried = False
        self.task = Search.survey

    def survey(self) -> int:
        game = self.game
        width = game.well.width
        fast = self.speed >= FAST
        quads = self.skills & QUADS != 0 and not fast and not self.shared
        self.holed = survey(self.seen, self.terms, self.left, self.right, fast, quads)
        self.scan_price = self.row_price * (min(self.seen[0], 20) + 4) * (width + 20) // 120
        self.round = -1
        self.task = Search.next_round
        return 3 * self.step_price + self.scan_price

    def next_round(self) -> int:
        game = self.game
        self.round = number = self.round + 1
        if number == _ROUNDS or (self.hurried and self.found):
            self.looked = -1
            self.task = Search.next_plan if self.skills & LOOKS_AHEAD and self.found > 1 else None
            return self.step_price
        kind = self.kind
        if number & 1:
            other = game.held if game.held >= 0 else self.upcoming(1)
            if other < 0 or other == kind or not (game.may_hold and game.usable & HOLD and self.skills & HOLDS):
                return self.step_price
            kind = other
        if number < 2 or (self.skills & TUCKS and (self.speed >= FAST or (self.holed and game.usable & HARD))):
            self.walker.kind = kind
            self.turns = 0
            self.terms[_BAR] = _NO_BAR
            self.task = Search.start
        return self.step_price

    def start(self) -> int:
        """Put the walker where the piece will be at the first press."""
        game = self.game
        walker = self.walker
        piece = game.piece
        kind = walker.kind
        self.sunk = self.rested = self.turned = self.lowered = 0
        self.task = Search.orient
        if piece.falling and not self.round & 1:
            walker.put(kind, piece.state, piece.x, piece.y)
            frames = max(1, self.lead - game.frame)
        else:
            walker.put(kind, 0, game.spawn_x(kind) + game.lane, game.spawn_y(kind))
            frames = self.pace if self.round & 1 else max(1, self.lead - game.frame - game.delay)
            if self.initial_turn and self.turns and walker.move(3 if self.turns == 2 else 1, 0, 0):
                self.turned = 1
            self.sunk = ROW if game.usable & HOLD else 0  # where there is hold, a new piece drops a row at once
        self.sunk += ROW * max(0, walker.top() - walker.ceiling)
        self.sink(frames)
        self.rested = 0
        return 3 * self.step_price + 2 * self.kick_price

    def sink(self, frames: int) -> bool:
        """Let the walker fall for that long. False if it would have locked."""
        walker = self.walker
        room = walker.room
        if not room:
            self.sunk = 0
            self.rested += frames
            return self.rested < self.grace
        self.sunk = sunk = self.sunk + frames * self.speed
        if sunk >= ROW:
            rows = min(room, sunk >> 8)
            walker.y -= rows
            walker.room = room - rows
            self.sunk = sunk & 255
            self.rested = 0 if rows < room else frames - 1 if self.grace < 10 else 0
        return True

    def turn_button(self) -> int:
        """`turns` is 0 for none, 1 and 2 for a turn each way, and 3 for two turns."""
        return CCW if self.turns == 2 and self.game.CLOCKWISE > 0 else CW

    def orient(self) -> int:
        """Make one turn, or set off sideways."""
        game = self.game
        walker = self.walker
        turns = self.turns
        if self.turned == (2 if turns == 3 else 3 if turns == 2 and game.CLOCKWISE < 0 else min(turns, 1)):
            self.from_x = walker.x
            self.from_y = walker.y
            self.from_sunk = self.sunk
            self.from_rested = self.rested
            self.side = -1
            self.arrive()
            return self.step_price
        kick = game.try_turn(walker, game.CLOCKWISE if self.turn_button() == CW else -1)
        if kick >= 0:
            self.turned += 1
            if not self.sink(self.pace):
                self.next_turns()
        elif walker.room and self.lowered < _MOST_LOWERED:
            self.lowered += 1  # a ceiling may be in the way
            self.sunk += ROW
            self.sink(0)
        else:
            self.next_turns()
        return 2 * self.step_price + self.turn_price(walker, kick)

    def turn_price(self, piece: Piece, kick: int) -> int:
        return self.kick_price * (2 + (kick + 1 if kick >= 0 else len(self.game.kicks(piece, 1)) >> 1))

    def next_turns(self) -> None:
        masks = self.game.SHAPES.masks
        form = 4 * self.walker.kind
        self.turns = turns = self.turns + 1
        # Two turns bring I, S and Z back to the same shape, and one is as good as the other unless pieces land early.
        if form == 4 * KIND_O or turns > (3 if masks[form] != masks[form + 2] else 2 if self.speed >= FAST else 1):
            self.task = Search.next_round
        else:
            self.task = Search.start

    def arrive(self) -> None:
        """The walker is over a new column."""
        self.tried = self.last = self.bonus = 0
        self.then = Search.walk
        self.task = Search.last_move if self.round & 2 else Search.rate

    def walk(self) -> int:
        """One tap to the left; from the wall, start again to the right."""
        walker = self.walker
        x = walker.x + self.side
        if x != self.blocked and fits(walker.rows, walker.shape, x, walker.y):
            walker.x = x
            walker.room = drop(walker.rows, walker.shape, x, walker.y)
            if not self.sink(self.pace):
                self.rested = self.grace
                self.arrive()
                self.then = Search.turn_back
            else:
                self.arrive()
            return self.step_price + self.kick_price
        return self.turn_back()

    def turn_back(self) -> int:
        if self.side > 0:
            self.next_turns()
        else:
            self.walker.x = self.from_x
            self.walker.y = self.from_y
            self.sunk = self.from_sunk
            self.rested = self.from_rested
            self.side = 1
            self.task = Search.walk
        return self.step_price

    def last_move(self) -> int:
        """Land, and try one of the tucks and spins."""
        walker = self.walker
        trial = self.trial
        game = self.game
        kind = walker.kind
        tried = self.tried
        self.tried = tried + 1
        spins = kind == KIND_T and self.judge is not None and self.skills & LOOKS_AHEAD
        if tried == (4 if spins or (self.speed >= FAST and kind != KIND_O) else 2) or self.rested >= self.grace:
            self.task = Search.walk if self.rested < self.grace else Search.turn_back
            return self.step_price
        y = walker.y - walker.room
        self.last = button = _LAST_MOVES[tried]
        self.bonus = 0
        price = self.step_price + self.kick_price
        if tried < 2:
            x = walker.x + 2 * tried - 1
            # A tuck counts only if it ends under something.
            if not (walker.room and game.usable & HARD and fits(walker.rows, walker.shape, x, y)):
                return price
            if fits(walker.rows, walker.shape, x, y + 1):
                return price
            trial.put(kind, walker.state, x, y)
        else:
            trial.put(kind, walker.state, walker.x, y)
            kick = game.try_turn(trial, game.CLOCKWISE if button == CW else -1)
            price += self.turn_price(trial, kick)
            if kick < 0:
                return price
            if spins and self.judge and not trial.room and self.judge(trial, kick) == FULL_SPIN:
                self.bonus = _SPIN_PER_LINE
            elif self.speed < FAST and fits(trial.rows, trial.shape, trial.x, trial.y - trial.room + 1):
                return price + self.step_price
        self.then = Search.last_move
        self.task = Search.rate
        return price + self.step_price

    def rate(self) -> int:
        """Score the place, and keep its plan if it is among the best."""
        piece = self.trial if self.last else self.walker
        terms = self.terms
        x = piece.x
        y = piece.y - piece.room
        self.task = self.then
        if self.bonus or self.noise:
            terms[_BAR] = _NO_BAR
        cost = score(piece.rows, terms, piece.shape, x, y)
        if cost == _PRUNED:
            return self.step_price + self.kick_price
        price = self.step_price + self.scan_price
        form = 4 * piece.kind + piece.state
        extra = 0
        if self.bonus:
            for row in range(3):
                if piece.rows[7 + y + row] | (piece.shape >> 4 * row & 15) << x + 4 == _FULL_ROW:
                    extra -= self.bonus
        elif piece.kind == KIND_I and terms[_SHAFT] and self.game.usable & HOLD and self.game.held != KIND_I:
            extra = _WASTED_I
        if self.shared:
            extra += _TRESPASS * min(3, max(0, self.left - x, x + piece.shapes.widths[form] - self.right))
        if self.noise:
            extra += self.dice.roll(self.noise)
        cost += extra
        plans = self.plans
        place = self.found
        if place == len(plans) - 1 and cost >= plans[place - 1].cost:
            return price
        for other in range(place):
            if plans[other].cost == cost and plans[other].x == x and plans[other].y == y:
                return price + self.step_price  # the same place by a longer route
        plan = plans[place]
        self.found = min(place + 1, len(plans) - 1)
        while place and cost < plans[place - 1].cost:
            plans[place] = plans[place - 1]
            place -= 1
        plans[place] = plan
        plan.cost = cost
        plan.own = terms[_OWN] + extra
        plan.hold = self.round & 1
        plan.turn = self.turn_button()
        plan.state = self.walker.state
        plan.column = self.walker.x
        plan.last = self.last
        plan.form = form
        plan.x = x
        plan.y = y
        return price + 3 * self.step_price

    def next_plan(self) -> int:
        """Judge the plan just tried by its best reply, and lock the next one into a copy of the well."""
        game = self.game
        if self.looked >= 0:
            total = self.plans[self.looked].own + self.reply
            if not self.looked or total < self.best_total:
                self.best = self.looked
                self.best_total = total
        self.looked += 1
        self.task = None
        if self.looked < self.found and not self.hurried:
            plan = self.plans[self.looked]
            kind = self.upcoming(2 if plan.hold and game.held < 0 else 1)
            if kind >= 0:
                after = self.after
                after[self.everything] = self.seen
                full = lock(after, self.cells, game.SHAPES.masks[plan.form], plan.x, plan.y, 1)
                if full:
                    clear(after, plan.y, full)
                self.form = 4 * kind
                self.column = self.left
                self.reply = _PRUNED
                self.terms[_BAR] = _NO_BAR
                self.task = Search.try_reply
            elif not self.looked and not game.piece.falling:
                self.looked = -1  # the preview shows when this piece appears
                self.task = Search.next_plan
                return _PRUNED
        return 3 * self.step_price + self.scan_price

    def try_reply(self) -> int:
        """Drop the next piece straight into one column."""
        shapes = self.game.SHAPES
        form = self.form
        x = self.column
        if x + shapes.widths[form] > self.right:
            self.form = form = form + 1
            self.column = self.left
            if not form & 3 or shapes.masks[form] == shapes.masks[form & ~3]:
                self.task = Search.next_plan
            return self.step_price
        self.column = x + 1
        after = self.after
        shape = shapes.masks[form]
        y = after[0]
        if y + shapes.heights[form] > after[2]:
            y = after[2] - shapes.heights[form]
            if not fits(after, shape, x, y):
                return self.step_price + self.kick_price
        cost = score(after, self.terms, shape, x, y - drop(after, shape, x, y))
        if cost < self.reply:
            self.reply = cost
        return self.step_price + (self.kick_price if cost == _PRUNED else self.kick_price + self.scan_price)
