"""Feeds a side noise, and nonsense in well-formed packets. Prints the statuses that it reached.

Arguments: the first seed and how many to run.
"""

import json
import sys

from link_pair import BATTLE, anything, cable, connect

from stackwell.duel import new_match
from stackwell.engine.dice import Dice
from stackwell.link import FINISHED, READY
from stackwell.link.handshake import Handshake
from stackwell.link.packets import seal

ODD_WORDS = (
    "level=3 level=99 level= = well=4x8 well=x well=4,8 das=1 das=x arr=0 mode=endless mode=dig spin=web previews=0 "
    "initials=ABC,DEF,GHI initials=A,B initials=7 initials=, 99999999999999999999 level=99999999999 \0 %s race 0 -1"
)
WORDS = ODD_WORDS.split(" ")
GAMES = (("battle", "guideline"), ("race", "atari"), ("doubles", "tengen"), ("doubles", "arika"))


def noise(dice, plug):
    for _ in range(dice.roll(200)):
        plug.put(dice.roll(256 if dice.roll(8) == 0 else 128))


def nonsense(dice, plug, keys, frame):
    packet = bytearray([dice.roll(128) if dice.roll(2) else dice.roll(4) for _ in range(10)])
    packet[0] = 128 | 64 * dice.roll(2) | dice.roll(18)
    if dice.roll(2):
        packet[1] = (frame + dice.roll(9) - 4) & 127
    seal(packet, keys[dice.roll(len(keys))])
    for byte in packet:
        plug.put(byte)


def fuzz_handshake(dice, seen):
    plugs = cable()
    hosts = dice.roll(2)
    side = Handshake(plugs[0], BATTLE if hosts else None, {}, 1, anything)
    other = Handshake(plugs[1], None if hosts else BATTLE, {}, 2, anything)
    words = ["7"]
    if not hosts:
        match = new_match(*(GAMES[dice.roll(len(GAMES))] + (0,)))
        words += [match.kind, match.rules, "%d.%d" % (match.VERSION, match.games[0].VERSION)]
    letters = list(" ".join(words + [WORDS[dice.roll(len(WORDS))] for _ in range(dice.roll(3))]))
    for _ in range(dice.roll(3)):
        letters[dice.roll(len(letters))] = chr(dice.roll(128))
    other.offer("".join(letters), 2)
    for frame in range(50):
        other.step()
        if frame > 30:
            noise(dice, plugs[0])
            nonsense(dice, plugs[0], (0, side.their_key, side.session), 1)
        seen.add(side.step())
        if side.status == READY:
            side.start(0).step(0)


def fuzz_play(dice, seen):
    plugs = cable()
    links = connect(plugs, seed=dice.roll(1000))
    for frame in range(60):
        noise(dice, plugs[0])
        if frame == 30:
            assert links[0].status < FINISHED and links[0].match.frame > 5, "plain noise stopped the game"
        if frame >= 30:
            nonsense(dice, plugs[0], (0, links[0].key, links[0].key), links[0].match.frame)
        for link in links:
            link.step(dice.roll(128))
            seen.add(link.status)


seen = set()
for seed in range(int(sys.argv[1]), int(sys.argv[1]) + int(sys.argv[2])):
    fuzz_handshake(Dice(seed), seen)
    fuzz_play(Dice(seed), seen)
print(json.dumps(sorted(seen)))
