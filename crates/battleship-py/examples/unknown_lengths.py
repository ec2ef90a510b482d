"""The most informative shot on a partly revealed board, whose three ships have 2 to 4 tiles each."""

from contextlib import suppress
from itertools import product

import numpy as np
from battleship import Position, Rules

GRID = ["..o...", ".xx...", "......", "..o...", "......", "......"]

ship_tiles, layouts = np.zeros((6, 6)), 0
for fleet in product([2, 3, 4], repeat=3):
    with suppress(ValueError):  # No layout of this fleet fits the grid.
        position = Position(Rules("classic", fleet=fleet, tells="hits"), GRID)
        count = position.layout_count() or 0
        ship_tiles, layouts = ship_tiles + count * position.odds(), layouts + count
# The fleet is unknown, so the chances are mixed first. The information is the entropy of the mix.
hit = (ship_tiles / layouts).clip(1e-12, 1 - 1e-12)
bits = -hit * np.log2(hit) - (1 - hit) * np.log2(1 - hit)
print(f"Fire at {divmod(int(bits.argmax()), 6)}, which tells {bits.max():.3f} bits.")
