class Note:
    __slots__ = ("amplitude", "frequency")

    def __init__(self, frequency: float, *, amplitude: float = 1) -> None:
        self.frequency, self.amplitude = frequency, amplitude


class Synthesizer:
    __slots__ = ("_note", "_sample_rate")

    def __init__(self, *, sample_rate: int = 11025) -> None:
        self._sample_rate = sample_rate
        self._note: Note | None = None

    def press(self, note: Note) -> None:
        self._note = note

    def deinit(self) -> None:
        self._note = None
