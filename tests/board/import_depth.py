"""Prints, for each rule set, the chains of imports that lead to `rules.shapes`; then a race's order of imports."""

import builtins
import json
import sys

from stackwell import compat, duel, new_game, setup

compat.lent.append("")  # as in the app
real = builtins.__import__
chain = []
chains = []


def noting(name, *rest):
    if name in sys.modules or not name.startswith(("stackwell.rules.", "stackwell.glyphs.")):
        return real(name, *rest)
    chain.append(name)
    chains.append(chain[:])
    try:
        return real(name, *rest)
    finally:
        chain.pop()


builtins.__import__ = noting
for rules in setup.names():
    chains.clear()
    new_game(rules)
    print(json.dumps([each for each in chains if each[-1].endswith(".shapes")]))
compat.give_back()
chains.clear()
duel.new_match("race", "atari", 0, {}, ({}, {}))
print(json.dumps([each[-1] for each in chains]))
