import pickle
import warnings

import battleship
import gymnasium
import numpy as np
import pytest
from battleship import Game, Layout, Rules
from gymnasium.utils.env_checker import check_env, data_equivalence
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


@pytest.mark.parametrize("options", VARIANTS)
def test_check_env_has_nothing_to_say(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize("options", VARIANTS)
def test_a_vector_gives_the_episodes_of_single_ones_also_after_a_pickle(options):
    native = gymnasium.make_vec(ID, 3, **options)
    singles = gymnasium.make_vec(ID, 3, vectorization_mode="sync", **options)
    assert isinstance(native, battleship.envs.BattleshipVectorEnv)
    assert data_equivalence(native.reset(seed=5), singles.reset(seed=5), exact=True)
    native.action_space.seed(1)
    ends = 0
    for step in range(900):
        native = pickle.loads(pickle.dumps(native)) if step == 7 else native
        actions = native.action_space.sample()
        result = native.step(actions)
        assert data_equivalence(result, singles.step(actions), exact=True)
        ends += (result[2] | result[3]).sum()
    assert ends >= 6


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
