"""Buttons from `keypad`, which scans and debounces in the background, so that a slow draw loses nothing."""

import keypad

from firmware.taps import Taps
from stackwell.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from firmware.circuitpython.stick import Stick


class Buttons(Taps):
    def __init__(self, keys: "keypad.Keys | keypad.ShiftRegisterKeys", bits: bytearray, stick: "Stick | None") -> None:
        super().__init__()
        self._keys = keys
        self._bits = bits  # by key number
        self._stick = stick
        self._event = keypad.Event()

    def poll(self) -> None:
        events = self._keys.events
        event = self._event
        while events.get_into(event):
            bit = self._bits[event.key_number]
            self.note(self.held | bit if event.pressed else self.held & ~bit)
        if events.overflowed:
            # A release may be among the lost events. After a reset, the keys that are down report again.
            events.clear()
            self._keys.reset()
            self.note(0)
        if self._stick:
            self.note(self._stick.steer(self.held))
