from microcontroller import Pin, _PinUser

from host_sim.virtual.current import hardware
from host_sim.virtual.hardware import HardwareError, Uart


class _Bus(_PinUser):
    __slots__ = ("_locked",)

    def __init__(self, part: str, **pins: Pin) -> None:
        hardware.check_block(None, **{role: pin._name for role, pin in pins.items()})
        super().__init__(part, *pins.values())
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False


class SPI(_Bus):
    __slots__ = ()

    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        super().__init__("SPI", sck=clock, mosi=MOSI)

    def configure(self, *, baudrate: int, polarity: int, phase: int) -> None:
        if polarity != phase:
            raise HardwareError("the panel reads on the clock's rising edge")

    def write(self, content: bytes) -> None:
        sck, mosi = self._pins()
        hardware.spi_write(sck, mosi, bytes(content))


class I2C(_Bus):
    __slots__ = ()

    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        super().__init__("I2C", scl=scl, sda=sda)

    def writeto(self, address: int, buffer: bytes) -> None:
        scl, sda = self._pins()
        hardware.i2c_write(scl, sda, address, bytes(buffer))


class UART(_Bus):
    __slots__ = ("_port", "_timeout")

    def __init__(self, tx: Pin, rx: Pin, *, baudrate: int, timeout: float = 1, receiver_buffer_size: int = 64) -> None:
        super().__init__("LINK", tx=tx, rx=rx)
        self._port = Uart(hardware, tx._name, rx._name, baudrate, receiver_buffer_size)
        self._timeout = timeout

    @property
    def in_waiting(self) -> int:
        return self._port.waiting()

    def readinto(self, buffer: bytearray) -> int | None:
        if len(buffer) > self.in_waiting:
            hardware.clock.advance(round(1000 * self._timeout))
        return self._port.read_into(buffer, len(buffer))

    def write(self, content: bytes | bytearray) -> int:
        return self._port.write(content)

    def deinit(self) -> None:
        self._port.open = False
        super().deinit()
