from collections import Counter
from itertools import pairwise

import pytest

from stackwell import HARD
from stackwell.duel import new_match
from stackwell.duel.battle import attack
from stackwell.events import OVER, SPAWNED, STACK_CHANGED
from tests.duel.helpers import draw, picture, press


def clear(match, lines, player=0, perfect=False):
    """Drop an upright I into a well with this many rows to fill. Returns the rows that the other player is sent."""
    press(match, "wait*next", player)
    rows = ["I........."] * (4 - lines) + ["I#########"] * lines + ([] if perfect else ["########.#"])
    draw(match, " ".join(rows).replace("I", "Ii"[player]), (1, 1), player)
    return sent(match, "hard", player)


def sent(match, inputs, player=0):
    before = match.incoming[1 - player]
    press(match, inputs, player)
    return match.incoming[1 - player] - before


def battle(seed=1, **options):
    return new_match("battle", "guideline", seed, options)


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("lines, rows", [(0, 0), (1, 0), (2, 1), (3, 2), (4, 4)])
def test_plain_clears(lines, rows, player):
    assert clear(battle(), lines, player) == rows


@pytest.mark.parametrize(
    "board, state, turn, spin, lines, rows",
    [
        ("..##T..... ###.TT###. ####T#####", 1, "cw", 2, 1, 2),
        ("..##T..... ###.TT#### ####T#####", 1, "cw", 2, 2, 4),
        ("##T....... #TTT...... #.######## #..####### #.########", 0, "cw", 2, 3, 6),
        (".T........ TTT....... .#########", 0, "cw", 1, 1, 0),
    ],
)
def test_spins(board, state, turn, spin, lines, rows):
    match = battle()
    draw(match, board, (state, 0))
    assert sent(match, f"{turn} hard") == rows
    assert (match.games[0].spin, match.games[0].cleared) == (spin, lines)


def test_a_mini_double_sends_one():
    game = battle().games[0]
    game.spin, game.cleared, game.combo = 1, 2, 0
    assert attack(game) == 1


def test_a_lenient_spin_attacks_as_a_plain_clear():
    match = battle(spin="lenient")
    draw(match, "..##T..... ###.TT#### ####T#####", (1, 0))
    assert sent(match, "cw hard") == 1


def test_back_to_back_adds_one_until_a_plain_clear():
    match = battle()
    assert [clear(match, lines) for lines in (4, 0, 4, 0, 1, 0, 4)] == [4, 0, 5, 0, 0, 0, 4]


def test_combos():
    match = battle()
    assert [clear(match, 1) for _ in range(14)] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]
    assert [clear(match, lines) for lines in (0, 2)] == [0, 1]


def test_a_perfect_clear_sends_ten_in_all():
    match = battle()
    assert [clear(match, 4, perfect=True) for _ in range(3)] == [10, 10, 10]


def test_an_attack_first_cancels_what_is_queued():
    match = battle()
    match.incoming[0] = 3
    clear(match, 4)
    assert match.incoming == [0, 1]


def test_what_a_clear_does_not_cancel_rises_when_the_clear_is_over():
    match = battle()
    match.incoming[0] = 5
    clear(match, 3)
    assert not press(match, "wait*19")[0] & STACK_CHANGED
    assert match.incoming == [3, 0]
    assert press(match, "wait") == [STACK_CHANGED, 0]
    assert match.incoming == [0, 0]
    rows = picture(match, 6)
    assert rows[:3] == ["..........", "#.........", "########.#"]
    assert [row.count(".") for row in rows[3:]] == [1, 1, 1]


def test_garbage_waits_for_the_lock_and_rises_ten_at_a_time():
    match = battle()
    match.incoming[1] = 13
    press(match, "wait*100")
    assert match.incoming == [0, 13] and not match.games[1].well.rows[0]
    assert press(match, "hard", 1)[1] & STACK_CHANGED
    press(match, "wait*next wait*30", 1)
    assert match.incoming == [0, 3]
    assert [row.count(".") for row in picture(match, 10, 1)] == [1] * 10
    press(match, "hard", 1)
    assert match.incoming == [0, 0]


def test_attacks_in_one_frame_cross():
    match = battle()
    draw(match, "I######### " * 4 + "########.#", (1, 1))
    draw(match, "i######### " * 4 + "########.#", (1, 1), 1)
    match.step(HARD, HARD)
    assert match.incoming == [4, 4]


def test_the_hole_moves_on_27_rows_in_100():
    """It is drawn again three times in ten, and one draw in ten gives the same column."""
    moves, firsts = Counter(), Counter()
    for seed in range(300):
        match = battle(seed)
        match.incoming[0] = 10
        press(match, "hard")
        holes = [row.index(".") for row in picture(match, 10)]
        firsts[holes[0]] += 1
        moves.update(one != two for one, two in pairwise(holes))
    assert 0.24 < moves[True] / moves.total() < 0.30
    assert len(firsts) == 10 and min(firsts.values()) > 12


@pytest.mark.parametrize("rows, over", [(4, False), (5, True)])
def test_garbage_past_row_40_tops_out(rows, over):
    match = battle()
    draw(match, "#......... " * 36)
    match.incoming[0] = rows
    press(match, "hard")
    assert match.games[0].over == over


def lose(match, *players):
    for player in players:
        draw(match, ".######### " * 19, player=player)
    for frame in range(100):
        match.step(*[HARD if player in players and frame & 1 else 0 for player in (0, 1)])
        if match.resting or match.over:
            assert match.events[0] & match.events[1] & OVER
            return
    raise AssertionError("nobody topped out")


def test_first_to_two_wins_with_a_rest_between_rounds():
    match = battle()
    openings = [bytes(match.games[0].queue)]
    for loser, wins in ((0, [0, 1]), (1, [1, 1])):
        match.incoming[1 - loser] = 2
        lose(match, loser)
        assert (match.wins, match.winner, match.resting, match.over) == (wins, 1 - loser, 180, False)
        assert press(match, "hard*179") == [0, 0]
        assert press(match, "wait") == [SPAWNED | STACK_CHANGED] * 2
        assert (match.round, match.winner, match.incoming) == (sum(wins) + 1, -1, [0, 0])
        assert [(game.frame, game.well.rows[0]) for game in match.games] == [(0, 0), (0, 0)]
        assert match.games[0].queue == match.games[1].queue not in openings
        openings.append(bytes(match.games[0].queue))
    lose(match, 1)
    assert (match.wins, match.winner, match.resting, match.over) == ([2, 1], 0, 0, True)
    frame = match.frame
    assert press(match, "hard") == [0, 0] and match.frame == frame


def test_topping_out_together_counts_for_both():
    match = battle()
    lose(match, 0, 1)
    assert (match.wins, match.winner) == ([1, 1], -1)
    press(match, "wait*180")
    lose(match, 0, 1)
    assert (match.wins, match.winner, match.over) == ([2, 2], -1, True)


def test_a_battle_outlasts_a_marathon():
    match = battle(level=15)
    for _ in range(3):
        clear(match, 4)
        match.incoming[1] = 0
    assert (match.games[0].level, match.games[0].over) == (16, False)
