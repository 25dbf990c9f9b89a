import contextlib
import signal
import threading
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
def stopped_by_ctrl_c():
    """A context in which Ctrl-C is pressed after so many seconds, and must stop the work."""

    @contextlib.contextmanager
    def after(seconds):
        # The timer is a Python thread, so it fires only if the GIL is free.
        timer = threading.Timer(seconds, signal.raise_signal, [signal.SIGINT])
        usual = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with pytest.raises(KeyboardInterrupt):
                timer.start()
                yield
        finally:
            timer.cancel()
            signal.signal(signal.SIGINT, usual)

    return after


@pytest.fixture
def endless():
    """A puzzle whose count takes far longer than any test."""
    return battleships.Puzzle([4] * 21, [4] * 21, [n for n in range(1, 5) for _ in range(6 if n == 4 else 10)])
