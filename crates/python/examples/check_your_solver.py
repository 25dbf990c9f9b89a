"""Tests a solver of your own against ours. Where they differ, Hypothesis shrinks the position to a small one.

python check_your_solver.py
"""

from collections.abc import Callable
from itertools import combinations, product

from hypothesis import given, settings, strategies

import minecount

HIDDEN = -1
LONGEST_SIDE = 4
Cells = list[list[int]]
Solver = Callable[[Cells, int], int]


def mines_around(mines: set[tuple[int, int]], row: int, col: int) -> int:
    """The number that a cell shows."""
    return sum((row + down, col + right) in mines for down, right in product((-1, 0, 1), repeat=2))


def your_count(cells: Cells, total: int) -> int:
    """Put your solver here. This one tries every layout."""
    board = [(row, col, cell) for row, line in enumerate(cells) for col, cell in enumerate(line)]
    hidden = [(row, col) for row, col, cell in board if cell == HIDDEN]
    return sum(
        all(cell == HIDDEN or mines_around(mines, row, col) == cell for row, col, cell in board)
        for mines in map(set, combinations(hidden, total))
    )


@strategies.composite
def positions(draw: strategies.DrawFn) -> tuple[Cells, int]:
    """Some cells of a real layout, and a total that may be wrong for them."""
    rows, cols = draw(strategies.integers(1, LONGEST_SIDE)), draw(strategies.integers(1, LONGEST_SIDE))
    some_cells = strategies.sets(strategies.sampled_from(list(product(range(rows), range(cols)))))
    mines = draw(some_cells)
    shown = draw(some_cells) - mines
    cells = [
        [mines_around(mines, row, col) if (row, col) in shown else HIDDEN for col in range(cols)] for row in range(rows)
    ]
    return cells, max(0, len(mines) + draw(strategies.integers(-1, 1)))


def check(solver: Solver) -> None:
    """Raises `AssertionError` with a small position on which the solver is wrong, if one is found."""

    @settings(max_examples=300, deadline=None, derandomize=True, database=None)
    @given(positions())
    def agrees(case: tuple[Cells, int]) -> None:
        position = minecount.Position(*case)
        assert solver(*case) == position.count(), f"wrong with {position.mines} mines on\n{position}"

    agrees()


if __name__ == "__main__":
    check(your_count)
    print("the solvers agree")
