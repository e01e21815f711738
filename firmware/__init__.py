"""Stackwell's hardware side: finds the board, sets it up and runs the game. Internal, but for `start`."""

import sys

from stackwell.compat import TYPE_CHECKING, borrow, const, spare

if TYPE_CHECKING:
    from stackwell.ui.app import App

_NAME_TABLE = const(9000)  # bytes, for 1280 names

app: "App | None" = None  # the game on the screen, for the REPL and the simulator


def start(home: str = ".", launcher: bool = False) -> None:
    """Play until the player quits to the launcher. `home` holds `stackwell_board.txt` and the saves."""
    finder = None
    if sys.implementation.name == "micropython" and __file__.endswith(".mpy"):
        finder = borrow("firmware.finder").Finder()
    else:
        spare[:] = [bytearray(_NAME_TABLE)]  # source has twice the names
    try:
        _play(home, launcher)
    finally:
        if finder:
            finder.close()


def _play(home: str, launcher: bool) -> None:
    global app
    wiring = borrow("firmware.identify").board_file(home)
    if not wiring:
        return
    from firmware.device import RUNTIME, Device

    device = Device(wiring.__name__.split(".")[-1], home, launcher)
    try:
        borrow("firmware." + RUNTIME + ".setup").connect(device, wiring)
        wiring = None
        from firmware.loop import Loop
        from stackwell.engine.well import kernels
        from stackwell.ui.app import App

        print("Stackwell:", device.name, "on", RUNTIME, "with", kernels.KIND, "kernels")
        app = App(device)
        Loop(device, app).run()
    except Exception as error:
        if wiring:  # there is no screen yet
            raise
        app = None  # the report may need its memory
        borrow("firmware.crash").report(error, device)
    finally:
        device.close()
