"""Two linked sides in one process, on a cable that can be noisy, cut or echoing. Allocates nothing in play."""

from stackwell.engine.dice import Dice
from stackwell.link import READY
from stackwell.link.handshake import Handshake

BATTLE = ("battle", "guideline", {})


class Plug:
    """A Wire with a UART's small buffer, which loses what does not fit."""

    def __init__(self, seed):
        self.other = self
        self.ring = bytearray(256)
        self.first = self.count = 0
        self.dice = Dice(seed)
        self.noise = 0  # percent of the bytes that it sends
        self.cut = self.echo = False

    def put(self, byte):
        if self.count < len(self.ring):
            self.ring[(self.first + self.count) % len(self.ring)] = byte
            self.count += 1

    def read(self, buffer):
        count = min(self.count, len(buffer))
        for at in range(count):
            buffer[at] = self.ring[(self.first + at) % len(self.ring)]
        self.first = (self.first + count) % len(self.ring)
        self.count -= count
        return count

    def write(self, packet):
        assert isinstance(packet, bytearray) and len(packet) <= 32
        for byte in packet:
            if self.echo:
                self.put(byte)
            if self.noise and self.dice.roll(100) < self.noise:
                if self.dice.roll(2):
                    continue
                byte ^= 1 + self.dice.roll(255)
            if not self.cut:
                self.other.put(byte)


def cable(noise=0, echo=False, seed=0):
    plugs = Plug(2 * seed), Plug(2 * seed + 1)
    for side in range(2):
        plugs[side].other = plugs[1 - side]
        plugs[side].noise = noise
        plugs[side].echo = echo
    return plugs


def anything(match):
    return True


def connect(plugs, choice=BATTLE, handlings=({}, {}), countdown=0, seed=0):
    """Both links. Like a screen, each side starts its own as soon as it is ready."""
    sides = [
        Handshake(plugs[side], None if side else choice, handlings[side], seed + 5 * side, anything) for side in (0, 1)
    ]
    for _ in range(2000):
        for side in range(2):
            if not isinstance(sides[side], Handshake):
                sides[side].step(0)
            elif sides[side].step() == READY:
                sides[side] = sides[side].start(countdown)
        if not (isinstance(sides[0], Handshake) or isinstance(sides[1], Handshake)):
            return sides
    raise AssertionError("no agreement")
