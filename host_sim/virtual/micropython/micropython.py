"""`micropython`, as far as the firmware uses it. A PC's heap cannot be locked; the MicroPython rigs test that."""

_depth = 0


def heap_lock() -> None:
    global _depth
    _depth += 1


def heap_unlock() -> None:
    global _depth
    if not _depth:
        raise RuntimeError("heap_unlock without heap_lock")
    _depth -= 1
