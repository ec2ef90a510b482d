"""One shooter and a hidden fleet, for Gymnasium."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._core import Episodes, Layout, Rules, View
from ._drawing import METADATA, checked_mode, draw, planes_space

Array = NDArray[Any]
Info = dict[str, Any]


class BattleshipEnv(gymnasium.Env[Array, SupportsIndex]):
    """Sink a fleet in the fewest shots. An action is `row * columns + column`, and costs 1.

    `rules` and `options` are as for `Rules`. The fleets are uniform, `hidden_by` a level, or the
    `layouts` in turn. With `odds`, the last plane has each tile's exact chance.
    """

    metadata = METADATA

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
        _, rows, columns = self._episodes.shape
        self.observation_space = planes_space(self._episodes.shape, odds)
        self.action_space = gymnasium.spaces.Discrete(rows * columns)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        observation = self._episodes.reset([seed], [True])
        super().reset(seed=None if seed is None else int(seed))
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": self._episodes.masks()}

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        observation, terminated, truncated = self._episodes.step(action)
        if self.render_mode == "human":
            self.render()
        return observation, -1.0, terminated, truncated, {"action_mask": self._episodes.masks()}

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
    """`num_envs` of `BattleshipEnv`, stepped in one call. It gives exactly their episodes."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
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
        self._episodes = Episodes(self.rules, num_envs, odds, hidden_by, layouts)
        _, rows, columns = self._episodes.shape
        self.num_envs = int(num_envs)
        self.single_observation_space = planes_space(self._episodes.shape, odds)
        self.single_action_space = gymnasium.spaces.Discrete(rows * columns)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        if seed is not None and len(seed) != self.num_envs:
            raise ValueError(f"expected one seed, or {self.num_envs}")
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        seeds = [None] * self.num_envs if seed is None else list(seed)
        return self._episodes.reset(seeds, chosen.tolist()), self._info()

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"expected actions of shape ({self.num_envs},), not {numbers.shape}")
        return *self._episodes.step_all(numbers), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, whether each action is an unshot tile."""
        return self._episodes.masks().view(np.bool_)

    def render(self) -> Any:
        return tuple(draw([view], self.render_mode) for view in self._episodes.views())

    def _info(self) -> Info:
        is_there = np.ones(self.num_envs, np.bool_)
        return {"action_mask": self._episodes.masks(), "_action_mask": is_there}
