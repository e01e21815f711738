from host_sim.emulator import tour
from stackwell import scenario


def test_the_player_takes_a_four_line_clear():
    rows = ["#########."] * 4
    inputs = " wait ".join([*tour.best_moves(rows, "I", 10), "hard"])
    assert scenario.play({"board": rows, "queue": "I", "inputs": inputs})["lines"] == 4


def test_a_covered_hole_is_worse_than_a_bump():
    covered = ["##........", ".#........"]
    bumpy = ["#.........", "##........"]
    assert tour.badness(covered, 0) > tour.badness(bumpy, 0)
