"""Tones by PWM. A narrower pulse is quieter."""

from machine import PWM, Pin

from stackwell.compat import const

_DUTY_STEP = const(512)  # volume 8, squared, is an even square wave


class Buzzer:
    def __init__(self, number: int) -> None:
        self._number = number
        self._pwm = PWM(Pin(number))
        self._pwm.duty_u16(0)

    def tone(self, hertz: int, volume: int) -> None:
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(hertz and volume * volume * _DUTY_STEP)

    def close(self) -> None:
        self._pwm.deinit()
        Pin(self._number, Pin.OUT, value=0)  # a stopped timer may leave the pin high
