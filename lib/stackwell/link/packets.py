"""Packets of ten bytes: a header, seven bytes of data and a check.

Only a header has its top bit set, so a lost byte spoils one packet and no more, and always shows.
"""

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from stackwell.ports import Wire

SIZE = const(10)
CHECK = const(8)  # where the check starts
HEADER = const(0x80)
GUEST = const(0x40)  # in a header: sent by the second player
TYPE = const(0x3F)  # the rest of a header
HELLO = const(0)  # the one type whose check starts from no key
_POLYNOMIAL = const(0x83)  # x^7 + x + 1
_READ = const(32)


def digest(data: "bytes | bytearray", count: int, key: int) -> int:
    """14 bits from the key and the first `count` bytes.

    They are two Reed-Solomon check symbols of seven bits, so any two damaged bytes in a packet show.
    """
    high = key >> 7
    for at in range(count):
        byte = data[at]
        key ^= byte
        high = high << 1 ^ byte
        if high > 0x7F:
            high ^= _POLYNOMIAL
    return high << 7 | key & 0x7F


def intact(packet: bytearray, key: int) -> bool:
    return digest(packet, CHECK, key) == packet[CHECK] << 7 | packet[CHECK + 1]


def seal(packet: bytearray, key: int) -> int:
    """Write the check, and return it."""
    check = digest(packet, CHECK, key)
    packet[CHECK] = check >> 7
    packet[CHECK + 1] = check & 0x7F
    return check


class Listener:
    """Cuts what arrives into packets."""

    def __init__(self, wire: "Wire") -> None:
        self.wire = wire
        self.buffer = bytearray(_READ)
        self.arriving = bytearray(SIZE)
        self.filled = 0

    def listen(self) -> bool:
        """Read once, and call `heard` for each whole packet. True if more may be waiting."""
        buffer = self.buffer
        packet = self.arriving
        filled = self.filled
        count = self.wire.read(buffer)
        for at in range(count):
            byte = buffer[at]
            if byte >= HEADER:
                packet[0] = byte
                filled = 1
            elif filled:
                packet[filled] = byte
                filled += 1
                if filled == SIZE:
                    filled = 0
                    self.heard(packet)
        self.filled = filled
        return count == _READ

    def heard(self, packet: bytearray) -> None:
        """A packet of the right length has come. Nothing else about it has been checked."""
        raise NotImplementedError
