"""Battleship rules, exact odds, bots and training environments, on an engine in Rust.

>>> game = Game("classic", seed=7)
>>> game.fire("A1").outcome
'miss'
>>> game.view("second").layout_count()
30093975536

A tile is `(row, column)` from 0, or text such as "B7". A player is "first" or "second". Wherever
`Rules` are taken, so is the name of a set. `battleship.envs` needs Gymnasium.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._core import VERSION, Assistant, Bot, Game, Layout, Position, Rules, View
from ._simulate import simulate
from ._values import AssistantError, Fault, LayoutError, Ship, Shot

if TYPE_CHECKING:
    from . import envs as envs
else:

    def __getattr__(name: str) -> ModuleType:
        if name == "envs":
            return importlib.import_module(".envs", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__version__ = VERSION
__all__ = [
    "Assistant",
    "AssistantError",
    "Bot",
    "Fault",
    "Game",
    "Layout",
    "LayoutError",
    "Position",
    "Rules",
    "Ship",
    "Shot",
    "View",
    "simulate",
]
