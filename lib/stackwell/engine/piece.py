"""A falling piece. It is never part of the well, so two can share one."""

from stackwell.compat import TYPE_CHECKING
from stackwell.engine.kernels import drop, fits

if TYPE_CHECKING:
    from stackwell.engine.shapes import Shapes
    from stackwell.engine.well import Well


class Piece:
    """(x, y) is the bottom left of the piece's cells, and `room` is how far it can fall.

    After a lock the piece keeps its last place, and `falling` is False.
    """

    SAVED = ("falling", "kind", "state", "shape", "x", "y", "room")

    def __init__(self, well: "Well", shapes: "Shapes") -> None:
        self.rows = well.rows
        self.shapes = shapes
        self.ceiling = well.depth  # no move may end with a cell this high
        self.falling = False
        self.kind = self.state = self.shape = self.x = self.y = self.room = 0

    def put(self, kind: int, state: int, x: int, y: int) -> None:
        """Go there, whether or not it fits."""
        self.kind = kind
        self.state = state
        self.shape = shape = self.shapes.masks[4 * kind + state]
        self.x = x
        self.y = y
        self.room = drop(self.rows, shape, x, y)

    def move(self, state: int, right: int, up: int) -> bool:
        """Take a state, with the piece's box moved by (right, up), if that fits."""
        shapes = self.shapes
        old = 4 * self.kind + self.state
        new = 4 * self.kind + state
        x = self.x + right
        y = self.y + up
        if new != old:
            x += shapes.lefts[new] - shapes.lefts[old]
            y -= shapes.depths[new] - shapes.depths[old]
        if y + shapes.heights[new] > self.ceiling or not fits(self.rows, shapes.masks[new], x, y):
            return False
        self.put(self.kind, state, x, y)
        return True

    def top(self) -> int:
        """The row above its highest cell."""
        return self.y + self.shapes.heights[4 * self.kind + self.state]
