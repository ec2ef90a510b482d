import copy
import pickle
import sys
import warnings
from unittest.mock import Mock

import battleship
import gymnasium
import numpy as np
import pytest
from battleship import Bot, Game, Layout, Rules
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from pettingzoo.test import api_test, seed_test

ID = "battleship.envs:Battleship-v0"
SMALL = {"size": 5, "fleet": [3, 2]}
DUELS = [name for name in Rules.names() if name != "solo"]
VARIANTS = [{"rules": name} for name in Rules.names()] + [
    {**SMALL, "odds": True},
    {**SMALL, "rules": "salvo", "odds": True},
    {**SMALL, "hidden_by": "master"},
    {**SMALL, "layouts": [Layout.random(Rules(**SMALL), seed=seed) for seed in range(3)]},
]
LIMITED = [
    {**SMALL, "max_episode_steps": 30},
    {"size": 2, "fleet": [1], "max_episode_steps": 2},
    {"size": 12, "max_episode_steps": 10, "odds": True},
]


def ships_of(env):
    """The hidden ships of a single environment, found by firing everywhere in a copy."""
    env = copy.deepcopy(env)
    return np.flatnonzero([env.step(it) for it in range(env.action_space.n)][-1][0][1]).tolist()


@pytest.mark.parametrize("options", VARIANTS)
def test_check_env_has_nothing_to_say(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("options", [it for it in VARIANTS if "layouts" not in it] + LIMITED)
def test_a_vector_gives_the_episodes_of_single_ones_also_after_a_pickle(options, mode):
    native = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **options)
    singles = gymnasium.make_vec(
        ID, 3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert isinstance(native, battleship.envs.BattleshipVectorEnv)
    assert data_equivalence(native.reset(seed=5), singles.reset(seed=5), exact=True)
    assert native.metadata["autoreset_mode"] == mode
    native.action_space.seed(1)
    ends = 0
    for step in range(3000):
        native = pickle.loads(pickle.dumps(native)) if step == 7 else native
        actions = native.action_space.sample()
        result = native.step(actions)
        assert data_equivalence(result, singles.step(actions), exact=True)
        has_ended = result[2] | result[3]
        if mode == AutoresetMode.DISABLED and has_ended.any():
            with pytest.raises(ValueError, match="has ended"):
                native.step(actions)
            both = [it.reset(options={"reset_mask": has_ended})[0] for it in (native, singles)]
            assert data_equivalence(*both, exact=True)
        if (ends := ends + has_ended.sum()) >= 6 and step > 7:
            break
    assert ends >= 6


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_vector_uses_each_layout_once_before_any_twice(mode):
    rules = Rules(size=10, fleet=[1])
    layouts = [Layout([[divmod(tile, 10)]], rules) for tile in range(100)]
    envs = gymnasium.make_vec(ID, 4, rules=rules, layouts=layouts, autoreset_mode=mode)
    _, info = envs.reset(seed=7)
    # Each environment fires row by row, so its last action is the number of its layout.
    episodes, started, found = [0, 1, 2, 3], 4, {}
    while not found.keys() >= set(range(100)):
        actions = info["action_mask"].argmax(axis=1)
        _, _, terminated, _, info = envs.step(actions)
        for index in np.flatnonzero(terminated):
            found[episodes[index]], episodes[index], started = actions[index], started, started + 1
        envs = pickle.loads(pickle.dumps(envs)) if terminated.any() else envs
    assert [found[episode] for episode in range(100)] == [*range(7, 100), *range(7)]


def test_large_boards_have_estimated_odds_with_their_margin():
    env = gymnasium.make(ID, size=12, odds=True).unwrapped
    duel = battleship.envs.duel(size=12, odds=True)
    observation, info = env.reset(seed=1)
    # The full estimate has a margin of 0.002, from hundreds of times the work.
    assert 0.01 < info["margin"] == duel.infos["first"]["margin"] < 0.05
    for action in range(0, 144, 7):
        observation, *_, info = env.step(action)
    assert np.abs(observation[-1] - env.view().odds()).max() < 2 * info["margin"] < 0.1
    assert gymnasium.make(ID, odds=True).reset()[1]["margin"] == 0
    assert "margin" not in gymnasium.make(ID).reset()[1]


def test_an_assigned_generator_decides_the_fleets():
    def first_shots(make, seed):
        env = make()
        env.reset()
        env.np_random = np.random.default_rng(seed)
        env.reset()
        return [env.step(np.full(env.action_space.shape, it))[0] for it in range(50)][-1].tolist()

    for make in (lambda: gymnasium.make(ID), lambda: gymnasium.make_vec(ID, 2)):
        assert first_shots(make, 1) == first_shots(make, 1) != first_shots(make, 2)


def test_seeds_may_have_128_bits_as_the_automatic_ones_do():
    env = gymnasium.make(ID).unwrapped
    env.reset()
    fleets = [ships_of(env)]
    for seed in (env.np_random_seed, 2**64 + 1, 2**65 + 1, 1):
        env.reset(seed=seed)
        fleets.append(ships_of(env))
    assert fleets[0] == fleets[1] and len(set(map(tuple, fleets))) == 4
    native, singles = (gymnasium.make_vec(ID, 3, mode) for mode in (None, "sync"))
    native.reset(seed=2**64 - 2), singles.reset(seed=2**64 - 2)
    for action in range(50):
        assert data_equivalence(native.step([action] * 3), singles.step([action] * 3))
    assert native.np_random_seed == 2**64 - 2
    battleship.envs.duel().reset(seed=2**127)


def test_actions_are_read_from_any_array_of_whole_numbers():
    envs, records = gymnasium.make_vec(ID, 3), np.zeros(3, [("flag", "u1"), ("action", "i8")])
    records["action"] = [7, 8, 9]
    for actions in (records["action"], np.array([7, 8, 9], ">i2"), np.arange(9, 6, -1)[::-1]):
        envs.reset()
        assert envs.step(actions)[4]["action_mask"].argmin(axis=1).tolist() == [7, 8, 9]


def test_a_vector_must_be_reset_first_and_by_a_mask_of_booleans():
    envs = gymnasium.make_vec(ID, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ValueError, match="booleans"):
        envs.reset(options={"reset_mask": [0, 1]})


def test_an_episode_is_the_game_of_its_seed():
    env, game = gymnasium.make(ID, odds=True).unwrapped, Game("classic", seed=3)
    first, _ = env.reset(seed=3)
    ships = np.flatnonzero(game.view("first").own_layout.array())
    assert np.allclose(first[-1], game.view().odds())
    steps = [env.step(action) for action in ships]
    assert [step[2] for step in steps] == [False] * 16 + [True] and not first[:-1].any()
    assert (steps[-1][0][:-1] == env.view().planes()).all()
    assert (steps[-1][0][3:-1].argmax(axis=0) + 1).ravel()[ships].tolist() == (
        game.view("first").own_layout.array().ravel()[ships].tolist()
    )


def test_a_repeated_tile_costs_and_changes_nothing_until_the_cut():
    env = gymnasium.make(ID, **SMALL)
    env.reset(seed=1)
    steps = [env.step(0) for _ in range(100)]
    assert all(step[1] == -1 and (step[0] == steps[0][0]).all() for step in steps)
    assert [step[3] for step in steps] == [False] * 99 + [True]
    assert steps[-1][4]["action_mask"].tolist() == env.unwrapped.action_masks().tolist()


def test_bad_actions_and_sizes_are_errors():
    env, envs = gymnasium.make(ID).unwrapped, gymnasium.make_vec(ID, 2)
    envs.reset()
    calls = [lambda it=it: env.step(it) for it in (-1, 100, 10**30, 1.5, None, "A1", [1, 2])]
    calls += [lambda it=it: envs.step(it) for it in ([0], [0, 100], [0.5, 1], [[0, 1]], None)]
    calls += [lambda: gymnasium.make_vec(ID, 10**12), lambda: env.reset(seed=-1)]
    for call in calls:
        with pytest.raises((TypeError, ValueError)):
            call()
    assert envs.action_masks().all()


def test_it_renders_and_runs_in_other_processes():
    text, image = (gymnasium.make(ID, render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset(), image.reset(), text.step(0)
    assert text.render().count(".") == 99 and image.render().shape == (320, 320, 3)
    envs = gymnasium.make_vec(ID, 2, vectorization_mode="async", odds=True, **SMALL)
    envs.reset(seed=1)
    assert envs.step([0, 1])[4]["action_mask"].sum() == 48
    envs.close()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", DUELS)
def test_a_duel_passes_the_tests_of_pettingzoo(name):
    api_test(battleship.envs.duel(rules=name), num_cycles=300)
    seed_test(lambda: battleship.envs.duel(rules=name), num_cycles=50)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_duel_can_have_its_mask_in_the_observation():
    duel = battleship.envs.duel(rules="salvo", mask_in_observation=True)
    api_test(duel, num_cycles=50)
    duel.reset()
    duel.step(3)
    observation = duel.last()[0]
    assert observation in duel.observation_space("first")
    assert np.flatnonzero(observation["action_mask"] == 0).tolist() == [3]


def test_a_duel_takes_layouts_in_turn_or_has_a_level_hide_the_fleets():
    def fleets(duel, seed=None):
        duel.reset(seed=seed)
        return [duel.observe(agent)[-2].tolist() for agent in duel.agents]

    layouts = [Layout.random("classic", seed=seed) for seed in range(6)]
    tiles = [(layout.array() > 0).tolist() for layout in layouts]
    duel = battleship.envs.duel(layouts=iter(layouts))
    assert fleets(duel, 1) + fleets(duel) + fleets(duel) == tiles[2:] + tiles[:2]
    master = Bot("master", seed=5)
    hidden = [(master.hide("classic").array() > 0).tolist() for _ in range(2)]
    assert fleets(battleship.envs.duel(hidden_by="master"), 5) == hidden
    with pytest.raises(ValueError, match="layout 2 does not suit"):
        battleship.envs.duel(layouts=[layouts[0], Layout.random("shared")])


def test_the_vector_for_stable_baselines_follows_its_conventions(monkeypatch):
    class VecEnv:
        """Stands in for the base class, whose package needs PyTorch."""

        def __init__(self, num_envs, observation_space, action_space):
            self.num_envs, self._seeds = num_envs, [3, 4]
            self._reset_seeds = self._reset_options = lambda: None
            self._get_indices = lambda _: range(num_envs)

    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", Mock(VecEnv=VecEnv))
    monkeypatch.delitem(sys.modules, "battleship.envs._sb3", raising=False)
    envs = battleship.envs.sb3_vector(2, max_episode_steps=5, **SMALL)
    assert not envs.reset().any()
    ships = np.flatnonzero(Layout.random(Rules(**SMALL), seed=3).array())
    for step, action in enumerate(ships):
        assert np.stack(envs.env_method("action_masks")).sum(axis=1).tolist() == [
            25 - step,
            25 - (step > 0),
        ]
        envs.step_async(np.array([action, 0]))
        observations, rewards, has_ended, infos = envs.step_wait()
    assert has_ended.all() and not observations.any() and rewards.tolist() == [-1, -1]
    assert [info["TimeLimit.truncated"] for info in infos] == [False, True]
    assert np.flatnonzero(infos[0]["terminal_observation"][1]).tolist() == ships.tolist()


def test_a_duel_shows_no_hidden_ship_and_pays_the_winner():
    rules = Rules(**SMALL)
    own, *hidden = (Layout([[f"{row}1", f"{row}3"], ["E4", "E5"]], rules) for row in "ABC")
    duels = [battleship.envs.duel(rules, layouts=[own, other], odds=True) for other in hidden]
    for action in [0, 0, 1, 1, 2, 2, 23, 23, 24]:
        assert data_equivalence(*[(duel.observe("first"), duel.infos) for duel in duels])
        duels = [pickle.loads(pickle.dumps(duel)) for duel in duels]
        for duel in duels:
            duel.step(action)
    duels[0].step(24)
    assert duels[0].rewards == {"first": -1, "second": 1} and all(duels[0].terminations.values())
