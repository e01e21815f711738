"""Which values make up a game in progress, and the tags that name them in a snapshot."""

from binascii import crc32

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from stackwell.engine.game import Game

FORMAT = const(1)


def fields(game: "Game") -> "dict[int, tuple[Any, str]]":
    """Each saved field's owner and name, by the tag of its path, such as "piece.x"."""
    found: dict[int, tuple[Any, str]] = {}
    waiting: list[tuple[Any, Any, str]] = [(game, type(game), "")]
    while waiting:
        owner, kind, path = waiting.pop()
        for base in kind.__bases__:
            if hasattr(base, "SAVED"):
                waiting.append((owner, base, path))
        for name in kind.SAVED:
            value = getattr(owner, name)
            if hasattr(value, "SAVED"):
                waiting.append((value, type(value), path + name + "."))
            else:
                tag = crc32((path + name).encode()) & 0xFFFF
                if found.setdefault(tag, (owner, name)) != (owner, name):
                    raise TypeError("rename " + path + name + ": another saved field has its tag")
    return found
