"""The vector environment as Stable-Baselines3 wants it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from .._core import Rules
from ._solo import Array, BattleshipVectorEnv, Info

Indices = int | Iterable[int] | None


class SB3Vector(VecEnv):  # type: ignore[misc]
    """A `BattleshipVectorEnv` as a `VecEnv`. Wrap it in `VecMonitor` to log episodes' lengths."""

    def __init__(self, num_envs: int, rules: Rules | str, **options: Any) -> None:
        self._envs = BattleshipVectorEnv(
            num_envs, rules, autoreset_mode=AutoresetMode.SAME_STEP, **options
        )
        spaces = self._envs.single_observation_space, self._envs.single_action_space
        super().__init__(self._envs.num_envs, *spaces)
        self.metadata = self._envs.metadata

    def reset(self) -> Array:
        observations, info = self._envs.reset(seed=self._seeds)
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = self._infos(info)
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        infos, has_ended = self._infos(info), terminated | truncated
        for index in np.flatnonzero(has_ended):
            self.reset_infos[index] = infos[index]
            infos[index] = {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": bool(truncated[index] and not terminated[index]),
            }
            if "margin" in info:
                infos[index]["margin"] = float(info["final_info"]["margin"][index])
        return observations, rewards.astype(np.float32), has_ended, infos

    def env_method(
        self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"expected the method action_masks or render, not {method_name}")
        results = getattr(self._envs, method_name)(*args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        if attr_name in ("observation_space", "action_space"):
            attr_name = f"single_{attr_name}"
        return [getattr(self._envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        if indices is not None:
            raise ValueError("these environments share their attributes, so give no indices")
        setattr(self._envs, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        return list(self._envs.render())

    def close(self) -> None:
        self._envs.close()

    def _infos(self, info: Info) -> list[Info]:
        if "margin" in info:
            return [{"margin": margin} for margin in info["margin"].tolist()]
        return [{} for _ in range(self.num_envs)]
