"""Plain values and exceptions. Pickles name this module, so it keeps its name."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Player = Literal["first", "second"]
Answer = Literal["miss", "hit", "sunk"]
Tile = tuple[int, int]


class Ship(NamedTuple):
    """One ship of a fleet."""

    name: str
    length: int


class Shot(NamedTuple):
    """A tile with its answer. `ship` is the number of the ship, if the answer named one."""

    player: Player
    tile: Tile
    outcome: Answer
    ship: int | None
    points: int


class Fault(NamedTuple):
    """One thing that is wrong with a layout. `line` counts from 1, and `text` is that line."""

    line: int | None
    cause: str
    text: str | None


class LayoutError(ValueError):
    """A layout was not read. It has its first 20 `faults`, and the number of those `omitted`."""

    def __init__(self, message: str, faults: Sequence[Fault] = (), omitted: int = 0) -> None:
        super().__init__(message)
        self.faults = list(faults)
        self.omitted = omitted


class AssistantError(ValueError):
    """The assistant did not take a line.

    After a contradiction, `suspects` has each earlier tile that could be the slip, with what its
    answer would then be. If the line needs a ship's name, `readings` has those that it could have.
    """

    def __init__(
        self,
        message: str,
        suspects: Sequence[tuple[Tile, Answer]] = (),
        readings: Sequence[str] = (),
    ) -> None:
        super().__init__(message)
        self.suspects = list(suspects)
        self.readings = list(readings)
