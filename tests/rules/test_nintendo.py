import pytest

from stackwell import new_game, scenario
from stackwell.events import FELL, LOCKED, SHIFTED, SPAWNED
from tests.rules.drawing import clear, clearing, drawn, frames, load, play, press

HIGH = "....oo.... ....oo.... " + ".......... " * 16
SPEEDS = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, *[2] * 10, 1, 1)
TOP_ROWS = {
    "I": "...iiii... ..........",
    "O": "....oo.... ....oo....",
    "J": "....jjj... ......j...",
    "L": "....lll... ....l.....",
    "S": ".....ss... ....ss....",
    "T": "....ttt... .....t....",
    "Z": "....zz.... .....zz...",
}


@pytest.mark.parametrize("name", TOP_ROWS)
def test_pieces_appear_in_row_20_and_may_turn_above_it(name):
    assert drawn(play("nintendo", queue=name)) == TOP_ROWS[name].split() + [".........."] * 18
    assert play("nintendo", inputs="cw", queue=name)["piece"]["state"] == 1


def test_there_are_no_kicks_and_a_shift_comes_before_a_turn():
    wall = "t......... tt........ t........."
    assert drawn(play("nintendo", wall, "cw", state=3)) == wall.split()
    assert drawn(play("nintendo", wall, "cw+right", state=3)) == ["ttt.......", ".t........"]


def test_gravity_and_locking_on_the_fall_that_fails():
    for level, speed in enumerate(SPEEDS):
        game = load("nintendo", "oo........ oo........ .......... ..........")
        game.level = level
        game.set_pace()
        assert frames(game, "wait*lock", FELL | LOCKED) == [speed, 2 * speed, 3 * speed]


def test_the_first_piece_waits_96_frames_unless_down_is_pressed():
    assert frames(new_game("nintendo", level=9), "wait*103", FELL) == [97, 103]
    assert frames(new_game("nintendo", level=9), "wait*2 down wait*9", FELL) == [6, 12]


def test_das_is_16_then_6():
    assert frames(load("nintendo", HIGH), "left*40", SHIFTED) == [1, 17, 23, 29]


def test_a_blocked_shift_charges_das_in_full():
    game = load("nintendo", "...#oo.... ...#oo.... " * 1 + ".......... " * 4, level=9)
    assert frames(game, "left*19", SHIFTED) == [13, 19]  # the wall is passed by the fall in frame 12


def test_das_stands_still_while_down_is_held_and_between_pieces():
    assert frames(load("nintendo", HIGH), "left*5 left+down*7 left*12", SHIFTED) == [1, 24]
    game = load("nintendo", "....oo.... ....oo....", level=9, queue="O")
    assert frames(game, "left*40", SHIFTED) == [1, 27, 33, 39]  # frames 7 to 16 do not count


def test_soft_drop_falls_after_3_frames_then_every_2_and_scores_its_last_unbroken_run():
    game = load("nintendo", HIGH)
    assert frames(game, "down*7", FELL) == [3, 5, 7]
    press(game, "wait down*lock")
    assert game.score == 13


def test_down_must_be_alone_and_pressed_again_for_each_piece():
    assert frames(load("nintendo", HIGH), "down+left*20 down*20", FELL) == []
    game = load("nintendo", "oo........ oo........")
    assert frames(game, "down*62", FELL) == [3 + 10 + 48]


@pytest.mark.parametrize(
    ("y", "delay"), [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (13, 16), (14, 18), (18, 18)]
)
def test_entry_delay_grows_with_the_height_of_the_lock(y, delay):
    game = load("nintendo", "oo........ oo........ " + "#......... " * y)
    assert frames(game, "down*lock wait*next", LOCKED | SPAWNED) == [3, 3 + delay]


@pytest.mark.parametrize(("wait", "fifth_step"), [(0, 20), (1, 24), (2, 24), (4, 24), (5, 28)])
def test_a_clear_takes_five_steps_on_every_fourth_frame(wait, fifth_step):
    game = load("nintendo", clearing(1), state=1)
    assert frames(game, f"wait*{wait} down*lock wait*next", SPAWNED) == [fifth_step + 10]


@pytest.mark.parametrize(("level", "first"), [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (19, 140)])
def test_the_first_rise_depends_on_the_start_and_points_use_the_level_after(level, first):
    game = new_game("nintendo", level=level)
    game.lines = first - 2
    assert [clear(game, 1), clear(game, 1)] == [40 * (level + 1), 40 * (level + 2)]
    assert [clear(game, lines) for lines in (2, 3, 4, 1)] == [
        100 * (level + 2),
        300 * (level + 2),
        1200 * (level + 2),
        40 * (level + 3),
    ]


def test_a_piece_may_appear_in_the_stack_and_only_locking_there_ends_the_game():
    board = "....#..... " * 20
    assert not play("nintendo", board, "wait*96", queue="O")["over"]
    assert play("nintendo", board, "wait*97", queue="O")["over"]
    assert not play("nintendo", board, "right wait*lock", queue="O")["over"]


def test_the_randomizer_steps_in_every_frame():
    register, counter, previous = 0x8988, 0, 0
    codes = (2, 7, 8, 10, 11, 14, 18)

    def stir():
        nonlocal register
        register = register >> 1 | ((register >> 1 & 1) ^ (register >> 9 & 1)) << 15

    def draw():
        nonlocal counter, previous
        counter += 1
        index = ((register >> 8) + counter) % 8
        if index == 7 or codes[index] == previous:
            stir()
            index = ((register >> 8) % 8 + previous) % 7
        previous = codes[index]
        return "TJZOSLI"[index]

    game = new_game("nintendo", level=9)
    report = scenario.report(game)
    assert report["piece"]["name"] + report["next"] == draw() + draw()
    for piece in range(100):
        steps = press(game, f"wait*{piece % 11 + 1} down*lock")
        game.well.empty()
        for _ in steps + press(game, "wait*next"):
            stir()
        assert scenario.report(game)["next"] == draw()
