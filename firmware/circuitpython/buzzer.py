"""Tones by PWM. A narrower pulse is quieter."""

from pwmio import PWMOut

from firmware.circuitpython import pin
from stackwell.compat import const

_DUTY_STEP = const(512)  # volume 8, squared, is an even square wave


class Buzzer:
    def __init__(self, name: "int | str") -> None:
        self._pwm = PWMOut(pin(name), duty_cycle=0, variable_frequency=True)

    def tone(self, hertz: int, volume: int) -> None:
        if hertz:
            self._pwm.frequency = hertz
        self._pwm.duty_cycle = hertz and volume * volume * _DUTY_STEP

    def close(self) -> None:
        self._pwm.deinit()
