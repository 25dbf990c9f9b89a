"""Recorded games."""

import json
from pathlib import Path
from typing import Self, Unpack

from grid_solvers import Limits, _native
from grid_solvers._files import FilePath, OnError, bytes_of, good_items
from grid_solvers._limits import divided, undivided
from grid_solvers._wire import answer, request

from . import answers
from ._options import Moment, moment_of
from ._position import Position


class Replay:
    """A recorded game, from an AVF, EVF, RMV, MVF or RAWVF file, from our JSON, or from a `Game`."""

    __slots__ = ("_replay",)

    def __init__(self, replay: _native.Replay) -> None:
        """Not for users: see `load` and `parse`."""
        self._replay = replay

    @classmethod
    def parse(cls, content: str | bytes) -> Self:
        """The one game of a file's bytes or text."""
        return cls(_native.Replay.parse(bytes_of(content), request()))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """The one game of a file."""
        file = Path(path)
        return cls(_native.Replay.parse(file.read_bytes(), request(file_name=file.suffix)))

    @classmethod
    def load_all(cls, path: FilePath, *, on_error: OnError | None = None) -> list[Self]:
        """Every game of a file. With `on_error`, a bad one is reported to it and left out."""
        file = Path(path)
        found = _native.Replay.read(file.read_bytes(), request(file_name=file.suffix))
        return list(map(cls, good_items(found, on_error)))

    def to_json(self) -> str:
        """The game in our format, which `parse` reads."""
        return self._replay.json()

    def review(self, **limits: Unpack[Limits]) -> answers.Review:
        """The verdict on each move, and the game's figures."""
        return answer(answers.Review, self._replay.ask(request(ask="review"), divided(limits)))

    def safeties(self, **limits: Unpack[Limits]) -> list[float]:
        """The exact safety of each move. It is far quicker than a whole review."""
        return list(json.loads(self._replay.ask(request(ask="safeties"), undivided(limits))))

    def position(self, move: Moment = "end") -> Position:
        """What the player saw just before a move, before the `"last"`, or at the `"end"`."""
        return Position.parse(self._replay.ask(request(ask="board", moment=moment_of(move)), undivided({})))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Replay) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).parse, (self.to_json(),)

    def __repr__(self) -> str:
        stored = json.loads(self.to_json())
        layout = stored["layout"]
        return f"<Replay {len(layout)}x{len(layout[0])}, {len(stored['play']['clicks'])} clicks>"

    def _repr_svg_(self) -> str | None:
        return self.position()._repr_svg_()
