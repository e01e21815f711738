from microcontroller import Pin, _PinUser
from synthio import Synthesizer

from host_sim.virtual.current import hardware

_DAC_PINS = ("SPEAKER", "A0", "A1")

if hardware.board.chip == "rp2040":
    raise ImportError("no module named 'audioio'")


class AudioOut(_PinUser):
    __slots__ = ()

    def __init__(self, left_channel: Pin) -> None:
        if hardware.board.chip == "samd51" and left_channel._name not in _DAC_PINS:
            raise ValueError("Invalid left_channel pin")
        super().__init__("DAC", left_channel)

    def play(self, sample: Synthesizer) -> None:
        def sound() -> tuple[int, float]:
            note, enable = sample._note, hardware.wiring["DAC"].get("enable")
            if not note or (enable is not None and not hardware.levels.get(enable)):
                return 0, 0
            audible = note.amplitude and note.frequency <= sample._sample_rate / 2
            return (round(note.frequency), note.amplitude) if audible else (0, 0)

        hardware.check_wired("DAC", out=self._pins()[0])
        hardware.sound = sound

    def deinit(self) -> None:
        hardware.sound = lambda: (0, 0)
        super().deinit()
