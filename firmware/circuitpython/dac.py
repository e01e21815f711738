"""Tones through a DAC, for speaker pins that have no timer.

One `synthio` note sounds all the time, and a tone only retunes it: starting a sample would allocate.
"""

import synthio
from audioio import AudioOut
from digitalio import DigitalInOut

from firmware.circuitpython import pin
from stackwell.compat import const

_SAMPLE_RATE = const(22050)
_LOUDEST = const(64)  # volume 8, squared


class Dac:
    def __init__(self, pins: "dict[str, int | str]") -> None:
        self._amplifier = DigitalInOut(pin(pins["enable"])) if "enable" in pins else None
        if self._amplifier:
            self._amplifier.switch_to_output(False)  # until the first tone, so that a muted game does not hiss
        self._out = AudioOut(pin(pins["out"]))
        self._note = synthio.Note(440, amplitude=0)
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        self._out.play(self._synthesizer)
        self._synthesizer.press(self._note)

    def tone(self, hertz: int, volume: int) -> None:
        if hertz:
            self._note.frequency = hertz
            if self._amplifier:
                self._amplifier.value = True
        self._note.amplitude = hertz and volume * volume / _LOUDEST

    def close(self) -> None:
        if self._amplifier:
            self._amplifier.deinit()
        self._out.deinit()
        self._synthesizer.deinit()
