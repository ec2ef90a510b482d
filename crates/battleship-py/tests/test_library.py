import copy
import doctest
import json
import os
import pickle
import re
import runpy
import signal
import subprocess
import threading
import time
from pathlib import Path

import battleship
import numpy as np
import pytest
from battleship import Assistant, Bot, Game, Layout, Rules

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
SMALL = Rules("classic", size=6, fleet=[3, 2])


def command(*args):
    binary = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "battleship"
    run = subprocess.run(
        [binary, *map(str, args)], input="", check=False, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    return run.stdout


def played(rules, bot, seed=1, moves=10**6):
    game = Game(rules, seed=seed)
    while not game.is_over and len(game.history) < moves:
        game.fire(bot.choose(game.view()))
    return game


@pytest.mark.parametrize("name", Rules.names())
def test_a_seed_gives_the_layouts_and_moves_of_rust(name):
    assert str(Layout.random(name, seed=7)) == command("layout", "--rules", name, "--seed", 7)
    flags = ["--rules", name, "--bot", "expert", "--compare", "hard", "--games", 2, "--seed", 3]
    theirs = json.loads(command("simulate", *flags, "--json"))
    ours = battleship.simulate("expert", name, compare="hard", games=2, seed=3)
    assert ours.keys() == theirs.keys()
    assert all(ours[key] == theirs[key] for key in ours if not key.endswith("_ms"))


@pytest.mark.parametrize("name", Rules.names())
def test_options_give_the_rules_back_and_saves_are_replayed(name, tmp_path):
    rules = Rules(name)
    assert Rules(rules.mode, **rules.options) == rules
    game = played(rules, Bot("hard", seed=1))
    game.save(tmp_path / "game.json", names=("Ada", "Bo"))
    assert Game.load(tmp_path / "game.json") == game
    assert "Ada" in command("replay", tmp_path / "game.json")


def test_options_take_python_values():
    rules = Rules(size=(7, 9), fleet=[("Galleon", 4), ("Sloop", 2)], no_touch=True, salvo=True)
    assert rules == Rules(size="7x9", fleet="Galleon 4, Sloop 2", spacing="no-touch", salvo="ships")
    assert (rules.size, rules.fleet[1].name) == ((7, 9), "Sloop")
    assert Game(Rules(letters="cyrillic")).fire("Б7").tile == (6, 1)
    assert Rules(size=6, mode="shared", again_on_hit=np.True_) == Rules(
        "shared", size=6, again_on_hit=True
    )
    with pytest.raises(ValueError, match="outside"):
        Game(rules).fire((10**30, 0))
    with pytest.raises(TypeError, match="`colour` is not an option"):
        Rules(colour="red")


def test_options_take_what_we_print_and_refuse_what_has_no_clear_meaning():
    rules = Rules(size=[5, 9], fleet=[{"name": "Galleon", "length": 4}, ["Sloop", 2]])
    assert (rules.size, rules.fleet) == ((5, 9), [("Galleon", 4), ("Sloop", 2)])
    assert Rules(size={"columns": 9, "rows": 5}, fleet=rules.fleet) == rules
    assert Rules(size=np.array([6, 6]), fleet=np.array([3, 2])) == SMALL
    fleets = [[[3, 2], [1, 3]], [("3", 2)], ["3 2"], [("A 3, B", 2)], [3, ""], {3: 2}, b"\3\2"]
    nonsense = [{"fleet": fleet} for fleet in fleets] + [{"size": it} for it in ([8], {5, 9})]
    nonsense += [{"size": {"rows": 5, "columns": 9, "depth": 2}}, {"salvo": [3]}]
    nonsense += [{"no_touch": "no"}, {"no_touch": True, "spacing": "corners"}]
    for options in nonsense:
        with pytest.raises((TypeError, ValueError)):
            print(options, Rules(**options))
    with pytest.raises(ValueError, match="item 2 is not one ship"):
        Rules(fleet=[4, [1, 3]])


def test_a_save_replaces_no_other_unfinished_game(tmp_path):
    path, game = tmp_path / "game.json", Game(SMALL, seed=1)
    game.fire("A1")
    game.save(path)
    before = path.read_bytes()
    for other in (Game(SMALL, seed=2), Game(SMALL, seed=1)):
        with pytest.raises(FileExistsError, match="game.json: this file holds an unfinished game"):
            other.save(path)
    assert path.read_bytes() == before
    game.undo()
    played_again = Game(SMALL, seed=1)
    played_again.fire("A1")
    for same in (game, pickle.loads(pickle.dumps(game)), Game.load(path), played_again):
        same.save(path)
        assert Game.load(path) == same
    played_again.resign("first")
    played_again.save(path)
    Game(SMALL, seed=2).save(path)
    assert Game.load(path) == Game(SMALL, seed=2)


def test_a_loaded_game_is_saved_with_its_names_id_and_computer(tmp_path):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    battleship.simulate("hard", SMALL, against="easy", games=1, record=tmp_path)
    (tmp_path / "1.json").rename(first)
    game = Game.load(first)
    game.save(second)
    assert json.loads(second.read_text()) == json.loads(first.read_text())
    game.undo()
    game.save(second, names=("Ada", "Bo"))
    game.save(second)
    before, after = (json.loads(path.read_text())["match"] for path in (first, second))
    assert (after["id"], after["bot_seed"]) == (before["id"], before["bot_seed"])
    seats = [(seat["name"], seat["bot"]) for seat in after["seats"]]
    assert seats == [("Ada", "hard"), ("Bo", "easy")]


def test_one_seed_for_everything_gives_no_fleet_away():
    guesses = hits = 0
    for seed in range(1000):
        game = Game("shared", seed=seed)
        hidden = game.reveal_target("first").array()
        guesses += (game.view().sample(1, seed=seed)[0] == hidden).all()
        guesses += (Bot("easy", seed=seed).hide("shared").array() == hidden).all()
        hits += hidden[Bot("easy", seed=seed).choose(game.view())[0]] > 0
    # The ships cover 14 of the 64 tiles, so 219 hits are expected, give or take 13.
    assert guesses == 0 and 170 < hits < 270


def test_random_fleets_are_uniform_on_a_crowded_board():
    fleet = "4,4,4,4,4,4,4,4,3,3,3,3,3,3,3,3"
    rules = Rules(size=12, fleet=fleet, no_touch=True)
    theirs = command("layout", "--size", 12, "--fleet", fleet, "--no-touch", "--seed", 1)
    assert str(Layout.random(rules, seed=1)) == theirs
    assert str(Game(rules, seed=1).view("first").own_layout) == theirs

    envs = battleship.envs.BattleshipVectorEnv(400, rules)
    envs.reset(seed=1)
    in_episodes = envs.step([10 * 12 + 10] * 400)[0][:, 1, 10, 10]
    duel = battleship.envs.duel(rules)
    in_duels = [duel.reset(seed=seed) or duel.observe("first")[-2, 10, 10] for seed in range(400)]
    # K11 holds a ship in 5.5% of all layouts, and in 19% of those that plain packing gives.
    assert 0.02 < np.mean(in_episodes) < 0.1 and 0.02 < np.mean(in_duels) < 0.1


def test_a_layout_error_has_every_fault():
    with pytest.raises(ValueError) as raised:
        Layout.parse("6\nCruiser A1 A2\nDinghy C1 C2", SMALL)
    error = pickle.loads(pickle.dumps(raised.value))
    assert [fault.line for fault in error.faults][:2] == [2, 3]
    layout = Layout([["A1", "A3"], [(3, 0), (2, 0)]], SMALL)
    assert (
        Layout.parse(str(layout).encode("utf-16"), SMALL) == layout == Layout(layout.ships, SMALL)
    )


def test_a_volley_is_one_move_and_a_view_stays_as_it_was():
    game = Game("salvo", seed=1)
    view = game.view()
    with pytest.raises(ValueError, match="5"):
        game.fire("A1")
    assert len(game.fire(["A1", "A2", "A3", "A4", (0, 4)])) == 5
    assert view.legal().all() and game.view("first").legal().sum() == 95
    game.undo()
    assert game == Game("salvo", seed=1)


def test_samples_agree_with_the_view_and_its_odds():
    view = played(SMALL, Bot("easy", seed=2), moves=16).view("first")
    samples, odds = view.sample(20_000, seed=1), view.odds()
    assert samples.shape == (20_000, 6, 6) and ((samples == 1).sum(axis=(1, 2)) == 3).all()
    assert np.abs((samples > 0).mean(axis=0) - odds).max() < 0.02
    assert ((samples > 0).mean(axis=0) == odds)[~view.legal()].all()
    assert Game(Rules(size=26, fleet=[3] * 30)).view().layout_count() is None


def test_a_view_prints_as_a_board_and_names_stay_text():
    game = Game(Rules(size=3, fleet=[("A<b>", 3)] * 3, tells="ships"), seed=1)
    game.fire("A1")
    view = game.view("first")
    assert str(view).splitlines()[0].split() == ["1", "2", "3"]
    assert view._repr_html_().count("<td") == 9 and "<b>" not in view._repr_html_()


def values():
    master, assistant = (
        Bot("master", seed=1),
        Assistant(SMALL, layout=Layout.random(SMALL, seed=1)),
    )
    game = Game(SMALL, seed=1)
    for tile in np.ndindex(6, 6):
        for _ in range(2 * (not game.is_over)):
            game.is_over or game.fire(tile)
    master.learn(game, "first")
    master.hide(SMALL)
    assistant.tell("B2 hit")
    return [SMALL, game, game.view("second"), game.reveal_target("first"), master, assistant]


def test_everything_is_copied_and_pickled():
    for value in values():
        assert (
            pickle.loads(pickle.dumps(value)) == copy.copy(value) == copy.deepcopy(value) == value
        )
    master = values()[4]
    assert copy.copy(master).hide(SMALL) == master.hide(SMALL)


def test_the_master_learns_a_habit():
    edge = Layout([["A1", "A3"], ["F5", "F6"]], SMALL)
    shots = [
        battleship.simulate("master", SMALL, layouts=[edge] * 20, series=series, seed=1)[
            "mean_shots"
        ]
        for series in (1, 20)
    ]
    assert shots[1] < shots[0] - 3


def test_the_assistant_names_suspects():
    assistant = Assistant(SMALL)
    assert assistant.tell("A2 miss") == "A2: miss."
    assistant.tell("B1 miss")
    with pytest.raises(battleship.AssistantError) as raised:
        assistant.tell("A1 hit")
    assert raised.value.suspects == [((0, 1), "hit"), ((1, 0), "hit")]
    assistant.undo()
    assert assistant.view.legal().sum() == 35 and assistant.view.legal()[assistant.best]


def test_a_function_is_a_bot_and_its_faults_are_told():
    def first_free(view):
        return np.argwhere(view.legal())[0]

    for rules in (SMALL, "salvo"):
        assert battleship.simulate(first_free, rules, games=3, against="easy")["forfeits"] == 0
    assert battleship.simulate(lambda _: "A1", SMALL, games=3, against="easy")["forfeits"] == 3
    with pytest.raises(ValueError, match="game 1: .*illegal"):
        battleship.simulate(lambda _: "A1", SMALL)
    with pytest.raises(ZeroDivisionError):
        battleship.simulate(lambda _: 1 / 0, SMALL, against="easy")


def test_simulate_records_the_games_of_levels_and_functions(tmp_path):
    def first_free(view):
        return np.argwhere(view.legal())[0]

    result = battleship.simulate(first_free, SMALL, compare="hard", games=3, record=tmp_path)
    for suffix, field in [("", "mean_shots"), (".compare", "compare_mean_shots")]:
        games = [Game.load(tmp_path / f"{number}{suffix}.json") for number in (1, 2, 3)]
        assert np.mean([len(game.history) for game in games]) == pytest.approx(result[field])
    assert "hard" in command("replay", tmp_path / "1.compare.json")
    with pytest.raises(FileExistsError, match="holds recorded games already"):
        battleship.simulate("easy", SMALL, record=tmp_path)


def test_no_argument_panics_or_hangs():
    game, loop = Game(SMALL, seed=1), []
    loop.append(loop)
    odd = [None, -1, 10**12, 10**30, 1.5, float("nan"), "", "\ud800", "x" * 10**6, b"\0", object()]
    odd += [[], [[]], loop, range(10**12), (1, 2, 3), (-1, 999), np.zeros((2, 2)), {}, SMALL, game]
    calls = [Rules, Game, Bot, Assistant, Game.load, Layout.random, game.view, game.view().sample]
    calls += [Bot("hard").choose, Bot("master").hide, Assistant(SMALL).tell, Game(SMALL).fire]
    calls += [lambda it, key=key: Rules(**{key: it}) for key in Rules().options]
    calls += [lambda it: Game(SMALL, seed=it), lambda it: Game(SMALL, layouts=it)]
    calls += [lambda it: Layout(it, SMALL), lambda it: Layout.parse(it, SMALL), Game._restore]
    calls += [lambda it: battleship.simulate(lambda _: it, SMALL, games=1)]
    calls += [lambda it: battleship.simulate("easy", SMALL, games=it)]
    refused = 0
    for call in calls:
        for argument in odd:
            try:
                call(argument)
            except (TypeError, ValueError, OSError):
                refused += 1
    assert refused > 0.9 * len(calls) * len(odd)


@pytest.mark.parametrize(
    "long_call",
    [
        lambda: battleship.simulate("master", "german", games=10**9),
        lambda: battleship.simulate(lambda view: np.argwhere(view.legal())[0], SMALL, games=10**9),
        lambda: [
            Game(Rules(size=15, fleet=[3] * 29, no_touch=True)).view().odds() for _ in range(99)
        ],
    ],
)
def test_ctrl_c_ends_a_long_call_and_other_threads_run_meanwhile(long_call):
    def interrupt():
        time.sleep(0.3)
        signal.raise_signal(signal.SIGINT)

    # A shell starts its background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        long_call()


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/positions.md", "crates/battleship-py/README.md"]
)
def test_the_samples_of_the_manual_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    samples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert samples
    (tmp_path / "samples.py").write_text("\n".join(samples))
    runpy.run_path("samples.py")


def test_the_docstring_and_the_monte_carlo_example_hold():
    assert doctest.testmod(battleship) == (0, 3)
    bot = runpy.run_path(HERE.parent / "examples/monte_carlo.py")["monte_carlo"]
    assert battleship.simulate(bot, "classic", games=20, seed=1, compare="normal")["difference"] < 0
