"""Places a two-player match on any screen. In memory only while a screen is built."""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.engine.well import TOP
from stackwell.ui import layout, meter
from stackwell.ui.layer import Layer
from stackwell.ui.text import AQUA, DIM, write
from stackwell.ui.widgets import Figure

if TYPE_CHECKING:
    from typing import Any

    from stackwell.duel.match import Match
    from stackwell.ui.duel import Duel
    from stackwell.ui.view import View

_CALL_OUT_WIDTH = const(7)
_WIDEST_STRIP = const(14)


class Layout(layout.Layout):
    session: "Duel"

    def build(self) -> "View":
        duel = self.session
        match = duel.match
        well = self.game.well
        self.bar = 2 + self.colour + self.large  # the width of a meter
        if match.shared:
            self.one_well(match)
        elif self.colour or duel.side_by_side:
            self.two_wells(duel)
        else:
            beside = 2 * (self.bar + 1)
            cell, least = self.solo(well.width, well.height, beside)
            if cell:
                self.height_bar(duel, cell, least, beside)
            else:
                self.two_wells(duel)
        return self.view

    def one_well(self, match: "Match") -> None:
        game = self.game
        cell, least = self.solo(game.well.width, game.well.height)
        count = min(game.previews, 1 + self.large)
        self.between_panels((0, 1), cell, least)
        size = min(6 if self.large else 4, (self.right - self.left - 2 * self.padding) // 4, max(2, cell))
        self.hold(1, size)
        self.next_panel(1, count, size)
        self.panel(0, self.well_left - self.gap)
        if count:
            self.pieces(0, b"NEXT", count + game.PEEK, size)
        figures: list[tuple[bytes, Any, str]] = [(b"SCORE", match, "score"), (b"LINES", match, "lines")]
        self.figures(figures + [(b"P1 LV", game, "level"), (b"P2 LV", match.games[1], "level")])

    def height_bar(self, duel: "Duel", cell: int, least: int, beside: int) -> None:
        """For a small screen: the player's own well, with garbage on its left and the other stack on its right."""
        me = duel.me
        match = duel.match
        self.between_panels((me,), cell, least, beside)
        size = self.next_panel(me, self.game.previews, cell)
        self.meter(self.well_left, cell, match.incoming, me)
        self.meter(self.left - self.gap - self.bar, cell, match.games[1 - me].well.rows, TOP)
        self.panel(0, self.well_left - self.gap)
        self.hold(me, size)
        game = match.games[me]
        self.figures([(game.PANEL[0][0], game, game.PANEL[0][1]), self.standing(match, me)])

    def two_wells(self, duel: "Duel") -> None:
        """Side by side, each with a meter, a narrow column of pieces, and lines of text under it."""
        game = self.game
        well = game.well
        half = self.width // 2
        size = 2 + 2 * self.colour + self.large
        beside = self.bar + 4 * size + 2 * self.colour + 1
        tall = well.height + game.ROWS_ABOVE * self.colour
        for lines in range(2 if game.ROWS_ABOVE else 3, -1, -1):
            height = self.height - lines * self.line - (lines > 0) * (1 + self.large)
            cell = self.cell(well.width, tall, half - beside, height)
            if cell:
                break
        else:
            # Only a very wide well on a small screen comes here; it gives up its previews.
            size = 0
            beside = self.bar
            cell = max(1, min((half - beside - 2 * self.wall) // well.width, (height - self.floor) // tall))
        width = well.width * cell + 2 * self.wall
        self.labelled = False
        self.padding = 0
        for side, player in enumerate((duel.me, 1 - duel.me)):
            left = side * half + (half - width - beside) // 2
            self.well((player,), left + self.bar, cell, height)
            self.meter(left, cell, duel.match.incoming, player)
            if size:
                self.panel(left + self.bar + width + 1, left + width + beside, self.well_top)
                self.column(player, size)
            self.panel(side * half, (side + 1) * half, self.height - lines * self.line)
            self.strip(duel, player, lines)

    def column(self, player: int, size: int) -> None:
        before = self.y
        self.hold(player, size)
        if self.y > before:
            self.rule(self.y)
            self.y += self.space + 1
        count = min(self.game.previews, (self.well_bottom - self.y + size) // (3 * size) - self.game.PEEK)
        if count > 0:
            self.pieces(player, b"NEXT", count + self.game.PEEK, size)

    def strip(self, duel: "Duel", player: int, lines: int) -> None:
        game = duel.games[player]
        columns = min(_WIDEST_STRIP, (self.right - self.left) // self.glyph)
        figures = ((duel.names[player], game, game.PANEL[0][1]), self.standing(duel.match, player))
        for label, source, name in figures[:lines]:
            layer = self.text(1, columns - 1)
            write(layer, 0, len(label), label, AQUA if source is game and name == game.PANEL[0][1] else DIM)
            self.view.widgets.append(Figure(layer, source, layer.columns - len(label) - 1, name))
        if lines > len(figures):
            self.call_outs(player, self.text(1, columns), _CALL_OUT_WIDTH)

    def standing(self, match: "Match", player: int) -> "tuple[bytes, Any, str]":
        if match.kind == "battle":
            return b"WINS", self.session, "second_wins" if player else "first_wins"
        return b"TO GO", match.games[player], "to_go"

    def meter(self, x: int, cell: int, values: "Any", place: int) -> None:
        rows = (self.well_bottom - self.well_top) // self.bar
        layer = Layer(self.sheet(self.bar, "r"), x, self.well_bottom - rows * self.bar, 1, rows)
        self.view.layers.append(layer)
        self.view.widgets.append(meter.column(layer, values, place, cell))
