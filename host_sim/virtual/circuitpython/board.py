"""The board's id, its named pins, and the display that a handheld's own build has ready."""

from busdisplay import BusDisplay
from busio import SPI
from fourwire import FourWire
from microcontroller import Pin

from host_sim.virtual.current import hardware


def _built_in_display() -> BusDisplay:
    """Set up as CircuitPython does it, which is not quite as the firmware would."""
    wiring, (width, height) = hardware.wiring, hardware.board.size
    pins = {role: Pin(name) for role, name in wiring["SPI"].items()}
    reset, backlight = (Pin(wiring[part]) if part in wiring else None for part in ("RESET", "BACKLIGHT"))
    bus = FourWire(SPI(pins["sck"], pins["mosi"]), command=pins["dc"], chip_select=pins["cs"], reset=reset)
    left, top = wiring.get("OFFSET", (0, 0))
    if hardware.board.colour:
        turn = bytes((0x36, 1, wiring.get("MADCTL", 0), 0x20 + wiring.get("INVERT", False), 0))
        wake = b"\x01\x80\x96\x11\x80\xff\x3a\x01\x05" + turn + b"\x29\x00"
        return BusDisplay(bus, wake, width=width, height=height, colstart=left, rowstart=top, backlight_pin=backlight)
    return BusDisplay(
        bus,
        b"\x20\x01\x00\xa1\x00\xc8\x00\xa8\x01\x3f\x8d\x01\x14\xaf\x00",  # all 64 rows are scanned
        width=width,
        height=height,
        colstart=left,
        rowstart=64 - height,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        set_column_command=0x21,
        set_row_command=0x22,
        brightness_command=0x81,
        single_byte_bounds=True,
        data_as_commands=True,
    )


board_id: str = hardware.board.board_id or "raspberry_pi_pico"
globals().update({name: Pin(name) for name in hardware.pins if isinstance(name, str)})
if hardware.board.board_id:
    DISPLAY = _built_in_display()
