"""What differs between CPython, MicroPython and CircuitPython, and how modules are loaded on demand."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# Once this has a first item, whatever it is, borrowed modules stay loaded and are listed after it. See ui/memory.py.
lent: "list[str]" = []
# A board's table of names doubles when it is full, and must be in one piece, which a heap in use may not have.
# So the firmware keeps a block here for it, and works in that block meanwhile.
spare: "list[bytearray]" = []
_TO_COMPILE = 40_000  # bytes, for the largest module


def const(value: int) -> int:
    """The boards' compilers fold `NAME = const(...)` by its spelling; only CPython ever calls this."""
    return value


def tidy() -> None:
    """Where a board compiles source, collect before each large job.

    What stays is then packed low in the heap. Left alone it is strewn all over, until no large gap is left.
    """
    if lent and sys.implementation.name != "cpython" and __file__.endswith(".py"):
        gc.collect()
        if gc.mem_free() < _TO_COMPILE:  # type: ignore[attr-defined]
            give_back()


def load(name: str) -> "ModuleType":
    """Import a module by its dotted name."""
    if name not in sys.modules:
        tidy()
        try:
            __import__(name)
        except MemoryError:
            forget(name)  # older versions keep what they had loaded of it
            spare.clear()
            give_back()
            hasattr(sys, name + "?")  # a new name, so that the table of names takes the spare room before all else
            __import__(name)
    return sys.modules[name]


def forget(name: str) -> None:
    """Let a module's memory go as soon as nothing uses it."""
    if sys.modules.pop(name, None):
        package, child = name.rsplit(".", 1)
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)


def borrow(name: str) -> "ModuleType":
    """Import a module that stays in memory only while the caller keeps something from it."""
    module = load(name)
    if lent:
        if name not in lent:
            lent.append(name)
    # A PC has the room, and would read the file again each time.
    elif sys.implementation.name != "cpython":
        forget(name)
    return module


def give_back() -> None:
    """Forget every module that was lent."""
    while len(lent) > 1:
        forget(lent.pop())
    gc.collect()


def load_kernels(name: str) -> "ModuleType":
    """Import `NAME_viper` where it runs, else its twin `NAME_plain`. Each names itself in `KIND`."""
    if sys.implementation.name != "cpython":
        try:
            return load(name + "_viper")
        # Absent; source without a native compiler; built for another chip; or refused by an older viper.
        except (ImportError, SyntaxError, ValueError, TypeError, NotImplementedError):
            forget(name + "_viper")
    return load(name + "_plain")
