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
    from ._sb3 import SB3Vector

__all__ = ["BattleshipEnv", "BattleshipVectorEnv", "duel", "sb3_vector"]

gymnasium.register(
    "Battleship-v0",
    entry_point="battleship.envs:BattleshipEnv",
    vector_entry_point="battleship.envs:BattleshipVectorEnv",
)


def duel(rules: Any = "classic", **options: Any) -> "Duel":
    """A game for two, as a PettingZoo AEC environment.

    It takes the arguments of `BattleshipEnv`. The agents are "first" and "second". With
    `mask_in_observation`, an observation is `{"observation": planes, "action_mask": mask}`, which
    is where Tianshou and RLlib look for a mask.
    """
    from ._duel import Duel

    return Duel(rules, **options)


def sb3_vector(num_envs: int = 1, rules: Any = "classic", **options: Any) -> "SB3Vector":
    """A `VecEnv` for Stable-Baselines3 that is stepped in Rust, with the masks of MaskablePPO.

    It takes the arguments of `BattleshipEnv`, and `max_episode_steps`.
    """
    from ._sb3 import SB3Vector

    return SB3Vector(num_envs, rules, **options)
