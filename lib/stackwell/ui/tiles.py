"""Tile numbers in a sheet of blocks. Tiles 1 to 8 are the well's colours."""

from stackwell.compat import const

BLACK = const(0)
FLASH = const(9)
EMPTY = const(10)  # a cell of the visible well
GHOST = const(11)  # plus the piece's kind
