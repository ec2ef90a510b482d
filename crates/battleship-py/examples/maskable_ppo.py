"""Trains MaskablePPO on a small board, and sets it beside the levels. It needs sb3-contrib."""

import sys

import battleship
import torch
from sb3_contrib import MaskablePPO

RULES = battleship.Rules("classic", size=5, fleet=[3, 2])
STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 300_000

torch.set_num_threads(1)
envs = battleship.envs.sb3_vector(32, RULES)
model = MaskablePPO(
    "MlpPolicy", envs, n_steps=64, batch_size=512, n_epochs=4, learning_rate=2e-3, gamma=0.9, seed=1
)
model.learn(STEPS)


def trained(view: battleship.View) -> tuple[int, int]:
    action, _ = model.predict(view.planes(), action_masks=view.legal().ravel(), deterministic=True)
    return divmod(int(action), RULES.size[1])


for bot in ["easy", trained, "hard", "expert"]:
    result = battleship.simulate(bot, RULES, games=2000, seed=2)
    name = bot if isinstance(bot, str) else "MaskablePPO"
    print(f"{name:12}{result['mean_shots']:6.2f} ± {result['std_error']:.2f} shots")
