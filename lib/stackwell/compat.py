"""What differs between CPython, MicroPython and CircuitPython, and how modules are loaded on demand."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

lent: "list[str]" = []  # once it is not empty, borrowed modules stay loaded and are listed here; see ui/memory.py


def const(value: int) -> int:
    """The boards' compilers fold `NAME = const(...)` by its spelling; only CPython ever calls this."""
    return value


def load(name: str) -> "ModuleType":
    """Import a module by its dotted name."""
    if name not in sys.modules:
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


def load_kernels(name: str) -> "ModuleType":
    """Import `NAME_viper` where it runs, else its twin `NAME_plain`. Each names itself in `KIND`."""
    if sys.implementation.name != "cpython":
        try:
            return load(name + "_viper")
        # Absent; source without a native compiler; built for another chip; or refused by an older viper.
        except (ImportError, SyntaxError, ValueError, TypeError, NotImplementedError):
            forget(name + "_viper")
    return load(name + "_plain")
