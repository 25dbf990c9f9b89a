r"""Exact answers about Minesweeper.

>>> Position.parse("2 3 1\n1..\n1..").count()
2

Cells are `(row, col)` from 0. Sentences and pictures count from 1, as the `minecount` command does.
Every question takes the keywords of `Limits`, releases the GIL, and stops at Ctrl-C.
"""

from grid_solvers import Cell, GaveUpError, InputWarning, InvalidError, Limits, Odds, ParseError, Progress, SolverError

from . import answers
from ._batch import contest, count_all, probabilities_all
from ._game import Game, generate
from ._harness import Comparison, Harness, Results
from ._options import Reading, Rules
from ._position import Checked, Position
from ._replay import Replay

__all__ = [
    "Cell",
    "Checked",
    "Comparison",
    "Game",
    "GaveUpError",
    "Harness",
    "InputWarning",
    "InvalidError",
    "Limits",
    "Odds",
    "ParseError",
    "Position",
    "Progress",
    "Reading",
    "Replay",
    "Results",
    "Rules",
    "SolverError",
    "answers",
    "contest",
    "count_all",
    "generate",
    "probabilities_all",
]

# Pickles name a class by its module, which must be one that stays.
for _public in (Checked, Comparison, Game, Harness, Position, Replay, Results, Rules):
    _public.__module__ = __name__
