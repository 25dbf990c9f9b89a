"""Exact labels for training a model: positions from real play, and each cell's chance of a mine.

python training_labels.py labels.npz [GAMES]
"""

import sys
from collections.abc import Iterator

import numpy

import minecount

RULES: minecount.Rules = minecount.Rules(preset="intermediate", first_click="zero")
FIRST_CLICK = (3, 3)
USUAL_GAMES = 100


def positions_of_game(seed: int) -> Iterator[minecount.Position]:
    """What our player sees before each of its turns."""
    game = minecount.Game(RULES, seed=seed)
    game.open(FIRST_CLICK)
    while game.status.outcome == "unfinished":
        yield game.position
        hint = game.position.hint(strength="quick")
        for cell in hint.safe or filter(None, [hint.move]):
            game.open(cell)


def main(path: str, games: int) -> None:
    """Saves `cells`, with -1 where one is hidden, and `labels`, with NaN where one is open."""
    positions = [position for seed in range(games) for position in positions_of_game(seed)]
    cells = numpy.array([position.tolist() for position in positions], dtype=numpy.int8)
    labels = numpy.array(minecount.probabilities_all(positions), dtype=numpy.float32)
    numpy.savez_compressed(path, cells=cells, labels=labels)
    print(f"{len(positions)} positions of {games} games, as arrays of shape {labels.shape}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else USUAL_GAMES)
