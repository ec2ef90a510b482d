"""Many games between bots."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from os import PathLike
from typing import Any, Literal, SupportsIndex

from ._core import Layout, Rules, Simulation, View

AnyTile = tuple[SupportsIndex, SupportsIndex] | str
Level = Literal["easy", "normal", "hard", "expert", "master"]
AnyBot = Level | Callable[[View], AnyTile | Sequence[AnyTile]]


def simulate(
    bot: AnyBot,
    rules: Rules | str,
    *,
    games: int | None = None,
    seed: int | None = None,
    against: AnyBot | None = None,
    compare: AnyBot | None = None,
    alternate: bool = False,
    series: int | None = None,
    layouts: Iterable[Layout] | None = None,
    record: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """Plays many games, and returns the fields of `battleship simulate --json`.

    The keywords are that command's flags. A bot is a level, or a function from a `View` to a tile
    or a list of `tiles_due` tiles. Alone, an illegal move raises a `ValueError`; `against` another
    it loses the game.
    """
    sides: list[Any] = [bot, compare if against is None else against]
    simulation = Simulation(
        bot, rules, games, seed, against, compare, alternate, series, layouts, record
    )
    with closing(simulation):
        while question := simulation.next_question():
            side, view = question
            simulation.answer(sides[side](view))
    results: dict[str, Any] = json.loads(simulation.results)
    return results
