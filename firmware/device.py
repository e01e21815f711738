"""The handheld as the game sees it, and what all drivers of buttons and of displays share.

They are one module because each file costs a board some 15 ms at start-up, and heap.
"""

import gc
import sys

from stackwell.compat import TYPE_CHECKING, borrow, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from stackwell.ports import Bar, Speaker, Store, Wire
    from stackwell.ui.layer import Layer

RUNTIME = sys.implementation.name
_DRIVERS = "firmware." + RUNTIME

# Drawing is costed in microseconds on an RP2040. Costs are estimates, not readings of a clock, so that a game draws
# the same cells in the same frames every time.
_ALLOWANCE = const(2800)
_NO_LIMIT = const(0x3FFFFFFF)
_SURE_FIRST_CELLS = const(16)  # a piece and its ghost, old and new
_SURE_OTHER_CELLS = const(2)


class Device:
    """`connect` in the runtime's `setup` module fills in the parts, and `close` gives the hardware back."""

    display: "Painter"
    keys: "Taps"
    buttons: int

    def __init__(self, name: str, home: str, launcher: bool) -> None:
        self.name = name
        self.has_launcher = launcher
        self.has_wire = False
        self.speaker: Speaker | None = None
        self.frame_ms = self.worst_ms = 0
        self.closers: list[Callable[[], None]] = []
        self.heap_lock: Callable[[], object] = int  # where the runtime has none, any quick call will do
        self.heap_unlock: Callable[[], object] = int
        self._home = home
        self._wire: Wire | None = None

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


class Taps:
    """Turns presses that come at any time into one mask for each step, without losing a tap."""

    def __init__(self) -> None:
        self.held = 0
        self._first = 0  # presses that no step has seen
        self._second = 0  # and another press behind each of those
        self._told = 0

    def note(self, held: int) -> None:
        """These buttons are down now."""
        pressed = held & ~self.held
        self._second |= pressed & self._first
        self._first |= pressed
        self.held = held

    def poll(self) -> None:
        """A driver's chance to `note` what has happened since the last step."""

    def read(self) -> int:
        """The buttons for one step. A new press of a button last seen down is put off by a step with it up."""
        self.poll()
        # No jump from here on: MicroPython runs a timer's `note` only at a jump.
        first = self._first
        due = first & ~self._told
        self._first = first & ~due | self._second & due
        self._second &= ~due
        self._told = self.held & ~first | due
        return self._told


class Painter:
    """A display: the order in which changed cells are drawn, and how many in a frame."""

    def __init__(self, width: int, height: int, colour: bool) -> None:
        self.width = width
        self.height = height
        self.colour = colour
        self.new_screen = False  # set by `show`, cleared by the loop
        self._parts: list[tuple[Layer, int, Any]] = []

    def show(self, layers: "list[Layer]", bars: "list[Bar]") -> None:
        self._parts = []
        self.new_screen = True
        self._parts = self.begin(layers, bars)
        for layer in layers:
            layer.invalidate()
        self.flush()

    def draw(self, allowance: int = _ALLOWANCE) -> None:
        parts = self._parts
        spare = _SURE_OTHER_CELLS
        for part in parts:
            if part[0].waiting:
                layer, cost, art = part
                first = part is parts[0]
                most = max(_SURE_FIRST_CELLS if first else spare, allowance // cost)
                if most > 0:
                    drawn = self.paint(layer, art, most)
                    allowance -= drawn * cost
                    if not first:
                        spare -= drawn

    def flush(self) -> None:
        self.draw(_NO_LIMIT)

    if TYPE_CHECKING:  # each kind of panel has its own

        def begin(self, layers: "list[Layer]", bars: "list[Bar]") -> "list[tuple[Layer, int, Any]]":
            """Clear the screen and paint the bars. Return each layer, the cost of a cell, and art for `paint`."""

        def paint(self, layer: "Layer", art: "Any", most: int) -> int:
            """Draw up to `most` of the layer's changed cells, and return how many."""

        def set_brightness(self, level: int) -> None: ...
