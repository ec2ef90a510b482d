"""Users have files like these. Add samples; never change one."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from battleship import Bot, Rules

HERE = Path(__file__).parent
FIRST_FLEET = [[(4, 2), (4, 3), (4, 4)], [(3, 2), (3, 3)]]
SECOND_FLEET = [[(2, 2), (3, 2), (4, 2)], [(4, 0), (5, 0)]]
# Both players fired row by row, from (0, 0) to (4, 4).
TILES = [divmod(number, 6) for number in range(29) for _ in range(2)]
HITS = [
    ("first", (2, 2), "hit", None),
    ("first", (3, 2), "hit", None),
    ("second", (3, 2), "hit", None),
    ("second", (3, 3), "sunk", 1),
    ("first", (4, 0), "hit", None),
    ("first", (4, 2), "sunk", 0),
    ("second", (4, 2), "hit", None),
    ("second", (4, 3), "hit", None),
    ("second", (4, 4), "sunk", 0),
]


def load(name):
    return pickle.loads((HERE / name).read_bytes())


def lessons(bot):
    _, (text,) = bot.__reduce__()
    return json.loads(text)["state"]["lessons"]


def shots(view):
    return [(shot.tile, shot.outcome) for shot in view.history]


def test_the_values_of_version_1_keep_their_ships_shots_and_result():
    rules, game, view, layout, master, assistant, episodes = load("values-v1.pickle")
    assert (rules.mode, rules.size) == ("classic", (6, 6))
    assert rules.fleet == [("Cruiser", 3), ("Destroyer", 2)]
    for played in (game, view):
        assert played.rules == rules and played.turn is None
        assert [shot.tile for shot in played.history] == TILES
        assert [shot[:4] for shot in played.history if shot.outcome != "miss"] == HITS
    assert game.winner == "second"
    assert game.reveal_target("second").ships == FIRST_FLEET
    assert game.reveal_target("first").ships == layout.ships == SECOND_FLEET
    assert (view.player, view.own_layout.ships, view.afloat) == ("second", SECOND_FLEET, [])

    taught = Bot("master", seed=1)
    taught.learn(game, "first")
    assert repr(master) == "Bot('master', seed=1)"
    assert lessons(master) == lessons(taught) != []

    assert shots(assistant.view) == [((1, 1), "hit")]
    assert (assistant.best, assistant.turn) == ((1, 2), "they")
    assert [assistant.receive(tile) for tile in FIRST_FLEET[1]] == ["hit", "sunk"]

    assert shots(episodes.views()[0]) == [((0, 3), "miss")]
    ends = [episodes.step(6 * row + column)[1] for row, column in FIRST_FLEET[0] + FIRST_FLEET[1]]
    assert ends == [False] * 4 + [True]


def test_the_environments_of_version_1_play_on():
    """Their layouts have a Cruiser from column 0 to 2 of row 0, 1 or 2, and a Destroyer at E4."""
    env, envs, duel = load("envs-v1.pickle")
    assert shots(env.view()) == [((1, 0), "hit"), ((0, 0), "miss")]
    assert [env.step(action)[2] for action in (6, 7, 23, 24)] == [False] * 3 + [True]
    env.reset()
    env.step(10)
    assert shots(env.view()) == [((2, 0), "hit")]

    observations = envs.step([1, 5])[0]
    assert [np.flatnonzero(planes[1]).tolist() for planes in observations] == [[0, 1], [5]]

    assert duel.agent_selection == "second" and np.flatnonzero(duel.observe("first")[1]) == [5]
    duel.step(23)
    assert np.flatnonzero(duel.observe("second")[1]).tolist() == [23, 24]
    duel.reset()
    assert duel.infos["first"]["margin"] == 0


def test_a_later_version_is_refused():
    later = pickle.dumps(Rules()).replace(b'"version":2', b'"version":3')
    with pytest.raises(ValueError, match="needs a newer"):
        pickle.loads(later)


def test_the_values_of_version_2_keep_their_ships_shots_and_names(tmp_path):
    game, bot, episodes = load("values-v2.pickle")
    assert game.reveal_target("first").ships == SECOND_FLEET
    assert shots(game) == [((2, 2), "hit"), ((0, 0), "miss")] and game.turn == "first"
    game.save(tmp_path / "game.json")
    assert "Ada" in (tmp_path / "game.json").read_text()
    assert repr(bot) == "Bot('easy', seed=1)" and bot != Bot("easy", seed=1)
    episodes.reset([None], [True])
    episodes.step(14)
    assert shots(episodes.views()[0]) == [((2, 2), "hit")]
