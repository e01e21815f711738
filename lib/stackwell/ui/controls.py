"""From a device's buttons to a game's, by the player's mapping."""

from stackwell.compat import const
from stackwell.engine import CCW, HOLD
from stackwell.ui.buttons import A, B
from stackwell.ui.settings import ACTIONS, HOLD_OR_CCW, NO_ACTION

PAUSE = const(128)
_CHORD_FRAMES = const(30)


class Controls:
    def __init__(self, settings: bytearray, device_buttons: int, game_buttons: int) -> None:
        self.actions = bytearray(8)
        self.chord = A | B  # held together they pause, unless some button does
        for button in range(8):
            action = settings[ACTIONS + button]
            if action != NO_ACTION and device_buttons >> button & 1:
                self.actions[button] = (game_buttons & HOLD or CCW) if action == HOLD_OR_CCW else 1 << action
                if self.actions[button] == PAUSE:
                    self.chord = -1
        self.ignored = -1  # buttons that are still down from a menu
        self.buttons = self.held = self.frames = 0

    def read(self, buttons: int) -> int:
        """The game's buttons for this frame, with PAUSE. A chord's presses act at once, like any others."""
        self.ignored &= buttons
        buttons ^= self.ignored
        if buttons != self.buttons:
            self.buttons = rest = buttons
            self.held = 0
            for action in self.actions:
                if rest & 1:
                    self.held |= action
                rest >>= 1
        if buttons & self.chord != self.chord:
            self.frames = 0
        else:
            self.frames += 1
            if self.frames == _CHORD_FRAMES:
                return self.held | PAUSE
        return self.held
