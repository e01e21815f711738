"""The guideline's T-spin rule. A spin rule looks at the piece just before it locks."""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.engine import FULL_SPIN, MINI_SPIN, NO_SPIN
from stackwell.engine.well import ROW, WALL

if TYPE_CHECKING:
    from stackwell.engine.piece import Piece

# Corners as bits: 1 bottom left, 4 bottom right, 2 top left, 8 top right.
_FRONT = b"\x0a\x0c\x05\x03"  # the two beside the stem, by state
_FAR_KICK = const(4)


def corners(piece: "Piece", walls: bool = True) -> int:
    """The filled cells diagonal to a T's centre."""
    rows = piece.rows
    left = piece.x - (piece.state == 1) + WALL
    below = piece.y - (piece.state == 0) + ROW
    under = rows[below]
    over = rows[below + 2]
    if not walls:
        under = 0 if below < ROW else under ^ rows[1]
        over ^= rows[1]
    return under >> left & 5 | (over >> left & 5) << 1


def three(filled: int) -> bool:
    """Whether at most one corner is open."""
    gaps = filled ^ 15
    return not gaps & (gaps - 1)


def guideline(piece: "Piece", kick: int) -> int:
    """`kick` is the last action's kick, or -1 if that was not a turn."""
    if kick < 0:
        return NO_SPIN
    filled = corners(piece)
    if not three(filled):
        return NO_SPIN
    front = _FRONT[piece.state]
    return FULL_SPIN if filled & front == front or kick == _FAR_KICK else MINI_SPIN
