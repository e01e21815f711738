"""High scores: one record for each rule set and mode."""

from struct import pack, unpack_from

from stackwell.compat import TYPE_CHECKING, const
from stackwell.saves import DAMAGED

if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.saves.saves import Saves

PLACES = const(5)
_ENTRY = "<3sI"  # initials, then the score or the frames
_ENTRY_SIZE = const(7)
_HIGHEST = const(0x3FFFFFFF)
_FREE_OPTIONS = ("mode", "level", "initials", "well")  # the well is judged by its size, not its name
_ATARI_INITIALS = ("STA", "CKW", "ELL")


def _key(rules: str, mode: "str | None") -> str:
    return rules + "/" + (mode or "")


def _printable(initials: bytes) -> bool:
    return len(initials) == 3 and min(initials) >= ord(" ") and max(initials) <= ord("~")


class Scores:
    def __init__(self, saves: "Saves") -> None:
        self.saves = saves

    def timed(self, mode: "str | None") -> bool:
        """Whether the mode's table holds frames, fewest first, in place of scores."""
        return mode in ("sprint", "dig")

    def table_for(self, game: "Game") -> "tuple[str, str] | None":
        """The rule set and mode ("" where there are none), or None if the game belongs in no table."""
        well = game.well
        if (well.width, well.height, well.depth - well.height) != game.WELL + (game.HIDDEN_ROWS,):
            return None
        mode = ""
        for name, values in game.OPTIONS:
            value = game.options.get(name, values[0])
            if name == "mode":
                mode = str(value)
            if name not in _FREE_OPTIONS and value != values[0]:
                return None
        return game.rules, mode

    def table(self, rules: str, mode: "str | None" = "") -> "list[tuple[str, int]]":
        """Up to five of (initials, score or frames), best first."""
        data = self.saves.load(_key(rules, mode)) or b""
        entries = []
        for place in range(min(PLACES, len(data) // _ENTRY_SIZE)):
            initials, value = unpack_from(_ENTRY, data, place * _ENTRY_SIZE)
            if _printable(initials) and value <= _HIGHEST:
                entries.append((initials.decode(), value))
        if len(entries) * _ENTRY_SIZE != len(data):
            self.saves.problem = DAMAGED
        return entries

    def place(self, game: "Game") -> "int | None":
        """The place that the game would take, 0 for the best, or None. Of two equals the earlier stays ahead."""
        table = self.table_for(game)
        if not table:
            return None
        timed = self.timed(table[1])
        if not (game.won if timed else game.score):
            return None
        place = 0
        for _, value in self.table(*table):
            if value <= game.frame if timed else value >= game.score:
                place += 1
        return place if place < PLACES else None

    def add(self, game: "Game", initials: str) -> "int | None":
        """Enter the game under three ASCII characters, if it earns a place; returns that place."""
        if not _printable(initials.encode()):
            raise ValueError("initials are three ASCII characters")
        table = self.table_for(game)
        place = self.place(game)
        if table and place is not None:
            entries = self.table(*table)
            entries.insert(place, (initials, game.frame if self.timed(table[1]) else game.score))
            data = b"".join([pack(_ENTRY, name.encode(), value) for name, value in entries[:PLACES]])
            self.saves.save(_key(*table), data)
        return place

    def atari_initials(self) -> "list[str]":
        """The `initials` option: the top three, with the default for any that is missing or not all letters."""
        found = list(_ATARI_INITIALS)
        for place, entry in enumerate(self.table("atari")[: len(found)]):
            if entry[0].isalpha():
                found[place] = entry[0]
        return found
