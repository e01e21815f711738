"""Runs on the emulated board: finds the functions that are in memory, for the profiler."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def functions(*roots: object) -> "list[tuple[int, str, str]]":
    """The address, module and name of each one that a module or a root leads to."""
    found = []
    seen = {}  # it holds each object too, so that no address is used twice
    waiting: list[Any] = [sys.modules, roots]
    while waiting:
        item = waiting.pop()
        if id(item) in seen or isinstance(item, (int, str, bytes, bytearray, memoryview)):
            continue
        seen[id(item)] = item
        if type(item) is type(functions):
            if hasattr(item, "__globals__"):
                found.append((id(item), item.__globals__.get("__name__", ""), item.__name__))
                waiting.append(item.__globals__)
        elif isinstance(item, dict):
            waiting.extend(item.values())
        elif isinstance(item, (list, tuple)):
            waiting.extend(item)
        else:
            waiting.append(type(item))
            waiting.extend(getattr(item, "__bases__", ()))
            waiting.extend(getattr(item, "__dict__", {}).values())
    return found
