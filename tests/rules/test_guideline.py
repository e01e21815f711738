import math

import pytest

from stackwell import new_game, scenario
from stackwell.events import FELL, LEVEL_UP, LOCKED, SPAWNED
from tests.rules.drawing import bottom, cells, clear, clearing, dealt, films, frames, load, play, press, set_up

ON_FLOOR = "....t..... ...ttt...."
TAPS = "left wait*9 right wait*9 "


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("I", [[3, 19], [4, 19], [5, 19], [6, 19]]),
        ("J", [[3, 19], [3, 20], [4, 19], [5, 19]]),
        ("L", [[3, 19], [4, 19], [5, 19], [5, 20]]),
        ("O", [[4, 19], [4, 20], [5, 19], [5, 20]]),
        ("S", [[3, 19], [4, 19], [4, 20], [5, 20]]),
        ("T", [[3, 19], [4, 19], [4, 20], [5, 19]]),
        ("Z", [[3, 20], [4, 19], [4, 20], [5, 19]]),
    ],
)
def test_a_piece_appears_in_rows_21_and_22_and_drops_one_if_it_can(name, expected):
    assert cells(load("guideline", queue=name)) == expected
    assert cells(load("guideline", "....#..... " * 20, queue=name)) == [[x, y + 1] for x, y in expected]


def test_every_seven_pieces_are_a_bag_and_five_are_shown():
    game = new_game("guideline", seed=3)
    shown = scenario.report(game)["next"]
    names = dealt(game, 140)
    bags = [names[at : at + 7] for at in range(0, 140, 7)]
    assert {"".join(sorted(bag)) for bag in bags} == {"IJLOSTZ"}
    assert len(set(bags)) > 15
    assert shown == names[1:6]


@pytest.mark.parametrize("level", range(1, 22))
def test_gravity_follows_the_formula_up_to_20g(level):
    rows_a_frame = min(20, 1 / (60 * (0.8 - 0.007 * (level - 1)) ** (level - 1)))
    game = load("guideline", "...iiii... " + ".......... " * 39, mode="endless")
    game.level = level
    game.set_pace()
    for frame in range(1, math.ceil(20 / rows_a_frame) + 1):
        game.step(0)
        exact = frame * rows_a_frame
        assert int(exact * 0.999) <= 39 - bottom(game) <= int(exact * 1.001)


def test_level_1_falls_1092_of_65536_rows_a_frame():
    assert frames(new_game("guideline"), "wait*190", FELL) == [61, 121, 181]


def test_soft_drop_is_twenty_times_gravity_scores_1_a_row_and_does_not_lock():
    game = load("guideline", queue="I")
    assert frames(game, "down*13", FELL) == [4, 7, 10, 13]
    assert game.score == 4
    assert frames(game, "down*lock", LOCKED) == [58 + 29]  # lands in ceil(19 * 65536 / 21840)
    assert game.score == 19


def test_hard_drop_locks_at_once_scores_2_a_row_at_any_level_and_acts_on_the_press():
    report = play("guideline", inputs="hard*40", queue="IO", level=3)
    assert (report["board"], report["score"], report["piece"]["name"]) == (["...IIII..."], 38, "O")


def test_one_step_runs_hold_turn_shift_and_hard_drop_in_that_order():
    report = play("guideline", inputs="hold+cw+left+hard", queue="OI")
    assert (report["board"], report["hold"]) == (["....I....."] * 4, "O")


def test_clockwise_beats_counter_clockwise_and_turns_act_on_the_press():
    assert play("guideline", inputs="cw+ccw*9", queue="T")["piece"]["state"] == 1
    assert play("guideline", inputs="ccw wait ccw", queue="T")["piece"]["state"] == 2


def test_hold_swaps_once_for_each_lock_and_the_piece_comes_back_afresh():
    game = load("guideline", queue="TIO")
    press(game, "cw left hold wait hold")
    report = scenario.report(game)
    assert (report["hold"], report["piece"]["name"], report["next"][0]) == ("T", "I", "O")
    press(game, "hard wait*next hold")
    assert scenario.report(game)["hold"] == "O"
    assert scenario.report(game)["piece"] == {"name": "T", "state": 0, "cells": [[3, 19], [4, 19], [4, 20], [5, 19]]}


def test_the_next_piece_comes_6_frames_after_a_lock_or_26_after_a_clear():
    assert frames(new_game("guideline"), "hard wait*next", SPAWNED) == [7]
    assert frames(load("guideline", clearing(1), state=1), "hard wait*next", SPAWNED) == [27]


def test_buttons_do_not_move_a_piece_in_the_step_that_brings_it():
    report = play("guideline", inputs="hard wait*5 left+cw+hard+hold", queue="IO")
    assert report["piece"] == {"name": "O", "state": 0, "cells": [[4, 19], [4, 20], [5, 19], [5, 20]]}


@pytest.mark.parametrize(
    ("lock", "inputs", "frame"),
    [
        ("extended", "", 30),
        ("extended", "wait*20 left", 50),
        ("extended", "wait*20 cw", 50),
        ("extended", TAPS * 7, 131 + 29),  # the 14th reset is in step 131
        ("extended", TAPS * 8, 141),
        ("infinite", TAPS * 50, 991 + 29),
        ("classic", TAPS * 8, 30),
    ],
)
def test_lock_delay(lock, inputs, frame):
    assert frames(load("guideline", ON_FLOOR, lock=lock), inputs + " wait*lock", LOCKED)[0] == frame


def test_a_move_that_fails_resets_nothing():
    assert frames(load("guideline", ".t........ ttt......."), "wait*20 left wait*lock", LOCKED) == [30]


def test_moves_in_the_air_use_no_resets():
    game = load("guideline", "....t..... ...ttt.... ..........")
    assert frames(game, "left right " * 20 + "wait*30 left wait*lock", LOCKED) == [71 + 29]


def test_a_new_lowest_row_brings_back_all_resets():
    game = load("guideline", "....oo.... ....oo.... .....#....")
    press(game, "right left " * 6 + "wait left down*4")  # 13 moves, the last one off the ledge
    assert bottom(game) == 0
    assert frames(game, "left right " * 8, LOCKED) == [18 + 15]


def test_the_lock_delay_pauses_in_the_air():
    game = load("guideline", "....oo.... ....oo.... .....#....", lock="classic")
    assert frames(game, "wait*10 left wait*19 right wait*lock", LOCKED) == [30 + 20]


def test_a_t_spin_triple_kicks_two_down_and_one_across():
    strip = """
        ##t.......  ##........  ..........
        #ttt......  #.........  ..........
        #.########  #t########  ..........
        #..#######  #tt#######  ##........
        #.########  #t########  #.........
    """
    report = films("guideline", strip, "cw", "hard")
    assert (report["last_lock"], report["score"]) == ({"lines": 3, "spin": "full"}, 1600)


@pytest.mark.parametrize(("lines", "points"), [(0, 0), (1, 100), (2, 300), (3, 500), (4, 800)])
def test_points_are_multiplied_by_the_level(lines, points):
    assert clear(new_game("guideline", level=7), lines) == 7 * points


@pytest.mark.parametrize(
    ("picture", "points"),
    [
        ("iiii######", 100 + 800),
        ("oo######## oo########", 300 + 1200),
        ("ll######## #l######## #l########", 500 + 1800),
        (clearing(4, spare=False), 800 + 2000),
    ],
)
def test_a_perfect_clear_adds_to_the_clear(picture, points):
    state = {"iiii": 0, "oo##": 0, "ll##": 3, "i###": 1}[picture[:4]]
    report = play("guideline", picture, "hard", state=state, level=2)
    assert (report["board"], report["score"]) == ([], 2 * points)


def test_a_back_to_back_perfect_quad_in_a_combo():
    game = new_game("guideline")
    assert [clear(game, 4), clear(game, 4, spare=False)] == [800, 1200 + 50 + 3200]


def test_a_combo_grows_by_50_until_a_piece_clears_nothing():
    game = new_game("guideline", level=2)
    assert [clear(game, lines) for lines in (1, 1, 2, 0, 1)] == [200, 300, 800, 0, 200]


def test_only_an_ordinary_clear_ends_back_to_back():
    game = new_game("guideline", mode="endless")
    points = []
    for lines in (4, 0, 4, 0, 1, 0, 4):
        points.append(clear(game, lines))
    assert points == [800, 0, 1200, 0, 100, 0, 800]


def test_points_use_the_level_before_the_clear():
    game = new_game("guideline")
    for lines in (3, 0, 3, 0, 3, 0):
        clear(game, lines)
    set_up(game, clearing(2), 1)
    before = game.score
    assert frames(game, "hard", LEVEL_UP)
    assert (game.score - before, game.level) == (300, 2)


@pytest.mark.parametrize(
    ("options", "lines", "level"),
    [({}, 150, 15), ({"level": 14}, 20, 15), ({"mode": "sprint"}, 40, 5), ({"mode": "sprint", "level": 15}, 40, 19)],
)
def test_marathon_ends_with_level_15_and_sprint_at_40_lines(options, lines, level):
    game = new_game("guideline", **options)
    while not game.over:
        clear(game, 1, "hard")
    assert (game.lines, game.level, game.won) == (lines, level, True)


def test_endless_goes_on_and_the_score_saturates():
    game = new_game("guideline", mode="endless", level=15)
    game.score = 999_900_000
    for _ in range(50):
        clear(game, 4, "hard")
    assert (game.over, game.level, game.score) == (False, 35, 999_999_999)


@pytest.mark.parametrize("last", ["wait", "left"])
def test_ultra_ends_with_frame_7200(last):
    game = new_game("guideline", mode="ultra")
    for _ in range(7199):
        game.well.empty()
        game.step(0)
    assert not game.over
    press(game, last)
    assert (game.over, game.frame) == (True, 7200)


def test_dig_starts_with_ten_rows_of_one_hole_and_ends_when_they_are_gone():
    assert [row.count(".") for row in play("guideline", mode="dig")["board"]] == [1] * 10
    board = "#########. " * 2
    drop_right = "cw right*30 hard"
    assert play("guideline", board, drop_right, queue="I", mode="dig")["over"]
    assert not play("guideline", board + ".#########", drop_right, queue="I", mode="dig")["over"]


def test_clearing_your_own_rows_digs_nothing():
    game = load("guideline", ".#########", queue="IIO", mode="dig", arr=0)
    press(game, "left*12 hard wait*next right*12 hard wait*next hard")
    assert (game.lines, game.over) == (1, False)


def test_block_out_and_block_out_from_hold():
    assert play("guideline", ".....#.... " * 21, queue="T")["over"]
    high = ".....#.... " + ".......... " * 21
    assert not play("guideline", high, queue="IO")["over"]
    assert play("guideline", high, "hold", queue="IO")["over"]


def test_lock_out_needs_every_cell_above_row_20():
    assert play("guideline", "oo........ oo........ " + "#......... " * 20, "hard")["over"]
    assert not play("guideline", "oo........ oo........ " + "#......... " * 19, "hard wait*next")["over"]


def test_cells_locked_in_the_vanish_zone_come_back_after_a_clear():
    tower = "i......... " * 4 + "#......... " * 17 + "#########. " * 2
    game = load("guideline", tower, state=1, queue="I")
    press(game, "hard wait*next")
    assert len(scenario.report(game)["board"]) == 23
    press(game, "cw right*30 hard")
    assert scenario.report(game)["board"][:5] == ["I........."] * 4 + ["#........."]
    assert len(scenario.report(game)["board"]) == 21


@pytest.mark.parametrize(("well", "depth"), [("standard", 40), ("worlds", 24)])
def test_the_well_has_40_rows_or_24_in_worlds(well, depth):
    report = play("guideline", "#......... " * depth, well=well)
    assert (report["height"], len(report["board"])) == (20, depth)
    with pytest.raises(ValueError, match="above the well"):
        play("guideline", "#......... " * (depth + 1), well=well)
