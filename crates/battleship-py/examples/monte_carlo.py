"""A Monte Carlo bot: it fires at the tile that most of 500 possible layouts have a ship on."""

import battleship
import numpy as np


def monte_carlo(view: battleship.View) -> tuple[int, int]:
    layouts = view.sample(500, seed=len(view.history))
    ships = np.where(view.legal(), (layouts > 0).sum(axis=0), -1)
    row, column = np.unravel_index(ships.argmax(), ships.shape)
    return int(row), int(column)


if __name__ == "__main__":
    result = battleship.simulate(monte_carlo, "classic", games=100, seed=1, compare="hard")
    print(f"Monte Carlo: {result['mean_shots']:.1f} ± {result['std_error']:.1f} shots")
    print(f"hard: {result['compare_mean_shots']:.1f} ± {result['compare_std_error']:.1f} shots")
