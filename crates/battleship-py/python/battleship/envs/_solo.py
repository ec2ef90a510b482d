"""One shooter and a hidden fleet, for Gymnasium. Pickles name this module, so it keeps its name."""

import operator
import sys
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._core import Episodes, Layout, Rules, View
from ._drawing import METADATA, checked_mode, draw, planes_space
from ._seeds import engine_seed, seed_from_generator

Array = NDArray[Any]
Info = dict[str, Any]


class BattleshipEnv(gymnasium.Env[Array, SupportsIndex]):
    """Sink a fleet in the fewest shots. An action is `row * columns + column`, and costs 1.

    `rules` and `options` are as for `Rules`. The fleets are uniform, `hidden_by` a level, or the
    `layouts` in turn. With `odds`, the last plane has each tile's chance of a ship, and
    `info["margin"]` tells how far it may be off: 0 where it is exact.
    """

    metadata = METADATA
    # A pickle of version 0.2 lacks this.
    _is_seeded = True

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        odds: bool = False,
        hidden_by: str | None = None,
        layouts: Iterable[Layout] | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.rules = Rules(rules, **options)
        self.render_mode = checked_mode(render_mode)
        self._episodes = Episodes(self.rules, None, odds, hidden_by, layouts)
        self._is_seeded = False
        _, rows, columns = self._episodes.shape
        self.observation_space = planes_space(self._episodes.shape, odds)
        self.action_space = gymnasium.spaces.Discrete(rows * columns)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        start = seed_from_generator(self, self._is_seeded) if seed is None else seed
        observation = self._episodes.reset([engine_seed(start)], [True])
        super().reset(seed=None if seed is None else int(seed))
        self._is_seeded = True
        if self.render_mode == "human":
            self.render()
        return observation, self._episodes.info()

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        observation, terminated, truncated, info = self._episodes.step(action)
        if self.render_mode == "human":
            self.render()
        return observation, -1.0, terminated, truncated, info

    def __repr__(self) -> str:
        return f"<BattleshipEnv of {self.rules!r}>"

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is an unshot tile."""
        return self._episodes.masks().view(np.bool_)

    def view(self) -> View:
        """What the shooter knows, for a `Bot` or for samples."""
        return self._episodes.views()[0]

    def render(self) -> Any:
        return draw([self.view()], self.render_mode)


class BattleshipVectorEnv(VectorEnv[Array, Array, Array]):
    """`num_envs` of `BattleshipEnv`, stepped in one call.

    It gives the episodes that they would give in a `SyncVectorEnv`, except that its environments
    share the `layouts`: each episode that starts takes the next one.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}
    # A pickle of version 0.2 lacks these.
    autoreset_mode = AutoresetMode.NEXT_STEP
    _max_episode_steps: int | None = None
    _is_seeded = True

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str = "classic",
        *,
        odds: bool = False,
        hidden_by: str | None = None,
        layouts: Iterable[Layout] | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.rules = Rules(rules, **options)
        self.render_mode = checked_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        # `gymnasium.make` takes -1 for no limit.
        if max_episode_steps is not None and max_episode_steps != -1:
            self._max_episode_steps = min(operator.index(max_episode_steps), sys.maxsize)
            if max_episode_steps < 1:
                raise ValueError(f"max_episode_steps is at least 1, not {max_episode_steps}")
        self._episodes = Episodes(self.rules, num_envs, odds, hidden_by, layouts)
        self._is_seeded = False
        _, rows, columns = self._episodes.shape
        self.num_envs = int(num_envs)
        self.single_observation_space = planes_space(self._episodes.shape, odds)
        self.single_action_space = gymnasium.spaces.Discrete(rows * columns)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"expected a reset_mask of {self.num_envs} booleans")
        if not self._is_seeded and not chosen.all():
            raise gymnasium.error.ResetNeeded("the first reset must start every environment")
        if isinstance(seed, int | np.integer):
            seeds: list[int | None] = [int(seed) + index for index in range(self.num_envs)]
        else:
            seeds = [None] * self.num_envs if seed is None else list(seed)
        if len(seeds) != self.num_envs:
            raise ValueError(f"expected one seed, or {self.num_envs}")
        if None in seeds and (start := seed_from_generator(self, self._is_seeded)) is not None:
            seeds = [start + index if it is None else it for index, it in enumerate(seeds)]
        observations = self._episodes.reset([engine_seed(it) for it in seeds], chosen.tolist())
        super().reset(seed=int(seed) if isinstance(seed, int | np.integer) else None)
        self._is_seeded = True
        if self.render_mode == "human":
            self.render()
        return observations, batch_info(self._episodes, np.ones(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"expected actions of shape ({self.num_envs},), not {numbers.shape}")
        # The copy is aligned, which a field of a record array may not be.
        numbers = numbers.astype(np.int64, casting="same_kind")
        if not self._is_seeded:
            raise gymnasium.error.ResetNeeded("call reset before the first step")
        observations, rewards, terminated, truncated, replaced = self._episodes.step_all(
            numbers, self.autoreset_mode.value, self._max_episode_steps
        )
        info = batch_info(self._episodes, np.ones(self.num_envs, np.bool_))
        if replaced is not None:
            info |= final_info(replaced, terminated | truncated)
        if self.render_mode == "human":
            self.render()
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, whether each action is an unshot tile."""
        return self._episodes.masks().view(np.bool_)

    def render(self) -> Any:
        return tuple(draw([view], self.render_mode) for view in self._episodes.views())


def batch_info(episodes: Episodes, is_there: NDArray[np.bool_]) -> Info:
    """The `info` of a vector, where the `episodes` are those of the environments `is_there`."""
    info: Info = {}
    for key, values in [("action_mask", episodes.masks()), ("margin", episodes.margins())]:
        if values is None:
            continue
        info[key], info[f"_{key}"] = values, is_there.copy()
        if len(values) < len(is_there):
            info[key] = np.zeros((len(is_there), *values.shape[1:]), values.dtype)
            info[key][is_there] = values
    return info


def final_info(replaced: Episodes, has_ended: NDArray[np.bool_]) -> Info:
    """What `info` tells of the episodes that ended and were started again in one step."""
    observations = np.full(len(has_ended), None, object)
    for index, observation in zip(np.flatnonzero(has_ended), replaced.observations(), strict=True):
        observations[index] = observation
    return {
        "final_obs": observations,
        "_final_obs": has_ended,
        "final_info": batch_info(replaced, has_ended),
        "_final_info": has_ended.copy(),
    }
