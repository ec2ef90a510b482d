"""Steps for each second of processor time, beside popgym and pobax. The manual has the set-up.

Every side fires at the tiles in an order that was shuffled beforehand, and starts again when its
fleet is sunk. Only pobax is never started again, which is in its favour.
"""

import os
import runpy
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import Mock

import battleship
import gymnasium
import numpy as np
from battleship.envs import BattleshipEnv

ENVS = 1024
ROUNDS = 5
ORDERS = np.random.default_rng(1).permuted(np.tile(np.arange(100), (ENVS, 1)), axis=1)


def rate(work: Callable[[], int]) -> float:
    """`work` returns its number of steps."""
    work()
    rates = []
    for _ in range(ROUNDS):
        start = time.process_time()
        rates.append(work() / (time.process_time() - start))
    return statistics.median(rates)


def single(env: Any, orders: list[Any]) -> int:
    steps = 0
    for order in orders:
        env.reset()
        for action in order:
            steps += 1
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                break
    return steps


def vector(envs: Any, actions: Any, steps: int) -> int:
    envs.reset(seed=1)
    for step in range(steps):
        envs.step(actions[step % len(actions)])
    return steps * ENVS


def pobax_rate() -> float:
    import jax
    import pobax

    # Its package imports the needs of all its environments, so this runs the one file alone.
    sys.modules["pobax.envs.wrappers.gymnax"] = Mock(GymnaxWrapper=object)
    module = runpy.run_path(str(Path(pobax.__file__).parent / "envs/jax/battleship.py"))
    env = module["Battleship"](rows=10, cols=10, ship_lengths=(5, 4, 3, 3, 2))
    keys, actions = jax.random.split(jax.random.key(1), ENVS), list(jax.numpy.array(ORDERS.T))
    _, start = jax.vmap(env.reset_env, (0, None))(keys, env.default_params)
    step = jax.jit(jax.vmap(lambda *args: env.step_env(*args, env.default_params)))

    def work() -> int:
        state = start
        for action in actions:
            observations, state, *_ = step(keys, state, action)
            observations.block_until_ready()
        return len(actions) * ENVS

    return rate(work)


def beside_the_peers() -> None:
    from popgym.envs.battleship import Battleship

    def popgym() -> Any:
        return Battleship(board_size=10, ship_sizes=[2, 3, 3, 4, 5])

    pairs, ours, theirs = np.stack(np.divmod(ORDERS, 10), axis=-1), BattleshipEnv(), popgym()
    numbers, tuples = ORDERS.tolist(), [list(map(tuple, order)) for order in pairs.tolist()]
    ours_all = gymnasium.make_vec("Battleship-v0", ENVS)
    theirs_all, by_step = gymnasium.vector.SyncVectorEnv([popgym] * ENVS), ORDERS.T.copy()
    together = rate(lambda: vector(ours_all, by_step, 2000))
    rows = [
        ("popgym", rate(lambda: single(ours, numbers)), rate(lambda: single(theirs, tuples))),
        ("SyncVectorEnv", together, rate(lambda: vector(theirs_all, pairs.swapaxes(0, 1), 110))),
        ("pobax", together, pobax_rate()),
    ]
    for name, own, peer in rows:
        print(f"{name:14} ours {own:12,.0f}  theirs {peer:10,.0f}  ratio {own / peer:.1f}")


def odds_and_samples() -> None:
    """All that is not counting takes as long with the odds as without, but for wider numbers."""
    seconds = {}
    for odds in (False, True):
        envs = gymnasium.make_vec("Battleship-v0", ENVS, odds=odds)
        wall, start = time.perf_counter(), time.process_time()
        vector(envs, ORDERS.T, 100)
        seconds[odds] = time.process_time() - start
    cores = seconds[True] / (time.perf_counter() - wall)
    print(f"odds=True: {100 * ENVS / seconds[True]:,.0f} steps a second, on {cores:.1f} cores")
    print(f"  the rest, as four times odds=False: {4 * seconds[False] / seconds[True]:.2%}")
    view = battleship.Game("classic", seed=1).view()
    print(f"view.sample(10_000): {1e3 / rate(lambda: len(view.sample(10_000)) // 10_000):.2f} ms")


if __name__ == "__main__":
    odds_and_samples()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    beside_the_peers()
