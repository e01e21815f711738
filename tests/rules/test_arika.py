import pytest

from stackwell import new_game
from stackwell.events import LOCKED, SHIFTED, SPAWNED
from tests.rules.drawing import bottom, clear, clearing, dealt, drawn, films, frames, load, play, press

GRAVITY = (
    "0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 170:144 200:4 220:32 230:64 "
    "233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768 360:1024 400:1280 420:1024 450:768 500:5120"
)
GRADES = (
    "9:0 8:400 7:800 6:1400 5:2000 4:3500 3:5500 2:8000 1:12000 S1:16000 S2:22000 S3:30000 S4:40000 S5:52000 "
    "S6:66000 S7:82000 S8:100000 S9:120000"
)


def test_pieces_turn_both_ways_at_spawn():
    assert [play("arika", inputs=turn, queue="T")["piece"]["state"] for turn in ("cw", "ccw")] == [1, 3]


@pytest.mark.parametrize(
    ("state", "strip"),
    [
        (
            0,
            """.#....  .#s...
               ..ss..  ..ss..
               .ss...  ...s..""",
        ),  # right, though left is free too
        (
            1,
            """.....t  ......
               ....tt  ....t.
               .....t  ...ttt""",
        ),  # left, off the wall
        (
            0,
            """..#...  ..#...
               .ttt..  .ttt..
               ..t...  ..t...""",
        ),  # refused: the first blocked cell is in the centre column
        (
            0,
            """.##...  .##...
               .jjj..  .jjj..
               ...j..  ...j..""",
        ),
        (
            0,
            """.#....  .#ll..
               .lll..  ...l..
               .l#...  ..#l..""",
        ),  # allowed: a blocked cell at the side comes first
        (
            1,
            """i.....  i.....
               i.....  i.....
               i.....  i.....
               i.....  i.....""",
        ),  # I never kicks
    ],
)
def test_kicks_and_the_centre_column_rule(state, strip):
    films("arika", strip, "cw", state=state, well="6x10")


@pytest.mark.parametrize(("held", "state"), [("cw", 1), ("ccw", 3), ("wait", 0)])
def test_a_turn_button_held_as_the_piece_appears_turns_it_once(held, state):
    assert play("arika", inputs=f"down*lock {held}*next {held}*5", queue="OT")["piece"]["state"] == state


def test_initial_rotation_does_not_kick():
    board = "...#...... " + ".......... " * 18 + "oo........ oo........"
    assert play("arika", board, "down cw*next", queue="L")["piece"]["state"] == 0


def test_at_20g_a_piece_first_appears_on_the_stack_after_its_initial_rotation():
    report = play("arika", "oo###.#### oo###.####", "down cw*next", queue="I", level=500)
    assert report["piece"]["state"] == 1
    assert drawn(report) == [".....i....", ".....i....", "#####i####", "#####i####"]


def test_gravity_by_level_acts_in_the_spawn_frame_too():
    table = [tuple(map(int, entry.split(":"))) for entry in GRAVITY.split()]
    for (first, gravity), (after, _) in zip(table, [*table[1:], (999, 0)], strict=True):
        for level in (first, after - 1):
            game = load("arika", queue="I", level=level, well="10x24")
            for frame in range(1, 23 * 256 // gravity + 1):
                assert 23 - bottom(game) == frame * gravity // 256, (level, frame)
                game.step(0)


def test_lock_delay_is_30_only_falling_resets_it_and_down_locks():
    floor = "....oo.... ....oo...."
    assert frames(load("arika", floor), "wait*9 left cw wait*lock", LOCKED) == [30]
    assert frames(load("arika", floor + " .....#....", level=500), "wait*9 left wait*lock", LOCKED) == [39]
    assert frames(load("arika", floor), "wait*9 down", LOCKED) == [10]
    assert frames(load("arika", queue="I"), "down*lock", LOCKED) == [19]


def test_entry_takes_30_frames_and_a_clear_adds_41():
    assert frames(load("arika", clearing(0), state=1), "down wait*next", SPAWNED) == [31]
    assert frames(load("arika", clearing(3), state=1), "down wait*next", SPAWNED) == [72]


def test_das_is_15_then_every_frame_and_charges_between_pieces():
    assert frames(load("arika", queue="O"), "left*30", SHIFTED) == [1, 16, 17, 18]
    assert frames(load("arika", clearing(0), state=1, queue="O"), "down right*40", SHIFTED) == [32, 33, 34, 35]


def test_the_first_piece_is_never_s_z_or_o():
    assert {play("arika", seed=seed)["piece"]["name"] for seed in range(100)} == set("IJLT")


def test_four_draws_make_a_repeat_of_the_last_four_rare():
    game = new_game("arika", 5)
    kinds = [game.deal() for _ in range(20000)]
    for distinct in (3, 4):
        repeats = [
            kinds[at] in kinds[at - 4 : at] for at in range(4, 20000) if len(set(kinds[at - 4 : at])) == distinct
        ]
        assert sum(repeats) / len(repeats) == pytest.approx((distinct / 7) ** 4, abs=0.01)
    assert "".join(dealt(new_game("arika", seed), 2)[1] for seed in range(300)).count("Z") < 6


@pytest.mark.parametrize(
    ("level", "lines", "after"),
    [(0, 0, 1), (0, 3, 4), (98, 0, 99), (99, 0, 99), (98, 1, 99), (99, 1, 101), (998, 0, 998)],
)
def test_pieces_and_lines_raise_the_level_but_only_lines_pass_a_hundred(level, lines, after):
    game = new_game("arika", level=level)
    assert game.level == level
    clear(game, lines)
    assert game.level == after


def test_the_game_is_complete_at_999():
    game = new_game("arika", level=997)
    clear(game, 4)
    assert (game.level, game.over, game.won) == (999, True, True)


def test_the_ghost_shows_below_level_100():
    assert [new_game("arika", level=level).ghost for level in (99, 100)] == [True, False]


def test_points():
    game = new_game("arika", level=10)
    assert clear(game, 2) == 3 * 2 * 3  # ceil(12 / 4), two lines, combo 1 + 2
    assert clear(game, 1, "down") == (4 + 1) * 1 * 3  # level 13, one frame of Down
    assert clear(game, 0) == 0
    assert clear(game, 4, spare=False) == 5 * 4 * 7 * 4  # level 16; the combo starts again; bravo


def test_grades():
    before = None
    for grade, score in (entry.split(":") for entry in GRADES.split()):
        for short, expected in ((1, before), (0, grade)) if before else ():
            game = new_game("arika")
            game.score = int(score) - short - 1
            assert clear(game, 1) == 1
            assert game.grade.decode() == expected
        before = grade


@pytest.mark.parametrize("missed", [None, *((stage, way) for stage in range(3) for way in ("score", "time"))])
def test_gm_needs_all_three_checkpoints(missed):
    game = new_game("arika")
    for stage, (level, score, seconds) in enumerate(((300, 12000, 255), (500, 40000, 450), (999, 126000, 810))):
        game.level = level - 1
        game.score = score - (-(-level // 4) + 1) - (missed == (stage, "score"))
        game.frame = 60 * seconds - 1 + (missed == (stage, "time"))
        clear(game, 1, "down")
    assert game.grade == (b"S9" if missed else b"GM")


def test_block_out():
    game = load("arika", "....#..... " * 18, queue="OT")
    press(game, "down wait*next")
    assert (game.over, game.won) == (True, False)
