"""What `minecount` and `battleships` share. Both export these names too."""

from ._errors import GaveUpError, InputWarning, InvalidError, ParseError, SolverError
from ._limits import Limits, Progress
from ._odds import Odds
from ._wire import Cell

__all__ = [
    "Cell",
    "GaveUpError",
    "InputWarning",
    "InvalidError",
    "Limits",
    "Odds",
    "ParseError",
    "Progress",
    "SolverError",
]

# Pickles and tracebacks name a class by its module, which must be one that stays.
for _public in (Cell, GaveUpError, InputWarning, InvalidError, Odds, ParseError, Progress, SolverError):
    _public.__module__ = __name__
