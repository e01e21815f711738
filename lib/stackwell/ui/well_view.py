"""Keeps a layer equal to a well and its falling pieces, a frame's worth of tiles at a time."""

from array import array

from stackwell.compat import TYPE_CHECKING, const
from stackwell.engine import GREY
from stackwell.engine.well import COLOURS
from stackwell.events import CLEARED, LOCKED, SCORED, SPAWNED, STACK_CHANGED
from stackwell.ui.tiles import BLACK, EMPTY, FLASH, GHOST

if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.ui.layer import Layer

_CELLS_A_FRAME = const(20)  # of the stack, after a clear
_BACKLOG = const(8)  # with more cells than this still undrawn, add none: the piece must not queue behind them
_FLASH_COLUMNS = const(4)
_NOT_WIPING = const(-1)


class WellView:
    """`games` has one game, or the two that share the well."""

    def __init__(self, layer: "Layer", games: "tuple[Game, ...]", ghost: bool) -> None:
        self.layer = layer
        self.games = games
        self.ghost = ghost
        self.covered = array("H", bytes(16 * len(games)))  # cells under the pieces and ghosts,
        self.under = bytearray(8 * len(games))  # and the tiles to put back there
        self.count = 0
        self.stale = self.stale_end = self.top = 0  # rows yet to copy from the well; the stack's height on screen
        self.wipe = _NOT_WIPING  # columns from the centre that a clear's flash has reached

    def redraw(self) -> None:
        self.count = self.stale = self.stale_end = 0
        self.wipe = _NOT_WIPING
        for y in range(self.layer.rows):
            self.copy_row(y)
        self.top = self.games[0].well.rows[0]
        self.cover()

    def update(self, events: int) -> None:
        """Call after each step that has events, and while `stale_end` is not 0."""
        if not events & ~SCORED and not self.stale_end:
            return
        layer = self.layer
        game = self.games[0]
        backlog = layer.waiting
        count = self.count
        while count:
            count -= 1
            layer.put(self.covered[count], self.under[count])
        self.count = 0
        if events & (LOCKED | STACK_CHANGED):
            self.stack_changed(game, events)
        if self.wipe >= 0:
            self.wipe_rows(game, events)
        elif self.stale_end and backlog < _BACKLOG:
            last = min(self.stale_end, self.stale + max(1, _CELLS_A_FRAME // layer.columns))
            for y in range(self.stale, last):
                self.copy_row(y)
            self.stale = last
            if last == self.stale_end:
                self.stale_end = 0
        self.cover()

    def stack_changed(self, game: "Game", events: int) -> None:
        piece = game.piece
        alone = len(self.games) == 1
        top = game.well.rows[0]
        if events & LOCKED and alone:
            self.stamp(piece.shape, piece.x, piece.y, game.stack_colour or piece.kind + 1)
            self.count = 0  # it stays
            self.top = max(self.top, piece.top())
            if events & CLEARED:
                self.wipe = 0
        if events & (CLEARED | STACK_CHANGED) or not alone or self.stale_end:
            self.stale = piece.y if alone and not events & STACK_CHANGED and not self.stale_end else 0
            self.stale_end = min(self.layer.rows, max(self.stale_end, self.top, top, 1))
            self.stale = min(self.stale, self.stale_end)
        self.top = top

    def wipe_rows(self, game: "Game", events: int) -> None:
        """A flash runs from the centre of the cleared rows to the walls, and leaves them empty."""
        layer = self.layer
        columns = layer.columns
        half = (columns + 1) // 2
        flash = half - 1 - self.wipe
        gone = flash + _FLASH_COLUMNS
        row = layer.rows - 1 - game.piece.y
        full = game.full
        while full and row >= 0:
            if full & 1:
                first = row * columns
                if flash >= 0:
                    layer.put(first + flash, FLASH)
                    layer.put(first + columns - 1 - flash, FLASH)
                if gone < half:
                    layer.put(first + gone, EMPTY)
                    layer.put(first + columns - 1 - gone, EMPTY)
            full >>= 1
            row -= 1
        self.wipe = self.wipe + 1 if gone and not events & SPAWNED else _NOT_WIPING

    def copy_row(self, y: int) -> None:
        layer = self.layer
        game = self.games[0]
        well = game.well
        tiles = layer.tiles
        blocks = well.blocks(y)
        empty = EMPTY if y < well.height else BLACK
        first = (layer.rows - 1 - y) * well.width
        to_colour = well.rows[COLOURS + y] - first
        for cell in range(first, first + well.width):
            tile = empty
            if blocks & 1:
                tile = game.stack_colour or well.cells[cell + to_colour]
                if tile > GREY:
                    tile -= GREY
            if tiles[cell] != tile:
                layer.put(cell, tile)
            blocks >>= 1

    def cover(self) -> None:
        """Ghosts first, so that pieces hide them."""
        for game in self.games:
            piece = game.piece
            if piece.falling and piece.room and game.ghost and self.ghost:
                self.stamp(piece.shape, piece.x, piece.y - piece.room, GHOST + piece.kind)
        for game in self.games:
            piece = game.piece
            if piece.falling:
                self.stamp(piece.shape, piece.x, piece.y, piece.kind + 1)

    def stamp(self, shape: int, x: int, y: int, tile: int) -> None:
        layer = self.layer
        count = self.count
        first = (layer.rows - 1 - y) * layer.columns + x
        while shape and first >= 0:
            cell = first
            bits = shape & 15
            while bits:
                if bits & 1:
                    self.covered[count] = cell
                    self.under[count] = layer.tiles[cell]
                    count += 1
                    layer.put(cell, tile)
                bits >>= 1
                cell += 1
            shape >>= 4
            first -= layer.columns
        self.count = count
