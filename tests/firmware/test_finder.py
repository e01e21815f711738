"""The file system that speeds up imports, on real MicroPython."""

PROGRAM = """
import json, os, sys
sys.path[:2] = [sys.argv[1] + "/lib", sys.argv[1]]
from firmware.finder import Finder
import stackwell
mounted = os.listdir("/")
finder = Finder()
import stackwell.rules.sega, stackwell.extra
try:
    import stackwell.absent
except ImportError:
    pass
else:
    sys.exit(1)
files = [stackwell.rules.sega.__file__, stackwell.extra.__file__]
finder.close()
import stackwell.rules.brick
print(json.dumps([files, stackwell.rules.brick.__file__, os.listdir("/") == mounted]))
"""


def test_it_finds_bytecode_and_source_and_leaves_no_trace(viper_rig, flashed, tmp_path):
    folder = flashed(viper_rig, "pico_lcd13")
    (folder / "lib" / "stackwell" / "extra.py").write_text("x = 1\n")
    (tmp_path / "program.py").write_text(PROGRAM)
    [(through, after, unmounted)] = viper_rig.json_lines(tmp_path / "program.py", folder)
    package = "/~/s" if viper_rig.name != "1.19.1" else f"{folder}/lib/stackwell"
    assert through == [package + "/rules/sega.mpy", package + "/extra.py"]
    assert after == f"{folder}/lib/stackwell/rules/brick.mpy" and unmounted


INTERRUPTED = """
import builtins, json, sys
sys.path[:2] = [sys.argv[1] + "/lib", sys.argv[1]]
from firmware import finder
found = finder.Finder()

def open_or_fail(*args):
    if errors:
        raise errors.pop()
    return builtins.open(*args)

finder.open = open_or_fail
seen = []
for error, name in ((KeyboardInterrupt, "stackwell.drills"), (MemoryError, "stackwell.saves")):
    errors = [error]
    try:
        __import__(name)
        seen.append("lost")
    except BaseException as raised:
        seen.append(type(raised).__name__)
    sys.modules.pop(name, None)
    seen.append(__import__(name, None, None, True).__file__)
found.close()
print(json.dumps(seen))
"""


def test_ctrl_c_or_a_full_heap_during_a_search_is_not_taken_for_a_missing_file(micropython, flashed, tmp_path):
    (tmp_path / "program.py").write_text(INTERRUPTED)
    [seen] = micropython.json_lines(tmp_path / "program.py", flashed(micropython, "pico_lcd13"))
    assert seen == ["KeyboardInterrupt", "/~/s/drills.mpy", "MemoryError", "/~/s/saves/__init__.mpy"]
