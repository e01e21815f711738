"""Drivers for CircuitPython, and what they all need: the clock, pins by name, and the screen's light."""

from time import sleep

from supervisor import ticks_ms

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from microcontroller import Pin

__all__ = ("Light", "pin", "sleep_ms", "ticks_ms")

_FULL_LIGHT = const(65)

# CircuitPython's calls take seconds and fractions. Its floats are not on the heap.


def sleep_ms(ms: int) -> None:
    sleep(ms / 1000)


def pin(name: "int | str") -> "Pin":
    """A GPIO by its number, or one of the `board` module's pins by its name."""
    import board
    import microcontroller

    found: Pin = getattr(board, name) if isinstance(name, str) else getattr(microcontroller.pin, "GPIO%d" % name)
    return found


class Light:
    def __init__(self, display: "BusDisplay") -> None:
        self._display = display

    def dim(self, level: int) -> None:
        self._display.brightness = (level * level + 1) / _FULL_LIGHT  # squared, to look even

    def close(self) -> None:
        """Leave the screen fit for the console."""
        self._display.brightness = 1
        self._display.auto_refresh = True
