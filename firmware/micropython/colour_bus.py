"""A colour panel's SPI bus and backlight."""

from machine import PWM, SPI, Pin

from stackwell.compat import const

_BACKLIGHT_HZ = const(25000)  # too high to hear
_DUTY_STEP = const(1008)  # a 65th of full


class ColourBus:
    def __init__(self, spi: SPI, select: Pin, is_data: Pin, backlight: "int | None") -> None:
        self._spi = spi
        self._select = select
        self._is_data = is_data
        self._command = bytearray(1)
        self._backlight = backlight
        if backlight is not None:
            self._pwm = PWM(Pin(backlight))
            self._pwm.freq(_BACKLIGHT_HZ)
            self._pwm.duty_u16(0)

    def send(self, command: int, data: "bytes | bytearray | memoryview") -> None:
        select = self._select
        is_data = self._is_data
        spi = self._spi
        self._command[0] = command
        select(0)
        is_data(0)
        spi.write(self._command)
        is_data(1)
        spi.write(data)
        select(1)

    def dim(self, level: int) -> None:
        if self._backlight is not None:
            self._pwm.duty_u16((level * level + 1) * _DUTY_STEP)  # squared, to look even

    def close(self) -> None:
        self._select(1)
        if self._backlight is not None:
            self._pwm.deinit()
            Pin(self._backlight, Pin.OUT, value=0)
