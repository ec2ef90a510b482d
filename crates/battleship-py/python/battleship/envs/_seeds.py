"""From the seeds and generators of Gymnasium to the 64-bit seeds of the engine."""

import hashlib
import operator
from typing import Any, SupportsIndex

import gymnasium
from gymnasium.vector import VectorEnv

# What Gymnasium gives as `np_random_seed` once the user has assigned `np_random`.
ASSIGNED = -1


def engine_seed(seed: SupportsIndex | None) -> int | None:
    """A seed below 2**64 stays as it is, and a larger one is hashed."""
    if seed is None:
        return None
    number = operator.index(seed)
    if number < 0:
        raise ValueError(f"a seed is a whole number from 0, not {number}")
    if number < 2**64:
        return number
    return int.from_bytes(hashlib.blake2b(hex(number).encode(), digest_size=8).digest(), "little")


def seed_from_generator(
    env: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any], is_seeded: bool
) -> int | None:
    """The seed for a reset that was given none, or `None` to go on with the last seed's episodes."""
    if env._np_random_seed == ASSIGNED:
        return int(env.np_random.integers(2**63))
    # Gymnasium takes this one from the system, and `reset(seed=env.np_random_seed)` repeats it.
    return None if is_seeded else env.np_random_seed
