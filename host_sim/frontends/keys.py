"""Which key is which button, and turning key events into one mask a frame."""

from collections import deque
from collections.abc import Hashable

from stackwell.ui.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

QUIT = "q"
# For each player, by SDL's names for the keys.
KEYS = (
    {
        "left": LEFT, "right": RIGHT, "down": DOWN, "up": UP, "space": UP,
        "x": A, ".": A, "z": B, ",": B, "c": SELECT, "/": SELECT, "return": START, "escape": START, "p": START,
    },
    {"a": LEFT, "d": RIGHT, "s": DOWN, "w": UP, "g": A, "f": B, "r": SELECT},
)  # fmt: skip


class Pad:
    """One player's buttons, from keys and gamepads that report both press and release."""

    def __init__(self) -> None:
        self._sources: dict[Hashable, int] = {}
        self._changes: deque[int] = deque()
        self._told = 0

    def set(self, source: Hashable, buttons: int) -> None:
        """This key, stick or gamepad now holds these buttons."""
        self._sources[source] = buttons
        held = 0
        for bits in self._sources.values():
            held |= bits
        self._changes.append(held)

    def release(self) -> None:
        self._sources.clear()
        self._changes.append(0)

    def read(self) -> int:
        """The next frame's buttons. None changes twice in a frame, so a tap between two frames is not lost."""
        changed = 0
        while self._changes and not (flips := self._changes[0] ^ self._told) & changed:
            changed |= flips
            self._told = self._changes.popleft()
        return self._told


class TypedPad:
    """One player's buttons, from a terminal that sends a key again while it is held and says nothing on release.

    Each character is one tap, so a piece moves exactly as far as was typed and the keyboard's repeat stands in for
    DAS. Times are in frames.
    """

    _REPEAT_DELAY = range(9, 48)  # keyboards wait 150 to 800 ms,
    _REPEAT_GAP = 6  # and then repeat at least 10 times a second
    _SOFT_DROP_TAP = 3  # one row at guideline level 1
    _PAUSE_CHORD = 32
    _MOST_WAITING = 64

    def __init__(self, buttons: int) -> None:
        self._has_start = bool(buttons & START)
        self._taps: deque[int] = deque()
        self._last = self._gap = self._gap_before = self._told = 0
        self._repeating = False
        self._held = self._held_for = 0

    def type(self, button: int, playing: bool) -> None:
        gap = self._gap if button == self._last else 0
        self._repeating = 0 < gap <= self._REPEAT_GAP and (self._repeating or self._gap_before in self._REPEAT_DELAY)
        self._last, self._gap, self._gap_before = button, 0, gap
        if playing and button == DOWN:
            self._held, self._held_for = DOWN, gap + 2 if self._repeating else self._SOFT_DROP_TAP
        elif playing and button == START and not self._has_start:
            self._held, self._held_for = A | B, self._PAUSE_CHORD
        elif self._repeating:
            # A held key must not drop piece after piece, nor run on after its release.
            if button & (LEFT | RIGHT if playing else LEFT | RIGHT | UP | DOWN) and not self._taps:
                self._taps.append(button)
        elif len(self._taps) < self._MOST_WAITING:
            self._taps.append(button)

    def read(self) -> int:
        self._gap += 1
        self._told = self._taps.popleft() if self._taps and self._taps[0] != self._told else 0
        self._held_for -= 1
        return self._told | (self._held if self._held_for >= 0 else 0)
