import json
from collections import Counter

from host_sim.emulator import profile
from host_sim.emulator.profile import Line

# Line 44 is far enough down for the long form of the table, and six arguments need the long signature.
PROGRAM = (
    "import json, uctypes\n\n"
    "def subject(a, b, c, d, e, *, f):\n"
    "    a = b + c\n" + "\n" * 39 + "    b = a\n"
    "    return a\n"
    "code = int.from_bytes(uctypes.bytes_at(id(subject) + 24, 8), 'little')\n"
    "print(json.dumps(list(uctypes.bytes_at(code, 64))))\n"
)
LOAD_LOCAL, STORE_LOCAL, ADD, RETURN = 0xB0, 0xC0, 0xF2, 0x63


def test_lines_are_found_in_real_bytecode(micropython, tmp_path):
    (tmp_path / "subject.py").write_text(PROGRAM)
    ram = bytes(json.loads(micropython.run(tmp_path / "subject.py")))
    code = {line: list(ram[start:end]) for start, end, line in profile.lines_of(ram, 0)}
    assert code.pop(45)[:2] == [LOAD_LOCAL, RETURN]
    assert code == {4: [LOAD_LOCAL + 1, LOAD_LOCAL + 2, ADD, STORE_LOCAL], 44: [LOAD_LOCAL, STORE_LOCAL + 1]}


def test_functions_in_flash_are_passed_over():
    ram = bytes(12) + (0x10001000).to_bytes(4, "little")
    assert profile.stretches(ram, [(0x20000000, "frozen", "f"), (0x10002000, "built_in", "g")]) == []


def test_the_table_adds_up_a_functions_lines():
    times = Counter({Line("well", "fit", 3): 3.0, Line("well", "fit", 4): 3.0, Line("view", "put", 9): 4.0})
    rows = [row.split() for row in profile.table(times, rows=1).splitlines() if "%" in row]
    assert rows == [["6.00", "60.0%", "well", "fit"], ["4.00", "40.0%", "view:9", "put"]]
