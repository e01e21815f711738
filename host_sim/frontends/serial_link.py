"""A serial port as the far end of the link cable."""

import contextlib
import time

import serial

from host_sim.errors import UserError
from host_sim.virtual.hardware import LINK_BAUD

_RETRY_SECONDS = 1
_WRITE_SECONDS = 0.002  # with 0, pyserial spins for ever on a full buffer
_MOST_BYTES = 4096


class SerialLink:
    """A port that fails is a pulled cable, and is opened again when it comes back."""

    def __init__(self, name: str) -> None:
        self._received = b""
        self._retry_at = 0.0
        try:
            self._port = serial.serial_for_url(name, LINK_BAUD, timeout=0, write_timeout=_WRITE_SECONDS)
        except (OSError, ValueError, TypeError, LookupError) as error:  # pyserial's URL parsers raise them all
            raise UserError(
                f"cannot open the link port {name} ({error}); name a free serial port, such as COM3 or /dev/ttyUSB0"
            ) from None

    @property
    def in_waiting(self) -> int:
        # By reading, because a socket's own count is only ever 0 or 1.
        if not self._received and self._is_open():
            try:
                self._received = self._port.read(_MOST_BYTES)
            except OSError:
                self.close()
        return len(self._received)

    def read(self, size: int, /) -> bytes:
        content, self._received = self._received[:size], self._received[size:]
        return content

    def write(self, data: bytes, /) -> int:
        if self._is_open():
            try:
                self._port.write(data)
            except serial.SerialTimeoutException:
                pass  # nobody is reading; the game sends again
            except OSError:
                self.close()
        return len(data)

    def _is_open(self) -> bool:
        if not self._port.is_open and time.monotonic() >= self._retry_at:
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            with contextlib.suppress(OSError):
                self._port.open()
        return bool(self._port.is_open)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._port.close()
