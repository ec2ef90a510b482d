"""Two players, for PettingZoo."""

import copy
import itertools
import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .._core import Bot, Game, Layout, Rules
from .._values import Player, Tile
from ._drawing import METADATA, Frame, checked_mode, draw, planes_space
from ._seeds import engine_seed

PLAYERS: tuple[Player, Player] = ("first", "second")
# A game is cut off after so many steps for each tile and player.
STEPS_A_TILE = 4
MOST_LAYOUTS = 1_000_000

# The chance of a ship on each tile, and how far it may be off.
Odds = tuple[NDArray[np.float64], float]


class Duel(AECEnv):  # type: ignore[misc]
    """An action is `row * columns + column`. The winner gets 1 and the loser -1.

    A volley is named a tile a step. A repeated tile costs 1, and the same agent goes again.
    """

    metadata = {**METADATA, "name": "battleship_v0", "is_parallelizable": False}
    # A pickle of version 0.2 lacks these.
    _hidden_by: Any = None
    _mask_in_observation = False
    _needs_estimates = False
    _next_layout = 0
    _odds: dict[Player, Odds] = {}

    def __init__(
        self,
        rules: Rules | str,
        *,
        odds: bool = False,
        hidden_by: str | None = None,
        layouts: Iterable[Layout] | None = None,
        mask_in_observation: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.rules = Rules(rules, **options)
        if self.rules.mode == "solo":
            raise ValueError("the solo game has no second player")
        if hidden_by is not None and layouts is not None:
            raise ValueError("give hidden_by or layouts, not both")
        self.render_mode = checked_mode(render_mode)
        self.possible_agents = list(PLAYERS)
        self._has_odds, self._hidden_by = odds, hidden_by
        self._needs_estimates = odds and self.rules._needs_estimates()
        self._layouts = None if layouts is None else self._checked(layouts)
        self._mask_in_observation = mask_in_observation
        # Until it is seeded, each game takes a fresh seed, so that copies play different games.
        self._seeds: np.random.Generator | None = None
        self._start(int(np.random.default_rng().integers(2**63)), 0)
        self._next_layout = 0
        rows, columns = self.rules.size
        shape = self._planes("first").shape
        self.observation_spaces: dict[Player, spaces.Space[Any]] = {}
        for agent in PLAYERS:
            space: spaces.Space[Any] = planes_space(shape, odds)
            if mask_in_observation:
                mask = spaces.Box(0, 1, (rows * columns,), np.int8)
                space = spaces.Dict({"observation": space, "action_mask": mask})
            self.observation_spaces[agent] = space
        self.action_spaces = {agent: spaces.Discrete(rows * columns) for agent in PLAYERS}

    def __repr__(self) -> str:
        return f"<Duel of {self.rules!r}>"

    def observation_space(self, agent: Player) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: Player) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if (start := engine_seed(seed)) is not None:
            self._start(start, start * self._boards())
        else:
            start = int((self._seeds or np.random.default_rng()).integers(2**63))
            self._start(start, self._next_layout)
        if seed is not None or self._seeds is not None:
            self._seeds = np.random.default_rng(start)
        if self.render_mode == "human":
            self.render()

    def _start(self, seed: int, next_layout: int) -> None:
        boards = range(self._boards())
        if self._layouts is not None:
            given = [self._layouts[(next_layout + board) % len(self._layouts)] for board in boards]
            game = Game(self.rules, layouts=given)
        elif self._hidden_by is not None:
            hider = Bot(self._hidden_by, seed=seed)
            game = Game(self.rules, layouts=[hider.hide(self.rules) for _ in boards])
        else:
            game = Game._one_of_many(self.rules, seed)
        self._game, self._odds = game, self._all_odds(game, PLAYERS)
        self._next_layout = next_layout + len(boards)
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
        is_legal = self.action_masks()[index]
        named = [*self._named, divmod(index, columns)] if is_legal else self._named
        if len(named) == self._game.tiles_due:
            self._fire(agent, named)
            named = []
        self._named = named
        self._steps += 1
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {**dict.fromkeys(PLAYERS, 0.0), agent: 0.0 if is_legal else -1.0}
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

    def _fire(self, agent: Player, tiles: list[Tile]) -> None:
        """The odds take a while, so it fires in a copy. Ctrl-C then leaves the game as it was."""
        game = copy.copy(self._game) if self._has_odds else self._game
        game.fire(tiles)
        changed = [agent] if self._boards() == 2 else PLAYERS
        self._game, self._odds = game, {**self._odds, **self._all_odds(game, changed)}

    def observe(self, agent: Player) -> NDArray[Any] | dict[str, NDArray[Any]]:
        """The planes of the target, then the named tiles of a volley, then the own fleet if any."""
        planes = self._planes(agent)
        if self._mask_in_observation:
            return {"observation": planes, "action_mask": self.action_masks(agent).astype(np.int8)}
        return planes

    def _planes(self, agent: Player) -> NDArray[Any]:
        view = self._game.view(agent)
        planes: list[NDArray[Any]] = [*view.planes(), self._named_by(agent)]
        if own := view.own_layout:
            theirs = self._game.view("second" if agent == "first" else "first").planes()
            planes += [own.array() > 0, theirs[0] | theirs[1]]
        if self._has_odds:
            planes.append(self._odds_of(agent)[0])
        return np.array(planes, np.float32 if self._has_odds else np.int8)

    def action_masks(self, agent: Player | None = None) -> NDArray[np.bool_]:
        """Whether each action is an unshot tile, by default for the agent who is due."""
        agent = agent or self.agent_selection
        return (self._game.view(agent).legal() & ~self._named_by(agent)).ravel()

    def render(self) -> Frame | None:
        shooters = PLAYERS[: self._boards()]
        return draw([self._game.view(player) for player in shooters], self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _boards(self) -> int:
        return 2 if self.rules.mode == "classic" else 1

    def _checked(self, layouts: Iterable[Layout]) -> list[Layout]:
        given = list(itertools.islice(layouts, MOST_LAYOUTS + 1))
        if not 1 <= len(given) <= MOST_LAYOUTS:
            raise ValueError(f"expected from 1 to {MOST_LAYOUTS} layouts")
        for number, layout in enumerate(given, 1):
            try:
                Game(self.rules, layouts=[layout] * self._boards())
            except ValueError as error:
                raise ValueError(f"layout {number} does not suit the rules") from error
        return given

    def _all_odds(self, game: Game, agents: Iterable[Player]) -> dict[Player, Odds]:
        if not self._has_odds:
            return {}
        odds = {}
        for agent in agents:
            view = game.view(agent)._estimated() if self._needs_estimates else game.view(agent)
            odds[agent] = view.odds(), view.margin()
        return odds

    def _odds_of(self, agent: Player) -> Odds:
        return self._odds.get(agent) or self._all_odds(self._game, [agent])[agent]

    def _named_by(self, agent: Player) -> NDArray[np.bool_]:
        named = np.zeros(self.rules.size, np.bool_)
        for tile in self._named if agent == self._game.turn else []:
            named[tile] = True
        return named

    def _info(self, agent: Player) -> dict[str, Any]:
        view = self._game.view(agent)
        mask = self.action_masks(agent).astype(np.int8)
        info = {"action_mask": mask, "shots_left": view.shots_left, "points": view.points}
        return {**info, "margin": self._odds_of(agent)[1]} if self._has_odds else info
