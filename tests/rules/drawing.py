"""Drawn positions. `#` is a block, and four small letters are the falling piece. The last row is on the floor."""

from stackwell import scenario


def spec(rules, picture="", state=0, queue="", seed=0, **options):
    rows = picture.split()
    cells = [(cell, [x, y]) for y, row in enumerate(reversed(rows)) for x, cell in enumerate(row) if cell.islower()]
    made = {"rules": rules, "options": options, "queue": queue, "seed": seed}
    if rows:
        made["board"] = ["".join("." if cell.islower() else cell for cell in row) for row in rows]
    if cells:
        made["piece"] = {"name": cells[0][0].upper(), "state": state, "cells": [place for _, place in cells]}
    return made


def load(rules, picture="", **more):
    return scenario.load(spec(rules, picture, **more))


def play(rules, picture="", inputs="", **more):
    return scenario.play({**spec(rules, picture, **more), "inputs": inputs})


def drawn(report):
    """The report's stack and piece, as rows."""
    grid = {(x, y): "#" for y, row in enumerate(reversed(report["board"])) for x, cell in enumerate(row) if cell != "."}
    if report["piece"]:
        grid.update({(x, y): report["piece"]["name"].lower() for x, y in report["piece"]["cells"]})
    top = max((y for _, y in grid), default=-1)
    return ["".join(grid.get((x, y), ".") for x in range(report["width"])) for y in range(top, -1, -1)]


def rows(picture):
    """A picture's rows, less the empty ones on top."""
    found = picture.split()
    while found and not found[0].strip("."):
        del found[0]
    return found


def films(rules, strip, *inputs, **more):
    """Check pictures that stand side by side: each of `inputs` leads from one to the next."""
    pictures = [" ".join(column) for column in zip(*(line.split() for line in strip.strip().splitlines()), strict=True)]
    assert len(pictures) == len(inputs) + 1
    for done in range(1, len(pictures)):
        report = play(rules, pictures[0], " ".join(inputs[:done]), **more)
        assert drawn(report) == rows(pictures[done]), inputs[:done]
    return report


def press(game, inputs):
    """Play input words, and return (frame, events) for each step."""
    steps = []
    for buttons, count in scenario.parse_inputs(inputs):
        while scenario.still_holding(game, count):
            events = game.step(buttons)
            steps.append((game.frame, events))
            count -= count > 0
    return steps


def frames(game, inputs, event):
    """The frames in which the event happens."""
    return [frame for frame, events in press(game, inputs) if events & event]


def cells(game):
    return scenario.report(game)["piece"]["cells"]


def left(game):
    return min(x for x, _ in cells(game))


def bottom(game):
    return min(y for _, y in cells(game))


def set_up(game, picture, state=0):
    """Replace the stack and the piece of a running game, which keeps its score, level and chains."""
    drawing = spec(game.rules, picture, state)
    scenario._set_board(game, drawing["board"])
    scenario._set_piece(game, drawing["piece"])


def clearing(lines, width=10, spare=True):
    """An upright I (state 1) that rests where it clears this many rows. A spare block prevents a perfect clear."""
    picture = ["i" + ("#" if y < lines else ".") * (width - 1) for y in range(3, -1, -1)]
    return " ".join(["." * (width - 1) + "#"] * spare + picture)


def clear(game, lines, inputs="wait*lock", spare=True):
    """Lock a piece that clears this many rows, wait for the next, and return the points."""
    before = game.score
    set_up(game, clearing(lines, game.well.width, spare), 1)
    press(game, inputs + " wait*next")
    return game.score - before


def dealt(game, count):
    """The pieces that appear, with the well emptied for each."""
    names = ""
    for _ in range(count):
        names += scenario.report(game)["piece"]["name"]
        press(game, "wait hard down*lock")
        game.well.empty()
        press(game, "wait*next")
    return names
