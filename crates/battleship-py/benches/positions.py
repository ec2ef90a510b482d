"""Information maps of the 27 fleets of three ships of 2 to 4 tiles on an empty 6x6 board.

The engine is timed beside a plain NumPy enumerator, and their results are compared.
"""

import time
from collections.abc import Callable
from itertools import product

import numpy as np
from battleship import Position, Rules
from numpy.typing import NDArray

SIDE = 6
Map = NDArray[np.float64]


def engine(fleet: tuple[int, ...]) -> Map:
    return Position(Rules("classic", size=SIDE, fleet=fleet, tells="hits")).information()


def places(length: int) -> Map:
    """A row of 0 and 1 for each place of a ship."""
    across = np.zeros((SIDE, SIDE - length + 1, SIDE, SIDE))
    for row, column in np.ndindex(SIDE, SIDE - length + 1):
        across[row, column, row, column : column + length] = 1
    return np.concatenate([across, across.swapaxes(2, 3)]).reshape(-1, SIDE * SIDE)


PLACES = {length: places(length) for length in (2, 3, 4)}


def enumerator(fleet: tuple[int, ...]) -> Map:
    a, b, c = (PLACES[length] for length in fleet)
    fits = (a @ b.T == 0)[:, :, None] & (a @ c.T == 0)[:, None, :] & (b @ c.T == 0)[None, :, :]
    hit = (fits.sum((1, 2)) @ a + fits.sum((0, 2)) @ b + fits.sum((0, 1)) @ c) / fits.sum()
    bits: Map = -hit * np.log2(hit) - (1 - hit) * np.log2(1 - hit)
    return bits.reshape(SIDE, SIDE)


def timed(work: Callable[[tuple[int, ...]], Map]) -> list[Map]:
    times = []
    for _ in range(9):
        start = time.perf_counter()
        maps = [work(fleet) for fleet in product(PLACES, repeat=3)]
        times.append(time.perf_counter() - start)
    print(f"{work.__name__:10} {1000 * np.median(times):.1f} ms")
    return maps


np.testing.assert_allclose(timed(engine), timed(enumerator))
