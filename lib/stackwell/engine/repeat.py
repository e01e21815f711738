"""Sideways auto-repeat (DAS and ARR)."""

from stackwell.compat import const
from stackwell.engine import LEFT, RIGHT

_ALL_THE_WAY = const(20)


class Repeat:
    """Turns left and right into columns to shift. Of the two, the later press wins; right wins a tie."""

    SAVED = ("side", "wait", "other_wait")

    def __init__(self, das: int, arr: int, restart: bool) -> None:
        self.das = das
        self.arr = arr
        self.restart = restart  # a key that gets its turn back waits a whole DAS again
        self.side = 0  # LEFT, RIGHT or neither
        self.wait = das  # frames until the next repeat
        self.other_wait = das  # the same for the key that was overruled

    def aim(self, buttons: int, pressed: int) -> None:
        """Follow the keys while the wait stands still."""
        if pressed & (LEFT | RIGHT):
            self.side = pressed & RIGHT or LEFT
        elif not buttons & self.side:
            self.side = buttons & RIGHT or buttons & LEFT

    def columns(self, buttons: int, pressed: int, repeating: bool) -> int:
        """One frame: how far to shift, negative for left. Unless `repeating`, a full charge is kept."""
        before = self.side
        self.aim(buttons, pressed)
        side = self.side
        if not side:
            return 0
        direction = 1 if side == RIGHT else -1
        if pressed & side:
            self.other_wait = self.wait - 1 if before and not pressed & before else self.das
            self.wait = self.das
            return direction
        if side != before:
            self.wait = self.das + 1 if self.restart else self.other_wait
        if self.other_wait > 1:
            self.other_wait -= 1
        if self.wait > 1:
            self.wait -= 1
        elif repeating:
            self.wait = self.arr
            return direction if self.arr else direction * _ALL_THE_WAY
        return 0
