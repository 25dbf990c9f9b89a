"""A setter's work: new puzzles, and a book of them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Unpack

from grid_solvers import Limits, _native
from grid_solvers._files import warned
from grid_solvers._limits import divided
from grid_solvers._wire import Span, digits, pulled, request

from ._puzzle import Puzzle, Rows, text_of


class Wishes(Limits, total=False):
    """The keywords that say what is asked of a new puzzle. The limits are for each."""

    grade: Literal["easy", "medium", "hard", "expert"]
    """Medium by default."""
    seed: int
    hidden_sums: int
    max_givens: int
    extra_givens: int
    score: Span
    max_trials: int


def _made(wishes: Wishes, **options: object) -> Iterator[Puzzle]:
    limits: Any = dict(wishes)
    asked = {name: limits.pop(name, None) for name in Wishes.__optional_keys__ - Limits.__optional_keys__}
    making = request(**asked | {"seed": digits(asked["seed"])}, **options)
    return map(Puzzle.parse, pulled(_native.ships_generate(making, divided(limits))))


def generate(
    rows: int = 10,
    cols: int | None = None,
    *,
    count: int | None = None,
    fleet: Iterable[int] | None = None,
    **wishes: Unpack[Wishes],
) -> Iterator[Puzzle]:
    """Different puzzles, each with one solution and exactly the grade asked for.

    By default the board is square and has the usual fleet for its size. Without a `count` they go on
    until no new puzzle is found.
    """
    return _made(wishes, rows=rows, cols=cols, count=count, fleet=None if fleet is None else list(fleet))


def design(drawing: Rows, **wishes: Unpack[Wishes]) -> Puzzle:
    """A puzzle whose solution is a fleet drawn with `#` and `.`."""
    return next(_made(wishes, drawing=text_of(drawing), count=1))


def booklet(
    puzzles: Iterable[Puzzle],
    *,
    title: str | None = None,
    subtitle: str | None = None,
    paper: str | None = None,
    margin: str | None = None,
    gutter: str | None = None,
    per_page: int | None = None,
    rules_page: bool = False,
    phrases: Mapping[str, str] | None = None,
    sections: Literal["grade", "size", "size-and-grade"] | None = None,
    first_number: int | None = None,
    solutions: Literal["back", "none", "only"] = "back",
    font: bytes | None = None,
    **limits: Unpack[Limits],
) -> bytes:
    """The PDF file of some puzzles. Each needs one solution, and duplicates get a warning.

    With a `subtitle`, even an empty one, the book begins with a title page. `paper` is `a4`, `a5`,
    `letter`, or such as `6x9in`; `margin` and `gutter` are such as `15mm`. `phrases` replaces fixed
    words by their names, and `font` is a TrueType or OpenType file for the headings.
    """
    book = request(
        title=title,
        subtitle=subtitle,
        paper=paper,
        margin=margin,
        gutter=gutter,
        per_page=per_page,
        rules_page=rules_page,
        phrases=dict(phrases or {}),
        sections=sections,
        first_number=first_number,
        solutions=solutions,
    )
    return warned(_native.Puzzle.booklet([puzzle._puzzle for puzzle in puzzles], book, font, divided(limits)))
