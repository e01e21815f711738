"""One file of plain data for each board; docs/boards.md explains the fields."""
