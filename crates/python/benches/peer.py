"""The odds of a set of positions from Python: ours beside ms_toollib's wheel, in turns and on one thread.

python peer.py POSITIONS_FILE
"""

import statistics
import sys
import time
from collections.abc import Callable

import ms_toollib  # type: ignore[import-untyped,import-not-found,unused-ignore]
import numpy

import minecount

PEER_HIDDEN = 10
ROUNDS = 9
# The peer's odds are close, but not exact.
TOLERANCE = 1e-6
Cells = list[list[int]]


def peer_odds(cells: Cells, mines: int) -> list[list[float]]:
    """The peer's whole job: it wants the certain cells marked first."""
    marked = ms_toollib.mark_board(cells)
    odds: list[list[float]] = ms_toollib.cal_probability_onboard(marked, mines)[0]
    return odds


def seconds(work: Callable[[], object]) -> float:
    """The time of one run."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(path: str) -> None:
    """Checks that the answers agree, and prints each way's time and its ratio to the peer's."""
    positions = minecount.Position.load_all(path)
    lists = [(position.tolist(hidden=PEER_HIDDEN), position.mines or 0) for position in positions]
    for case, odds in zip(lists, minecount.probabilities_all(positions), strict=True):
        ours = numpy.asarray(odds)
        if numpy.nanmax(numpy.abs(ours - numpy.array(peer_odds(*case)))) > TOLERANCE:
            sys.exit(f"the odds differ on\n{minecount.Position(*case, hidden=PEER_HIDDEN)}")

    def from_lists() -> list[minecount.Position]:
        return [minecount.Position(cells, mines, hidden=PEER_HIDDEN) for cells, mines in lists]

    ways: dict[str, Callable[[], object]] = {
        "ms_toollib, from lists to lists": lambda: [peer_odds(*case) for case in lists],
        "single calls": lambda: [position.probabilities(threads=1) for position in positions],
        "a batch": lambda: minecount.probabilities_all(positions, threads=1),
        "single calls, from lists to NumPy": lambda: [numpy.asarray(p.probabilities(threads=1)) for p in from_lists()],
        "a batch on all cores": lambda: minecount.probabilities_all(positions),
    }
    rounds = [[seconds(work) for work in ways.values()] for _ in range(ROUNDS)]
    print("| Way | Microseconds a position | Times faster |\n|---|---|---|")
    for index, name in enumerate(ways):
        each = statistics.median(times[index] for times in rounds) / len(positions)
        ratio = statistics.median(times[0] / times[index] for times in rounds)
        print(f"| {name} | {each * 1e6:,.1f} | {ratio:.0f} |")


if __name__ == "__main__":
    main(sys.argv[1])
