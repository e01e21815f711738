"""Sound effects: short runs of square-wave notes, advanced once a frame."""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.events import CLEARED, HARD_DROPPED, HELD, LEVEL_UP, LOCKED, OVER, SHIFTED, TURNED

if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.ports import Speaker

# Pitch in units of 16 Hz, then frames, for each note. A longer effect is not cut short by a briefer one.
_HERTZ = const(16)
MOVE = bytes((28, 1))
TURN = bytes((41, 1, 55, 1))
_HOLD = bytes((49, 2, 37, 2))
_LOCK = bytes((11, 2))
_SLAM = bytes((20, 1, 13, 1, 8, 2))
CLEAR = bytes((33, 3, 41, 3, 49, 4))
_QUAD = bytes((33, 3, 41, 3, 49, 3, 65, 3, 82, 3, 98, 6))
_SPIN = bytes((55, 2, 73, 2, 55, 2, 73, 2, 110, 5))
LEVEL = bytes((49, 4, 0, 1, 49, 4, 65, 4, 0, 1, 65, 3, 98, 8))
_LOST = bytes((25, 8, 22, 8, 19, 8, 0, 2, 16, 8, 15, 8, 0, 2, 12, 20))
_WON = bytes((33, 6, 41, 6, 49, 6, 65, 10, 0, 2, 49, 5, 0, 1, 65, 20))


class Sound:
    def __init__(self, speaker: "Speaker | None") -> None:
        self.speaker = speaker
        self.volume = 0
        self.effect = b""
        self.at = self.frames = 0

    def play(self, effect: bytes) -> None:
        if self.volume and len(effect) >= len(self.effect):
            self.effect = effect
            self.at = self.frames = 0

    def react(self, game: "Game", events: int) -> None:
        """Play the effect for the most important of a step's events."""
        if events & OVER:
            self.play(_WON if game.won else _LOST)
        elif events & LEVEL_UP:
            self.play(LEVEL)
        elif events & LOCKED:
            if game.spin:
                self.play(_SPIN)
            elif events & CLEARED:
                self.play(_QUAD if game.cleared == 4 else CLEAR)
            else:
                self.play(_SLAM if events & HARD_DROPPED else _LOCK)
        elif events & (HELD | TURNED | SHIFTED):
            self.play(_HOLD if events & HELD else TURN if events & TURNED else MOVE)

    def step(self) -> None:
        """Call once a frame while `effect` is not empty."""
        if not self.frames:
            pitch = 0
            if self.at < len(self.effect):
                pitch = self.effect[self.at]
                self.frames = self.effect[self.at + 1]
                self.at += 2
            else:
                self.effect = b""
            if self.speaker:
                self.speaker.tone(pitch * _HERTZ, self.volume or 1)
        self.frames -= 1
