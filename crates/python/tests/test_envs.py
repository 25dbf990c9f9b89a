"""The Gymnasium environments, against plain twins that use only `Game` and the public questions."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import battleships
import minecount
from grid_solvers import InvalidError, SolverError
from grid_solvers.envs import MinesweeperVectorEnv

MINES, SHIPS = "GridSolvers/Minesweeper-v0", "GridSolvers/Battleships-v0"
SMALL = {MINES: {"rows": 5, "cols": 7, "mines": 5}, SHIPS: {"rows": 3, "cols": 5, "fleet": [3, 2]}}
REWARDS = ["win", "progress", "safety"]


def safest(info):
    return numpy.where(info["action_mask"], info["odds"].ravel(), 2).argmin()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (MINES, {}),
        (MINES, {"preset": "expert", "mode": "cruel", "reward": "safety", "render_mode": "ansi"}),
        (MINES, {"rows": 1, "cols": 1, "mines": 0, "odds": True}),
        (SHIPS, {}),
        (SHIPS, SMALL[SHIPS] | {"touching": False, "odds": True, "render_mode": "rgb_array"}),
    ],
)
def test_gymnasiums_checker_has_no_warning(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize("reward", REWARDS)
@pytest.mark.parametrize("mode", ["classic", "no-guess", "fair", "cruel"])
@pytest.mark.parametrize("board", [{}, {"adjacency": "knight", "topology": "torus", "first_click": "any"}])
def test_minesweeper_is_the_plain_game(reward, mode, board):
    rules, rng = minecount.Rules(6, 8, 7, **board), numpy.random.default_rng(1)
    env = gymnasium.make(MINES, rows=6, cols=8, mines=7, mode=mode, reward=reward, odds=True, **board)
    outcomes = set()
    for seed in range(12):
        cells, info = env.reset(seed=seed)
        game = minecount.Game(rules, mode=mode, seed=int(numpy.random.default_rng(seed).integers(2**53)))
        odds = numpy.full((6, 8), 7 / 48 if board and mode == "classic" else 0.0)
        while game.status.outcome == "unfinished":
            hidden = numpy.asarray(game) == -1
            assert (env.unwrapped.action_masks() == hidden.ravel()).all()
            is_careless = rng.random() < seed % 2 / 2
            cell = divmod(rng.choice(numpy.flatnonzero(hidden)) if is_careless else safest(info), 8)
            game.open(cell)
            status, expected = game.status, numpy.asarray(game)
            rewards = {
                "win": float(status.outcome == "won"),
                "progress": (hidden & (expected >= 0)).sum() / 41,
                "safety": odds[hidden].min() - odds[cell],
            }
            if status.lost_at:
                expected[status.lost_at] = -3
            if status.outcome != "lost" or not hidden.all():
                odds = numpy.nan_to_num(game.position.probabilities())
            cells, earned, terminated, truncated, info = env.step(cell[0] * 8 + cell[1])
            assert (cells == expected).all() and (info["action_mask"] == (expected == -1).ravel()).all()
            assert numpy.allclose(info["odds"], odds, rtol=1e-6, atol=0) and info["exact"]
            assert earned == pytest.approx(rewards[reward], abs=1e-6)
            assert (terminated, truncated) == (status.outcome != "unfinished", False)
            assert info["is_success"] == (status.outcome == "won")
        assert env.unwrapped.game.replay == game.replay
        outcomes.add(status.outcome)
    assert outcomes == {"won", "lost"}


@pytest.mark.parametrize("reward", REWARDS)
# The second fleet fills its board, so its layouts are counted, and not scattered.
@pytest.mark.parametrize("board", [(4, 5, [3, 2, 1], False), (4, 4, [3, 3, 3, 2, 2, 2], True)])
def test_battleships_is_the_plain_game(reward, board):
    rows, cols, fleet, touching = board
    options = {"rows": rows, "cols": cols, "fleet": fleet, "touching": touching, "shots": 15}
    env, outcomes = gymnasium.make(SHIPS, reward=reward, odds=True, **options), set()
    for seed in range(4):
        game, expected = battleships.Game(rows, cols, fleet, touching=touching), numpy.full((rows, cols), -1)
        [layout] = game.puzzle.samples(1, seed=int(numpy.random.default_rng(seed).integers(2**53)))
        order = sorted(numpy.ndindex(rows, cols), key=lambda it: (layout[it[0]][it[1]] == "w") == seed % 2)
        env.reset(seed=seed)
        for square in order[:15]:
            before = numpy.asarray(game.target())
            safety = before[square] - before[expected == -1].max()
            shot = game.fire_at(layout, square)
            expected[square] = (shot.result != "miss") + (shot.length or 0)
            progress = 1 / (sum(fleet) - rows * cols * (shot.result == "miss"))
            cells, earned, terminated, _, info = env.step(square[0] * cols + square[1])
            assert (cells == expected).all() and numpy.allclose(info["odds"], game.target(), rtol=1e-6, atol=0)
            assert earned == pytest.approx(
                {"win": float(game.is_won), "progress": progress, "safety": safety}[reward], abs=1e-6
            )
            assert (terminated, info["is_success"]) == (game.is_won or len(game.shots) == 15, game.is_won)
            if terminated:
                break
        assert env.unwrapped.game.shots == game.shots
        outcomes.add(game.is_won)
    assert outcomes == {True, False}


def assert_same_info(found, expected):
    assert found.keys() == expected.keys()
    for key in (key for key in expected if not key.startswith("_")):
        present = expected[f"_{key}"]
        assert (found[f"_{key}"] == present).all()
        if key == "final_info":
            assert_same_info(found[key], expected[key])
        else:
            assert found[key].dtype == expected[key].dtype
            assert all(map(numpy.array_equal, found[key][present], expected[key][present]))


@pytest.mark.parametrize("autoreset", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (MINES, {"patience": 2}),
        (MINES, {"mode": "fair", "reward": "safety", "max_episode_steps": 4}),
        (SHIPS, {"odds": True, "shots": 6}),
    ],
)
def test_the_vector_is_the_single_environment_step_for_step(name, options, autoreset):
    options = SMALL[name] | options | {"render_mode": "ansi"}
    ours = gymnasium.make_vec(name, 5, autoreset_mode=autoreset, **options)
    twin = gymnasium.make_vec(name, 5, "sync", {"autoreset_mode": autoreset}, **options)
    assert type(ours).__module__ == "grid_solvers.envs" and ours.metadata == twin.metadata
    assert (ours.observation_space, ours.action_space) == (twin.observation_space, twin.action_space)
    ours.action_space.seed(1)
    ended = 0
    for seed in (7, None, [1, None, 1, 2, 3]):
        (cells, info), (expected, expected_info) = ours.reset(seed=seed), twin.reset(seed=seed)
        assert (cells == expected).all()
        assert_same_info(info, expected_info)
        for _ in range(15):
            actions = ours.action_space.sample()
            (*found, info), (*expected, expected_info) = ours.step(actions), twin.step(actions)
            for own, other in zip(found, expected, strict=True):
                assert own.dtype == other.dtype and (own == other).all()
            assert_same_info(info, expected_info)
            is_over = found[2] | found[3]
            ended += is_over.sum()
            if autoreset is AutoresetMode.DISABLED and is_over.any():
                pair = [envs.reset(options={"reset_mask": is_over})[0] for envs in (ours, twin)]
                assert numpy.array_equal(*pair)
        assert ours.render() == twin.render()
        assert numpy.array_equal(ours.action_masks(), twin.call("action_masks"))
    assert ended > 10


@pytest.mark.parametrize(
    ("name", "count", "options"),
    [
        (MINES, 600, {"preset": "expert"}),
        (MINES, 80, {"preset": "expert", "mode": "cruel", "odds": True}),
        (SHIPS, 4, SMALL[SHIPS] | {"odds": True}),
    ],
)
def test_no_result_depends_on_the_threads_or_on_the_other_games(name, count, options):
    actions = numpy.random.default_rng(0).integers(15, size=(12, count))

    def last_game(first, threads):
        envs = gymnasium.make_vec(name, count - first, threads=threads, **options)
        envs.reset(seed=first)
        steps = [envs.step(row[first:]) for row in actions]
        envs.close()
        return [[array[-1].tobytes() for array in (*step[:4], *step[4].values())] for step in steps], steps

    (alone, _), (one, all_one), (three, all_three) = last_game(count - 1, 1), last_game(0, 1), last_game(0, 3)
    assert alone == one == three
    assert pickle.dumps(all_one) == pickle.dumps(all_three)


@pytest.mark.parametrize("name", SMALL)
def test_a_masked_action_changes_nothing_and_cannot_go_on_for_ever(name):
    env = gymnasium.make(name, **SMALL[name])
    env.reset(seed=3)
    cells, *_ = env.step(0)
    steps = [env.step(0) for _ in range(cells.size)]
    assert all((step[0] == cells).all() and step[1:3] == (-1, False) for step in steps)
    assert [step[3] for step in steps] == [False] * (cells.size - 1) + [True]


@pytest.mark.parametrize("name", SMALL)
def test_a_copy_goes_on_alike(name):
    env = gymnasium.make(name, **SMALL[name])
    env.reset(seed=3)
    env.step(0)
    envs = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert len({(it.step(9)[0].tobytes(), it.reset() and it.step(1)[0].tobytes()) for it in envs}) == 1


def test_a_picture_has_another_tile_for_each_number():
    env = gymnasium.make(SHIPS, rows=2, cols=12, fleet=[12, 2], render_mode="rgb_array")
    env.reset(seed=0)
    cells = [env.step(action) for action in range(23)][-1][0]
    tiles = env.render().reshape(2, 16, 12, 16, 3).swapaxes(1, 2)
    faces = {(cells[square], tiles[square].tobytes()) for square in numpy.ndindex(2, 12)}
    assert len(faces) == len({tile for _, tile in faces}) == len(numpy.unique(cells)) >= 4


def started(count):
    envs = MinesweeperVectorEnv(count)
    envs.reset()
    return envs


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: gymnasium.make(MINES, reward="luck"), InvalidError, "win, progress or safety"),
        (lambda: gymnasium.make(MINES, rows=20), InvalidError, "the mines"),
        (lambda: gymnasium.make(MINES, rows=3, cols=4, mines=4, mode="no-guess"), InvalidError, "room for 3"),
        (lambda: gymnasium.make(MINES, patience=0), InvalidError, "patience"),
        (lambda: gymnasium.make(MINES, size=3), TypeError, "size"),
        (lambda: gymnasium.make(SHIPS, rows=2, cols=2, fleet=[2, 2], touching=False), SolverError, "does not fit"),
        (lambda: MinesweeperVectorEnv(0), InvalidError, "num_envs"),
        (lambda: MinesweeperVectorEnv(10**12), InvalidError, "limit"),
        (lambda: MinesweeperVectorEnv(2).step([0, 0]), gymnasium.error.ResetNeeded, "reset"),
        (lambda: MinesweeperVectorEnv(2).reset(options={"reset_mask": [True, False]}), InvalidError, "every game"),
        (lambda: started(2).step([0, 81]), InvalidError, "game 1: action 81"),
        (lambda: started(2).step([0.5, 1]), InvalidError, "an integer for each"),
        (lambda: started(2).step([0]), InvalidError, "an integer for each"),
        (lambda: started(2).reset(seed=[1]), InvalidError, "1 seeds"),
    ],
)
def test_bad_input_is_refused(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_step_and_a_reset_mends_it(stopped_by_ctrl_c, threads):
    envs = MinesweeperVectorEnv(100, rows=30, cols=30, mines=420, mode="no-guess", threads=threads)
    envs.reset(seed=0)
    with stopped_by_ctrl_c(0.1):
        envs.step([0] * 100)
    with pytest.raises(InvalidError, match="reset"):
        envs.step([0] * 100)
    assert (envs.reset()[0] == -1).all()


@pytest.mark.parametrize(
    ("code", "advice"),
    [("import grid_solvers.envs", "pip install gymnasium"), ("minecount.data_set('expert', 1)", "pip install numpy")],
)
def test_a_missing_package_is_named(code, advice):
    without = "import sys; sys.modules['gymnasium'] = sys.modules['numpy'] = None; import minecount, grid_solvers.text"
    done = subprocess.run([sys.executable, "-c", f"{without}; {code}"], capture_output=True, text=True)
    assert done.stderr.strip().endswith(advice)
