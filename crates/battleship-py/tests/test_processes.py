"""Threads, forks, Ctrl-C and the interpreter's exit."""

import copy
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import battleship
import gymnasium
import pytest
from battleship import Assistant, Bot, Game, Rules
from battleship.envs import BattleshipEnv, BattleshipVectorEnv

on_unix = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork and timers")


def run(script):
    """The limit only turns a hang into a failure."""
    command = [sys.executable, "-W", "ignore", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@on_unix
def test_forked_workers_draw_different_games():
    script = """
import os, battleship, battleship.envs
env, duel = battleship.envs.BattleshipEnv(), battleship.envs.duel()
battleship.Game("classic")
for _ in range(4):
    if os.fork() == 0:
        env.reset(), duel.reset()
        for action in range(100):
            hits = env.step(action)[0][1]
        ships = battleship.Game("classic").reveal_target("first").array()
        for board in (ships, hits, duel.observe("first")[-2]):
            print(board.nonzero()[0].tolist(), board.nonzero()[1].tolist(), flush=True)
        os._exit(0)
    os.wait()
"""
    assert len(set(run(script).splitlines())) == 12


@on_unix
def test_an_async_vector_without_a_seed_has_a_fleet_for_each_worker():
    Game("classic")
    envs = gymnasium.make_vec("Battleship-v0", 3, vectorization_mode="async")
    envs.reset()
    for action in range(60):
        observations = envs.step([action] * 3)[0]
    envs.close()
    assert len({planes.tobytes() for planes in observations}) == 3


@on_unix
def test_a_child_can_count_what_its_parent_was_counting_at_ctrl_c():
    script = """
import os, signal, battleship
view = battleship.Game("german", seed=1).view()
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.02)
try:
    while True:
        view.odds()
except KeyboardInterrupt:
    pass
if os.fork() == 0:
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(60)
    print(view.margin(), flush=True)
    os._exit(0)
os.wait()
"""
    assert run(script) == "0.0\n"


@pytest.mark.parametrize(
    "call",
    [
        "battleship.simulate(bot, 'classic', games=10**9)",
        "started.set(); battleship.simulate('easy', 'classic', games=10**9)",
        "started.set(); game.history",
    ],
)
def test_a_daemon_thread_does_not_disturb_the_exit(call):
    script = f"""
import threading, time, battleship
started, game = threading.Event(), battleship.Game("classic")
for row in range(18):
    game.fire(divmod(row // 2, 10))

def bot(view):
    started.set()
    for _ in range(10**5):
        pass
    return divmod(int(view.legal().argmax()), 10)

def work():
    while True:
        {call}

class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

time.slow_exit = SlowExit()
threading.Thread(target=work, daemon=True).start()
started.wait()
"""
    run(script)


@on_unix
@pytest.mark.parametrize("kind", ["single", "vector", "duel"])
def test_ctrl_c_in_a_step_with_odds_takes_the_shot_back(kind):
    """The timer counts processor time, of which the step takes many times more on any machine."""
    rules = Rules("german")
    env, action = {
        "single": lambda: (BattleshipEnv(rules, odds=True), 12),
        "vector": lambda: (BattleshipVectorEnv(1, rules, odds=True), [13]),
        "duel": lambda: (battleship.envs.duel(rules, odds=True), 14),
    }[kind]()
    env.reset(seed=1)
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.005)
    try:
        with pytest.raises(KeyboardInterrupt):
            env.step(action)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    assert env.action_masks().all()
    assert kind != "duel" or env.agent_selection == "first"


def test_threads_can_share_an_object_and_no_change_is_lost(tmp_path):
    view, bot, twin = Game("classic", seed=1).view(), Bot("expert", seed=1), Bot("expert", seed=1)
    assistant, env, game = Assistant("classic"), BattleshipEnv(odds=True), Game("solo", seed=1)
    env.reset(seed=1)

    def work(number):
        assistant.tell(f"{'ABCD'[number // 4]}{number % 4 + 1} miss")
        env.step(number)
        game.fire(divmod(number, 10))
        game.save(tmp_path / f"{number}.json")
        pickle.dumps([bot, assistant, env, copy.copy(game)])
        return bot.choose(view)

    with ThreadPoolExecutor(4) as pool:
        moves = list(pool.map(work, range(16)))
    assert sorted(moves) == sorted(twin.choose(view) for _ in range(16)) and bot == twin
    assert len(assistant.view.history) == len(env.view().history) == len(game.history) == 16
