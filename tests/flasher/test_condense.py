"""What the flasher does to the source on its way to a board."""

import ast
import json
import subprocess
import sys
import textwrap

from host_sim import boards, paths
from host_sim.flasher import payload
from host_sim.flasher.condense import condense
from tests.flasher.conftest import fill

COLOURS = """
from stackwell.compat import const
RED = const(3)
BLUE = const(-4)
GREEN = const(5)
"""


def condensed(text, **others):
    return condense({"m": textwrap.dedent(text), **others})


def run(text):
    names = {}
    exec(text, names)
    return names


def test_constants_become_values_and_only_those_read_as_attributes_stay():
    found = condensed(
        """
        from colours import (
            BLUE,
            RED,
        )
        answer = (RED - BLUE, BLUE**2)
        def green(colours):
            return colours.GREEN
        """,
        colours=COLOURS,
    )
    assert "import" not in found["m"] and run(found["m"])["answer"] == (7, 16)
    assert found["colours"].split() == ["GREEN", "=", "5"]


def test_a_name_that_is_also_a_classs_own_is_not_replaced():
    found = condensed("from colours import RED\nclass C:\n    RED = 9\n    both = RED\nouter = RED\n", colours=COLOURS)
    names = run(found["m"])
    assert (names["C"].both, names["outer"]) == (9, 3)


def test_locals_are_renamed_but_keywords_closures_and_attributes_still_work():
    source = '''
        """A docstring."""
        _TABLE: "list[int]" = [1, 2]
        scale = 10
        def _helper(first: int, *, factor: int = 2) -> "int":
            """Another."""
            total: int = first
            def add(more):
                nonlocal total
                total += more * factor
            for step in _TABLE:
                add(step)
            class Inner:
                size = total
            return Inner.size * scale + sum([scale for scale in (1, 2)])
        answer = _helper(1, factor=3)
        '''
    text = condensed(source)["m"]
    assert run(text)["answer"] == (1 + 3 + 6) * 10 + 3
    for gone in ("docstring", "Another", "first", "step", "_TABLE", "_helper", "int"):
        assert gone not in text


def test_viper_keeps_its_annotations():
    text = condense({"k_viper": "def f(rows: ptr32, x: int) -> int:\n    return rows[x]\n"})["k_viper"]
    assert text == "def f(A: ptr32, B: int) -> int:\n    return A[B]\n"


def test_every_statement_that_does_something_stays_on_its_line():
    def lines(text):
        kinds = (ast.Return, ast.For, ast.While, ast.Raise, ast.AugAssign, ast.With)
        return sorted(node.lineno for node in ast.walk(ast.parse(text)) if isinstance(node, kinds))

    built = payload.build(boards.load("pybadge"), "circuitpython")
    sources = payload.modules(paths.STACKWELL, "/lib/stackwell")
    checked = [path for path in sources if path in built]
    assert len(checked) > 80
    for path in checked:
        assert lines(built[path].decode()) == lines(sources[path].read_text()), path


def test_the_public_api_is_whole_in_condensed_source(tmp_path):
    built = payload.build(boards.load("pybadge"), "circuitpython")
    fill(tmp_path, {path.lstrip("/"): content for path, content in built.items()})
    program = """
        import json, stackwell
        from stackwell import CCW, CW, DOWN, HARD, HOLD, LEFT, RIGHT, events, scenario
        game = stackwell.new_game(rules="guideline", seed=1, level=5)
        locked = bool(game.step(buttons=HARD) & events.LOCKED)
        report = scenario.play(spec={"queue": "O", "inputs": "hard"})
        print(json.dumps([LEFT, RIGHT, DOWN, HARD, CW, CCW, HOLD, locked, game.level, report["score"]]))
        """
    command = [sys.executable, "-S", "-c", textwrap.dedent(program)]
    done = subprocess.run(command, cwd=tmp_path / "lib", capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == [1, 2, 4, 8, 16, 32, 64, True, 5, 38]
