"""Puts the game on a board through mpremote, and takes it off again."""
