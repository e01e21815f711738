"""The handheld as the game sees it."""

import gc
import sys

from stackwell.compat import TYPE_CHECKING, borrow

if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.painter import Painter
    from firmware.taps import Taps
    from stackwell.ports import Speaker, Store, Wire

RUNTIME = sys.implementation.name
_DRIVERS = "firmware." + RUNTIME


class Device:
    """`open` has the runtime's `setup` module fill in the parts, and `close` gives the hardware back."""

    display: "Painter"
    keys: "Taps"
    buttons: int

    def __init__(self, name: str, home: str, launcher: bool) -> None:
        self.name = name
        self.has_launcher = launcher
        self.has_wire = self.ready = False
        self.speaker: Speaker | None = None
        self.frame_ms = self.worst_ms = 0
        self.closers: list[Callable[[], None]] = []
        self._home = home
        self._wire: Wire | None = None

    def open(self) -> None:
        wiring = borrow("firmware.boards." + self.name)
        borrow(_DRIVERS + ".setup").connect(self, wiring)
        self.has_wire = hasattr(wiring, "LINK")
        self.ready = True

    def free_heap(self) -> int:
        return gc.mem_free() if hasattr(gc, "mem_free") else -1

    def open_store(self) -> "Store":
        store: Store = borrow("firmware.storage").open_store(self._home)
        return store

    def open_wire(self) -> "Wire":
        if self._wire:
            self._wire.close()
        wire: Wire = borrow(_DRIVERS + ".wire").Wire(borrow("firmware.boards." + self.name).LINK)
        self._wire = wire
        return wire

    def close(self) -> None:
        if self._wire:
            self._wire.close()
        while self.closers:
            self.closers.pop()()
