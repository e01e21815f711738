from microcontroller import Pin, _PinUser

from host_sim.virtual.current import hardware


class DigitalInOut(_PinUser):
    __slots__ = ()

    def __init__(self, pin: Pin) -> None:
        super().__init__("input", pin)

    def switch_to_output(self, value: bool = False) -> None:
        hardware.use(self._pins()[0], "output")
        self.value = value

    @property
    def value(self) -> bool:
        return hardware.read(self._pins()[0])

    @value.setter
    def value(self, high: bool) -> None:
        hardware.drive(self._pins()[0], bool(high))
