"""Two players, for PettingZoo."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .._core import Game, Layout, Rules
from .._values import Player, Tile
from ._drawing import METADATA, Frame, checked_mode, draw, planes_space

PLAYERS: tuple[Player, Player] = ("first", "second")
# A game is cut off after so many steps for each tile and player.
STEPS_A_TILE = 4


class Duel(AECEnv):  # type: ignore[misc]
    """An action is `row * columns + column`. The winner gets 1 and the loser -1.

    A volley is named a tile a step. A repeated tile costs 1, and the same agent goes again.
    """

    metadata = {**METADATA, "name": "battleship_v0", "is_parallelizable": False}

    def __init__(
        self,
        rules: Rules | str,
        *,
        odds: bool = False,
        layouts: list[Layout] | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.rules = Rules(rules, **options)
        if self.rules.mode == "solo":
            raise ValueError("the solo game has no second player")
        self.render_mode = checked_mode(render_mode)
        self.possible_agents = list(PLAYERS)
        self._has_odds, self._layouts = odds, layouts
        self._seeds = np.random.default_rng()
        self.reset()
        rows, columns = self.rules.size
        shape = self.observe("first").shape
        self.observation_spaces = {agent: planes_space(shape, odds) for agent in PLAYERS}
        self.action_spaces = {agent: spaces.Discrete(rows * columns) for agent in PLAYERS}

    def __repr__(self) -> str:
        return f"<Duel of {self.rules!r}>"

    def observation_space(self, agent: Player) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: Player) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        first_or_next = int(self._seeds.integers(2**63)) if seed is None else seed
        self._game = Game(self.rules, seed=first_or_next, layouts=self._layouts)
        self._seeds = np.random.default_rng(first_or_next)
        self._named: list[Tile] = []
        self._steps = 0
        self.agents = list(PLAYERS)
        self.agent_selection: Player = "first"
        self.rewards = dict.fromkeys(PLAYERS, 0.0)
        self._cumulative_rewards = dict.fromkeys(PLAYERS, 0.0)
        self.terminations = dict.fromkeys(PLAYERS, False)
        self.truncations = dict.fromkeys(PLAYERS, False)
        self.infos = {agent: self._info(agent) for agent in PLAYERS}

    def step(self, action: SupportsIndex | None) -> None:
        agent, (rows, columns) = self.agent_selection, self.rules.size
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= (index := operator.index(action)) < rows * columns:
            raise ValueError(f"an action is from 0 to {rows * columns - 1}, not {action}")
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._steps += 1
        if self.action_masks()[index]:
            self._named.append(divmod(index, columns))
        else:
            self.rewards[agent] = -1.0
        if len(self._named) == self._game.tiles_due:
            self._game.fire(self._named)
            self._named = []
        is_cut_off = self._steps >= STEPS_A_TILE * len(PLAYERS) * rows * columns
        for player in PLAYERS:
            if self._game.winner:
                self.rewards[player] = 1.0 if player == self._game.winner else -1.0
            self.terminations[player] = self._game.is_over
            self.truncations[player] = is_cut_off and not self._game.is_over
            self.infos[player] = self._info(player)
        self.agent_selection = self._game.turn or agent
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: Player) -> NDArray[Any]:
        """The planes of the target, then the named tiles of a volley, then the own fleet if any."""
        view = self._game.view(agent)
        planes: list[NDArray[Any]] = [*view.planes(), self._named_by(agent)]
        if own := view.own_layout:
            theirs = self._game.view("second" if agent == "first" else "first").planes()
            planes += [own.array() > 0, theirs[0] | theirs[1]]
        if self._has_odds:
            planes.append(view.odds())
        return np.array(planes, np.float32 if self._has_odds else np.int8)

    def action_masks(self, agent: Player | None = None) -> NDArray[np.bool_]:
        """Whether each action is an unshot tile, by default for the agent who is due."""
        agent = agent or self.agent_selection
        return (self._game.view(agent).legal() & ~self._named_by(agent)).ravel()

    def render(self) -> Frame | None:
        shooters = PLAYERS if self.rules.mode == "classic" else PLAYERS[:1]
        return draw([self._game.view(player) for player in shooters], self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _named_by(self, agent: Player) -> NDArray[np.bool_]:
        named = np.zeros(self.rules.size, np.bool_)
        for tile in self._named if agent == self._game.turn else []:
            named[tile] = True
        return named

    def _info(self, agent: Player) -> dict[str, Any]:
        view = self._game.view(agent)
        mask = self.action_masks(agent).astype(np.int8)
        return {"action_mask": mask, "shots_left": view.shots_left, "points": view.points}
