"""Ships that are not straight, and islands."""

import pickle

import battleship
import gymnasium
import numpy as np
import pytest
from battleship import Game, Layout, Position, Rules


def test_a_fleet_takes_drawings_and_the_rules_keep_them():
    fleet = ["2x3", 3, ("Carrier", "xxx/.x./.x.")]
    rules = Rules("classic", fleet=fleet, bent=True, islands=[(2, 2), "C4"])
    assert [ship.length for ship in rules.fleet] == [6, 3, 5]
    assert rules.islands == [(2, 2), (2, 3)]
    assert Rules(**rules.options) == rules == pickle.loads(pickle.dumps(rules))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"fleet": ["x.x"]}, "in pieces"),
        ({"fleet": ["hxh"]}, "one head"),
        ({"fleet": [7], "bent": True}, "at most 6"),
        ({"islands": [(10, 0)]}, "outside"),
    ],
)
def test_a_faulty_shape_or_island_is_refused_with_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Rules("classic", **options)


def test_a_plane_is_listed_head_first_and_sinks_by_that():
    layout = Layout.random("planes", seed=1)
    assert Layout(layout.ships, "planes") == layout == Layout.parse(str(layout), "planes")
    game = Game(
        Rules("solo", fleet=Rules("planes").options["fleet"], tells="sinkings"), layouts=[layout]
    )
    head, wing, *_ = layout.ships[0]
    assert [game.fire(tile).outcome for tile in (head, wing)] == ["sunk", "hit"]


def test_the_positions_of_shaped_fleets_have_the_known_counts():
    assert Position("planes", ["." * 10] * 10).layout_count() == 400_896
    assert (
        Position(Rules("classic", fleet=[4, 3], bent=True), ["....."] * 5).layout_count() == 13_096
    )


def test_an_environment_has_a_plane_for_islands_and_masks_them():
    env = gymnasium.make("battleship.envs:Battleship-v0", islands="C3 G7", render_mode="rgb_array")
    observation, info = env.reset(seed=1)
    assert np.argwhere(observation[-1]).tolist() == [[2, 2], [6, 6]]
    assert np.flatnonzero(info["action_mask"] == 0).tolist() == [22, 66]
    picture = env.render()
    assert tuple(picture[80, 80]) != tuple(picture[16, 16])


def test_the_expert_finds_the_planes_in_about_thirteen_shots():
    assert 12 < battleship.simulate("expert", "planes", games=100, seed=1)["mean_shots"] < 14
