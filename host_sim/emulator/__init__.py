"""Runs the game on real MicroPython or CircuitPython firmware, on an emulated Raspberry Pi Pico."""
