"""Sega's shapes, which Arika kept: flat side up at spawn, and resting on the bottom of the box."""

from stackwell.engine.shapes import Shapes

SHAPES = Shapes("""
    ..../####/..../....  ..#./..#./..#./..#.
    .../###/..#  .#./.#./##.  .../#../###  .##/.#./.#.
    .../###/#..  ##./.#./.#.  .../..#/###  .#./.#./.##
    ..../.##./.##.
    .../.##/##.  #../##./.#.
    .../###/.#.  .#./##./.#.  .../.#./###  .#./.##/.#.
    .../##./.##  ..#/.##/.#.
""")
HUES = "rboypcg"
