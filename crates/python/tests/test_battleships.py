import itertools
from fractions import Fraction

import numpy
import pytest

import battleships
from battleships import Game, Puzzle

TWO_WAYS = Puzzle([2, 0, 1], [1, 1, 1], [2, 1])
IMPOSSIBLE = Puzzle([2, 1, 0], [1, 1, 1], [2, 1])


def ships_of(grid):
    return ["".join("." if sign in "w." else "#" for sign in row) for row in grid]


def test_the_contest_sample(samples):
    answer = battleships.contest((samples / "battleships-contest.in").read_text())
    assert answer == (samples / "battleships-contest.out").read_text()


def test_counts_and_odds():
    assert (TWO_WAYS.count(), TWO_WAYS.count(up_to=1), IMPOSSIBLE.count()) == (2, 1, 0)
    assert set(TWO_WAYS.solutions()) == set(TWO_WAYS.samples(30)) == {("<>w", "www", "wwO"), ("w<>", "www", "Oww")}
    half = Fraction(1, 2)
    assert TWO_WAYS.exact_probabilities() == [[half, 1, half], [0, 0, 0], [half, 0, half]]
    assert numpy.asarray(TWO_WAYS.probabilities()).tolist() == TWO_WAYS.exact_probabilities()


def test_no_solution_is_an_answer():
    assert (IMPOSSIBLE.probabilities(), IMPOSSIBLE.exact_probabilities()) == (None, None)
    assert list(IMPOSSIBLE.solutions()) == list(IMPOSSIBLE.samples()) == []
    for answer in (IMPOSSIBLE.solve(), IMPOSSIBLE.explain(), IMPOSSIBLE.grade(), IMPOSSIBLE.hint()):
        assert answer.solutions == "none"
    assert IMPOSSIBLE.change(touching=True).count() == 2


def test_the_clues_leave_one_solution():
    found = TWO_WAYS.clues()
    assert (found.size, found.proved) == (1, True)
    solved = TWO_WAYS.change(givens=found.clues).solve()
    assert (solved.solutions, solved.grid) == ("unique", found.grid)
    assert found.grid[found.clues[0].row][found.clues[0].col] == found.clues[0].kind


def test_estimates_are_labelled_and_seeded():
    loose = Puzzle([None] * 6, [None] * 6, [3, 2, 1])
    estimate = loose.estimate_count(seed=4)
    assert estimate == loose.estimate_count(seed=4, threads=1)
    assert estimate.estimate == pytest.approx(loose.count(), rel=0.2)
    assert not loose.estimate_probabilities(seed=4).exact


def test_a_puzzle_goes_through_its_forms(puzzle):
    assert eval(repr(puzzle)) == Puzzle.parse(str(puzzle)) == puzzle
    assert Puzzle(numpy.array(puzzle.rows), puzzle.cols, puzzle.fleet, givens=puzzle.givens) == puzzle
    assert Puzzle.parse_all(puzzle.to_text("json") + "\n" + TWO_WAYS.to_text("json")) == [puzzle, TWO_WAYS]
    assert puzzle.change(symmetry="rotate-180").rows == puzzle.rows[::-1]


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_every_step_of_a_generated_puzzle_is_true(grade):
    for puzzle in battleships.generate(8, count=3, grade=grade, seed=1):
        graded, explanation, solution = puzzle.grade(), puzzle.explain(), ships_of(puzzle.solve().grid)
        assert graded.grade == grade and explanation.solved
        assert {step.rule for step in explanation.steps} <= graded.rules.keys()
        for clue in itertools.chain.from_iterable(step.cells for step in explanation.steps):
            assert (clue.kind == "w") == (solution[clue.row][clue.col] == ".")
        assert "<svg" in puzzle.svg(step=len(explanation.steps) - 1)


def test_a_players_marks():
    unique = TWO_WAYS.change(givens=[battleships.answers.Clue(row=2, col=2, kind="O")])
    wrong = ["..#", "...", "..."]
    assert unique.hint(wrong).wrong == unique.check_marks(wrong).wrong == ((0, 2),)
    assert unique.hint().step.cells
    tally = unique.tally(["##w", "www", "..."])
    assert [row.state for row in tally.rows] == ["met"] * 3
    assert unique.check(unique.solve().grid).valid and unique.check(wrong).violations


def test_a_drawing_becomes_a_puzzle():
    drawing = ["###...", "......", "#...##", "#.....", "...#..", ".....#"]
    designed = battleships.design(drawing, grade="easy", seed=1)
    assert ships_of(designed.solve().grid) == drawing
    assert designed.change(drop_givens=True) == Puzzle.from_drawing(drawing)


def test_batches_and_a_book():
    puzzles = list(battleships.generate(6, count=4, grade="easy"))
    assert battleships.count_all([*puzzles, TWO_WAYS]) == [1, 1, 1, 1, 2]
    assert battleships.solve_all(puzzles) == [puzzle.solve() for puzzle in puzzles]
    assert battleships.grade_all(puzzles) == [puzzle.grade() for puzzle in puzzles]
    assert battleships.booklet(puzzles, title="Four", paper="6x9in", rules_page=True).startswith(b"%PDF")
    with pytest.warns(battleships.InputWarning):
        battleships.booklet(puzzles * 2)
    with pytest.raises(battleships.SolverError) as raised:
        battleships.booklet([TWO_WAYS])
    assert raised.value.kind == "ambiguous"


def test_a_two_player_game_is_won_by_its_targets():
    game = Game(5, 6, [3, 2])
    [fleet] = game.puzzle.samples(1, seed=7)
    while not game.is_won:
        target = game.target()
        assert target.exact
        row, col = target.best_shot
        assert (game.fire_at(fleet, (row, col)).result == "miss") == (fleet[row][col] == "w")
    assert sorted(shot.length for shot in game.shots if shot.result == "sunk") == [2, 3]
    assert Game.parse(game.to_json()).shots == game.shots


def test_a_call_changes_the_odds():
    game = Game(1, 4, [2])
    assert game.target().count == 3
    game.record((0, 0), "miss")
    assert game.target().ship == ((0, 0.5, 1, 0.5),)
    assert Game.parse(str(game)).target() == game.target()


def test_a_grid_from_paper_is_answered_in_its_own_names():
    game = Game.parse("fleet: 2\n  A B C\n1 x . .\n2 * . .", signs="miss=*")
    target = game.target()
    assert (target.best_shot, target.best_shot_name, target.letters) == ((0, 1), "B1", "columns")
    assert Game.parse(game.to_json()).target() == target
    game.record(game.square("b1"), "miss")
    assert game.name(game.target().wrong_call) == "B1"
    assert Game(letters="columns", alphabet="no-j").name((0, 9)) == "K1"
