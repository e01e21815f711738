"""Sets up drawn positions in a match."""

from stackwell.engine import PIECES
from stackwell.scenario import UNTIL_NEXT, parse_inputs


def draw(match, picture, states=(0, 0), player=0):
    """Rows rest on the floor. `#` is a block. Capitals are the first player's piece, small letters the other's."""
    rows = picture.split()[::-1]
    well = match.games[player].well
    well.empty()
    assert all(len(row) == well.width for row in rows)
    cells = [(x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    for x, y, cell in cells:
        if cell == "#":
            well.add(x, y)
    for game, state, its in zip(match.games, states, (str.isupper, str.islower), strict=True):
        own = [cell for cell in cells if its(cell[2])]
        if own:
            left, bottom = min(x for x, _, _ in own), min(y for _, y, _ in own)
            game.put(PIECES.index(own[0][2].upper()), state, left, bottom)
            assert game.piece.shape == sum(1 << 4 * (y - bottom) + x - left for x, y, _ in own)
    for game in match.games:
        piece = game.piece
        piece.put(piece.kind, piece.state, piece.x, piece.y)


def picture(match, height, player=0):
    """The lowest rows, as `draw` takes them."""
    well = match.games[player].well
    rows = [["#" if well.colour(x, y) else "." for x in range(well.width)] for y in range(height)]
    for game, case in zip(match.games, (str.upper, str.lower), strict=True):
        piece = game.piece
        for bit in range(16):
            if game.well is well and piece.falling and piece.shape >> bit & 1 and piece.y + bit // 4 < height:
                rows[piece.y + bit // 4][piece.x + bit % 4] = case(PIECES[piece.kind])
    return ["".join(row) for row in rows[::-1]]


def press(match, inputs, player=0):
    """Scenario words for one player, while the other presses nothing. Returns each player's events, merged."""
    seen = [0, 0]
    for buttons, count in parse_inputs(inputs):
        until_falling = count == UNTIL_NEXT
        for frame in range(5000):
            if frame == count or (count < 0 and (match.over or match.games[player].piece.falling == until_falling)):
                break
            match.step(*((0, buttons) if player else (buttons, 0)))
            seen = [old | new for old, new in zip(seen, match.events, strict=True)]
        else:
            raise AssertionError(f"stuck in {inputs}")
    return seen
