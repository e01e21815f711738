"""Other games' T-spin rules, each named as its option. The conditions on lines are in `guideline.Rules.locked`."""

from stackwell.compat import TYPE_CHECKING
from stackwell.engine import FULL_SPIN, NO_SPIN
from stackwell.engine.kernels import fits
from stackwell.rules.guideline import corners, t_spin, three

if TYPE_CHECKING:
    from stackwell.engine.piece import Piece

web = t_spin


def immobile(piece: "Piece", kick: int) -> int:
    rows = piece.rows
    shape = piece.shape
    x = piece.x
    y = piece.y
    if fits(rows, shape, x - 1, y) or fits(rows, shape, x + 1, y) or fits(rows, shape, x, y + 1):
        return NO_SPIN
    return FULL_SPIN


def worlds(piece: "Piece", kick: int) -> int:
    return FULL_SPIN if kick >= 0 and three(corners(piece, False)) else NO_SPIN


def nokick(piece: "Piece", kick: int) -> int:
    return FULL_SPIN if kick == 0 and three(corners(piece)) else NO_SPIN


def zone(piece: "Piece", kick: int) -> int:
    return FULL_SPIN if kick >= 0 and three(corners(piece)) else NO_SPIN


def lenient(piece: "Piece", kick: int) -> int:
    return FULL_SPIN if kick >= 0 else NO_SPIN


def off(piece: "Piece", kick: int) -> int:
    return NO_SPIN
