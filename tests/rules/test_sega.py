import pytest

from stackwell import new_game
from stackwell.events import FELL, LOCKED, SHIFTED, SPAWNED
from tests.rules.drawing import clear, clearing, dealt, drawn, films, frames, load, play

SPEEDS = {
    "easy": (48, 32, 24, 18, 14, 12, 10, 8, 6, 4, 12, 10, 8, 6, 4, 2),
    "normal": (48, 24, 18, 15, 12, 10, 8, 6, 4, 2, 10, 8, 6, 4, 2, 1),
    "hard": (40, 20, 16, 12, 10, 8, 6, 4, 2, 1, 10, 8, 6, 4, 2, 1),
    "hardest": (30, 15, 12, 10, 8, 6, 4, 2, 1, 1, 8, 6, 4, 2, 1, 1),
}
TOP_ROWS = {
    "I": "...iiii... ..........",
    "O": "....oo.... ....oo....",
    "J": "...jjj.... .....j....",
    "L": "...lll.... ...l......",
    "S": "....ss.... ...ss.....",
    "T": "...ttt.... ....t.....",
    "Z": "...zz..... ....zz....",
}
ONE_ROW_UP = "....oo.... ....oo.... .........."


@pytest.mark.parametrize("rules", ["sega", "arika"])
@pytest.mark.parametrize("name", TOP_ROWS)
def test_pieces_appear_flat_side_up_centred_to_the_left_and_topped_in_row_20(rules, name):
    assert drawn(play(rules, queue=name)) == TOP_ROWS[name].split() + [".........."] * 18


@pytest.mark.parametrize("name", "IJLSTZ")
def test_the_ceiling_blocks_every_turn_until_the_piece_has_fallen_a_row(name):
    assert play("sega", inputs="ccw", queue=name)["piece"] == play("sega", queue=name)["piece"]
    assert play("sega", inputs="down ccw", queue=name)["piece"]["state"] == 3


@pytest.mark.parametrize("button", ["cw", "ccw"])
def test_both_buttons_turn_counter_clockwise_and_the_piece_keeps_to_the_bottom_of_its_box(button):
    strip = """
        ......  ..t...  ......  ..t...  ......
        .ttt..  ..tt..  ..t...  .tt...  .ttt..
        ..t...  ..t...  .ttt..  ..t...  ..t...
    """
    films("sega", strip, *[button + " wait"] * 4, well="6x10")


@pytest.mark.parametrize(
    "strip",
    [
        """......  .s....  ......
           ..ss..  .ss...  ..ss..
           .ss...  ..s...  .ss...""",
        """......  ...z..  ......
           .zz...  ..zz..  .zz...
           ..zz..  ..z...  ..zz..""",
        """......  ...i..  ......
           .iiii.  ...i..  .iiii.
           ......  ...i..  ......
           ......  ...i..  ......""",
        """..oo..  ..oo..  ..oo..
           ..oo..  ..oo..  ..oo..""",
    ],
)
def test_s_z_and_i_have_two_states_and_o_has_one(strip):
    films("sega", strip, "ccw wait", "ccw", well="6x10")


def test_against_nintendo_flat_pieces_sit_lower_s_rounds_the_other_way_and_i_needs_more_room():
    strip = """
        ......  ..t...  ..t...
        .ttt..  ..tt..  .ttt..
        ..t...  ..t...  ......
    """
    films("nintendo", strip, "ccw wait", "ccw", well="6x10")
    assert drawn(play("nintendo", "..ss.. .ss...", "ccw", well="6x10")) == ["..s...", "..ss..", "...s.."]
    assert play("nintendo", ".iiii. ......", "ccw", well="6x10")["piece"]["state"] == 3
    assert play("sega", ".iiii. ......", "ccw", well="6x10")["piece"]["state"] == 0


def test_there_are_no_kicks():
    assert drawn(play("sega", "t..... tt.... t.....", "ccw", state=3, well="6x10")) == ["t.....", "tt....", "t....."]


def test_there_is_no_initial_rotation_hold_or_hard_drop():
    report = play("sega", inputs="down*lock ccw*next hold hard", queue="OT")
    assert (report["piece"], report["hold"]) == (play("sega", queue="T")["piece"], None)


def test_a_turn_comes_before_a_shift_and_both_before_gravity():
    report = play("sega", "t..... tt.... t..... ......", "ccw+right", state=3, level=15, well="6x10")
    assert drawn(report) == [".t....", ".tt...", ".t...."]


@pytest.mark.parametrize("difficulty", SPEEDS)
def test_gravity_and_a_lock_delay_of_one_rows_fall(difficulty):
    for level, speed in enumerate(SPEEDS[difficulty]):
        assert frames(new_game("sega", level=level, difficulty=difficulty), f"wait*{2 * speed}", FELL) == [
            speed,
            2 * speed,
        ]
        assert frames(load("sega", ONE_ROW_UP, level=level, difficulty=difficulty), "wait*lock", LOCKED) == [2 * speed]


def test_at_1g_one_frame_is_left_to_move():
    assert play("sega", ONE_ROW_UP, "wait left", level=15)["board"] == ["...OO....."] * 2


def test_the_fixed_lock_delay_is_30_and_only_falling_resets_it():
    assert frames(load("sega", ONE_ROW_UP, level=15, lock="fixed"), "wait*9 left ccw right wait*lock", LOCKED) == [30]
    ledge = "....oo.... ....oo.... .....#...."
    assert frames(load("sega", ledge, level=15, lock="fixed"), "wait*9 left wait*lock", LOCKED) == [39]


def test_soft_drop_is_1g_and_locks_on_the_ground():
    game = load("sega", queue="I", level=4)
    assert frames(game, "down*lock", FELL) == list(range(1, 20))
    assert (game.frame, game.score) == (19, 19 * 3)


def test_das_is_20_then_every_frame():
    assert frames(load("sega", queue="O"), "left*30", SHIFTED) == [1, 21, 22, 23]


def test_entry_takes_30_frames_and_a_clear_adds_42():
    assert frames(load("sega", clearing(0), state=1), "down wait*next", SPAWNED) == [31]
    assert frames(load("sega", clearing(2), state=1), "down wait*next", SPAWNED) == [73]


def test_reaching_the_top_row_is_harmless_and_only_block_out_ends_the_game():
    assert not play("sega", "oo........ oo........ " + "#......... " * 18, "down wait*next")["over"]
    report = play("sega", "....#..... " * 18, "down wait*next", queue="OT")
    assert (report["over"], report["frame"]) == (True, 31)


@pytest.mark.parametrize(("level", "factor"), [(0, 1), (1, 1), (2, 2), (7, 4), (8, 5), (15, 5)])
def test_points_use_the_level_before_the_clear(level, factor):
    points = [clear(new_game("sega", level=level), lines) for lines in range(5)]
    assert points == [factor * base for base in (0, 100, 400, 900, 2000)]
    assert clear(new_game("sega", level=level), 4, spare=False) == 20000 * factor


def test_the_score_stops_at_999_999():
    game = new_game("sega", level=15)
    for _ in range(11):
        clear(game, 4, spare=False)
    assert game.score == 999_999


def test_four_lines_raise_the_level_and_spare_lines_are_lost():
    game = new_game("sega")
    levels = []
    for lines in (3, 3, 3, 1):
        clear(game, lines)
        levels.append(game.level)
    assert levels == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("level", "timer"), [(0, 3480), (1, 2320), (8, 2320), (9, 3480), (10, 3480), (11, 1740), (14, 1740), (15, 3480)]
)
def test_after_the_level_timer_a_lock_without_a_clear_raises_the_level(level, timer):
    for frame, lines, rise in ((timer - 1, 0, 0), (timer, 0, 1), (timer, 1, 0)):
        game = new_game("sega", level=level)
        game.frame = frame - 1
        clear(game, lines, "down")
        assert game.level == level + rise
        if rise:
            clear(game, 0, "down")
            assert game.level == level + 1


def sequence(state, count):
    for _ in range(count):
        product = 41 * state % 2**32
        mixed = ((product >> 16) + (product & 0xFFFF)) % 2**16
        state = mixed << 16 | product & 0xFFFF
        yield "IZSOTLJ"[mixed % 64 % 7]


@pytest.mark.parametrize("seed", [1, 0x12345678, 2**30 - 1])
def test_the_seed_is_the_randomizers_state(seed):
    assert dealt(new_game("sega", seed), 40) == "".join(sequence(seed, 40))


def test_the_power_on_pattern_is_seed_0_or_an_option_and_repeats_after_1000():
    names = dealt(new_game("sega"), 1050)
    assert names[:50] == names[1000:] == "TITIIJILSJOZZJLSJISLZZZJIJJJOLZJSILTLJOIOOTJTOSZZO"
    assert dealt(new_game("sega", 77, pattern="power-on"), 50) == names[:50]
