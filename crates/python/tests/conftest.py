from pathlib import Path

import pytest

import battleships
import minecount

SAMPLES = Path(__file__).parents[3] / "docs" / "samples"


@pytest.fixture
def samples():
    return SAMPLES


@pytest.fixture
def position():
    return minecount.Position.load(SAMPLES / "minecount-position.txt")


@pytest.fixture
def replay():
    return minecount.Replay.load(SAMPLES / "minecount-game.rawvf")


@pytest.fixture
def puzzle():
    return battleships.Puzzle.load(SAMPLES / "battleships-puzzle.txt")


@pytest.fixture
def endless():
    """A puzzle whose count takes far longer than any test."""
    return battleships.Puzzle([4] * 21, [4] * 21, [n for n in range(1, 5) for _ in range(6 if n == 4 else 10)])
