"""A link cable between two simulators in one process."""


class Plug:
    def __init__(self, incoming: bytearray, outgoing: bytearray) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    @property
    def in_waiting(self) -> int:
        return len(self._incoming)

    def read(self, size: int, /) -> bytes:
        content = bytes(self._incoming[:size])
        del self._incoming[:size]
        return content

    def write(self, data: bytes, /) -> int:
        self._outgoing.extend(data)
        return len(data)


def cable() -> tuple[Plug, Plug]:
    """What is written to one plug is read from the other."""
    there, back = bytearray(), bytearray()
    return Plug(back, there), Plug(there, back)
