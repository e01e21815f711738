"""Screens, as layers of tiles. Internal."""
