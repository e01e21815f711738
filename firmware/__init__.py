"""Stackwell's hardware side: finds the board, sets it up and runs the game. Internal, but for `start`."""

from stackwell.compat import TYPE_CHECKING, borrow

if TYPE_CHECKING:
    from stackwell.ui.app import App

app: "App | None" = None  # the game on the screen, for the REPL and the simulator


def start(home: str = ".", launcher: bool = False) -> None:
    """Play until the player quits to the launcher. `home` holds `stackwell_board.txt` and the saves."""
    global app
    name = borrow("firmware.identify").board_name(home)
    if not name:
        return
    from firmware.device import RUNTIME, Device

    device = Device(name, home, launcher)
    try:
        device.open()
        from firmware.loop import Loop
        from stackwell.engine.kernels import KIND
        from stackwell.ui.app import App

        print("Stackwell:", name, "on", RUNTIME, "with", KIND, "kernels")
        app = App(device)
        Loop(device, app).run()
    except Exception as error:
        if not device.ready:
            raise
        app = None  # the report may need its memory
        borrow("firmware.crash").report(error, device)
    finally:
        device.close()
