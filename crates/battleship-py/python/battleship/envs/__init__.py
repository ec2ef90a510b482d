"""Environments for training. Importing this registers `Battleship-v0` with Gymnasium."""

from typing import TYPE_CHECKING, Any

try:
    import gymnasium
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "battleship.envs needs Gymnasium: pip install gymnasium", name=missing.name
    ) from missing

from ._solo import BattleshipEnv, BattleshipVectorEnv

if TYPE_CHECKING:
    from ._duel import Duel

__all__ = ["BattleshipEnv", "BattleshipVectorEnv", "duel"]

gymnasium.register(
    "Battleship-v0",
    entry_point="battleship.envs:BattleshipEnv",
    vector_entry_point="battleship.envs:BattleshipVectorEnv",
)


def duel(rules: Any = "classic", **options: Any) -> "Duel":
    """A game for two, as a PettingZoo AEC environment.

    It takes `odds`, `render_mode` and any option of `Rules`. The agents are "first" and "second".
    """
    from ._duel import Duel

    return Duel(rules, **options)
