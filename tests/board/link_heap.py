"""Prints the bytes of live 32-bit heap that a match adds to a solo game, and that the link adds to the match."""

import gc

from stackwell import new_game
from stackwell.compat import borrow


class Plug:
    def __init__(self):
        self.data = b""

    def read(self, buffer):
        count = min(len(buffer), len(self.data))
        buffer[:count] = self.data[:count]
        self.data = self.data[count:]
        return count

    def write(self, packet):
        self.other.data += packet


def connect(kept):
    one, two = Plug(), Plug()
    one.other, two.other = two, one
    meet = borrow("stackwell.link.handshake").Handshake
    host, guest = meet(one, ("battle", "guideline", {}), {}, 1, bool), meet(two, None, {}, 2, bool)
    for _ in range(20):
        host.step()
        guest.step()
    kept[0] = host.start(0)


def measure():
    kept = [new_game("guideline")]
    yield
    solo = gc.mem_alloc()
    kept[0] = __import__("stackwell.duel").duel.new_match("battle", "guideline", 0)
    yield
    match = gc.mem_alloc()
    connect(kept)
    yield
    print([match - solo, gc.mem_alloc() - match])


after_collect = measure()
