"""A game, or two, on the screen. `layout.py` builds it."""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.events import LEVEL_UP, LOCKED, OVER
from stackwell.ui.widgets import TICK

if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.game import Game
    from stackwell.ports import Bar, Widget
    from stackwell.ui.layer import Layer
    from stackwell.ui.well_view import WellView
    from stackwell.ui.widgets import CallOuts

_TICK_FRAMES = const(10)
_WIDGETS_A_FRAME = const(2)


class View:
    def __init__(self, games: "Sequence[Game]") -> None:
        self.games = games
        self.layers: list[Layer] = []  # the player's well first, as the painter serves them in order
        self.bars: list[Bar] = []
        self.wells: list[tuple[WellView, int]] = []  # with a bit for each player whose events concern it
        self.widgets: list[Widget] = []
        self.players = bytearray()  # whose each widget is
        self.owed: list[int] = []  # events that each has not yet heard
        self.busy = self.frames = 0  # a bit for each widget that is owed some
        self.call_outs: list[CallOuts] = []

    def add(self, widget: "Widget", player: int) -> None:
        self.widgets.append(widget)
        self.players.append(player)
        self.owed.append(0)

    def redraw(self) -> None:
        for well, _ in self.wells:
            well.redraw()
        for place, widget in enumerate(self.widgets):
            widget.update(self.games[self.players[place]], widget.WANTS & ~(LOCKED | LEVEL_UP | OVER))

    def update(self, first: int, second: int) -> None:
        """Follow one step, given each player's events."""
        for well, players in self.wells:
            events = (players & 1 and first) | (players & 2 and second)
            if events or well.stale_end:
                well.update(events)
        self.frames = (self.frames + 1) % _TICK_FRAMES
        if not self.frames:
            first |= TICK
            second |= TICK
        owed = self.owed
        if (first | second) >= LOCKED:  # moves and falls have lower bits, and concern no widget
            place = 0
            for widget in self.widgets:
                events = (second if self.players[place] else first) & widget.WANTS
                if events:
                    owed[place] |= events
                    self.busy |= 1 << place
                place += 1
        # A lock concerns every widget, and would make one long frame: they take turns.
        place = 0
        turns = _WIDGETS_A_FRAME
        while self.busy and turns:
            if owed[place]:
                self.widgets[place].update(self.games[self.players[place]], owed[place])
                owed[place] = 0
                self.busy ^= 1 << place
                turns -= 1
            place += 1
