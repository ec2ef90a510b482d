import copy
import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest
from battleship import Assistant, AssistantError, Game, Position, Rules

ROWS = ["..o...", ".xx...", "......", "..o...", "......", "......"]
RULES = Rules("classic", fleet=[4, 3, 2])


@pytest.mark.parametrize(
    ("tells", "layouts", "chance", "bits"),
    [
        ("hits", 4276, 0.743452, 0.821493),
        ("sinkings", 3752, 0.822761, 1.445573),
        ("ships", 3752, 0.822761, 1.719064),
    ],
)
def test_a_grid_has_the_known_figures(tells, layouts, chance, bits):
    position = Position(Rules(RULES, tells=tells), ROWS)
    assert (position.layout_count(), position.margin(), position.best) == (layouts, 0, (1, 3))
    assert position.odds()[1, 3] == pytest.approx(chance, abs=1e-6)
    assert position.information()[1, 3] == pytest.approx(bits, abs=1e-6)
    np.testing.assert_allclose(position.ship_odds().sum(axis=0), position.odds(), atol=1e-12)
    for (outcome, ship), share in position.outcomes((1, 3)).items():
        after = position.after((1, 3), outcome, ship)
        assert after.layout_count() == round(share * layouts)


def test_each_form_of_a_grid_gives_the_same_position():
    array = np.full((4, 5), -1)
    array[0, 2], array[1, 1] = 0, 2
    text = "..o..\n.2...\n.....\n....."
    forms = [text.split(), [list(row) for row in text.split()], array, array.astype(float)]
    assert all(Position(RULES, form) == Position(RULES, text) for form in forms)
    assert Position("classic").layout_count() == 30_093_975_536


def test_samples_and_places_agree_with_the_grid():
    position = Position(RULES, ROWS)
    samples = position.sample(2000, seed=1)
    assert samples[:, 1, 1:3].all() and not samples[:, 0, 2].any()
    assert np.abs((samples > 0).mean(axis=0) - position.odds()).max() < 0.05
    places = position.placements("Battleship")
    assert places == position.placements(0) and len(places[0][0]) == 4
    assert sum(chance for _, chance in places) == pytest.approx(1)
    assert position.legal().sum() == 32 and ">82<" in position._repr_html_()


def test_a_views_position_has_its_odds_and_takes_one_what_if_after_another():
    game = Game("russian", seed=1)
    game.fire("E5")
    view = game.view("first")
    position = view.position()
    assert (position.odds() == view.odds()).all()
    once = position.after("A1", "miss")
    twice = once.after("J10", "miss")
    assert position.layout_count() > once.layout_count() > twice.layout_count()
    assert pickle.loads(pickle.dumps(twice)) == twice == copy.deepcopy(twice)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position(RULES, ["....", "...", "...."]), "line 2"),
        (lambda: Position(RULES, [[-1, 7]]), "row 1, column 2"),
        (lambda: Position(Rules(RULES, size=8), ROWS), "8x8"),
        (lambda: Position(RULES, ["xo...", "o...."] + ["....."] * 3), "row 1, column 1"),
        (lambda: Position(RULES, ROWS).after((0, 2), "hit"), "already"),
        (lambda: Position(RULES, ROWS).after((5, 5), "sunk"), "no layout"),
        (lambda: Position(RULES, ROWS).after((5, 5), "splash"), "'miss'"),
        (lambda: Position(RULES, ROWS).placements(3), "0 to 2"),
        (lambda: Position(RULES, ROWS).placements("Yacht"), "Yacht"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_the_assistant_takes_its_own_tiles_and_refuses_them_as_text():
    assistant = Assistant("classic")
    with pytest.raises(ValueError, match="`answer`"):
        assistant.tell(f"{assistant.best} miss")
    with pytest.raises(ValueError, match="counts from 1"):
        Game("classic").fire(str((3, 4)))
    assert assistant.answer(assistant.best, "miss") == "E5: miss."
    assert assistant.correct((4, 4), "hit") == "Corrected E5: hit."
    assistant.answer("E6", "hit")
    with pytest.raises(AssistantError, match="which ship"):
        assistant.answer("E7", "sunk")
    assert "Submarine" in assistant.answer("E7", "sunk", "submarine")
    assert assistant.forget("E7") == "Forgot E7."


def test_the_example_names_a_tile(capsys):
    runpy.run_path(str(Path(__file__).parents[1] / "examples/unknown_lengths.py"))
    assert capsys.readouterr().out.startswith("Fire at (")
