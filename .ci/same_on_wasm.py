"""Checks that wasm32 gives the native binaries' seeded answers, byte for byte, and that a timeout works there.

Usage: same_on_wasm.py PROBE.js FOLDER_OF_BINARIES
"""

import subprocess
import sys
from pathlib import Path

CALL = "process.stdout.write(require(process.argv[1]).answer(...process.argv.slice(2)))"
SEED = "--seed 7"
EXPERT = "--size 30x16 --mines 99"
EMPTY = "10x10f4:" + "-," * 20
LOOSE = "10x10f4:3,-,2,2,2,1,-,0,-,1,1,5,-,-,1,1,1,2,-,1,"
BARE = "20x20f7:2,7,1,5,6,3,4,9,0,5,3,6,2,8,1,4,7,2,6,3,5,3,8,1,4,6,2,7,0,9,3,2,6,4,1,7,3,5,2,6,"
STUCK = "8 8 14\n1.......\n..2.....\n....3...\n.2......\n......1.\n..3.....\n.....2..\n.1......"


def output_of(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True, timeout=300).stdout


def main(probe: Path, binaries: Path) -> int:
    def native(program: str, arguments: str, text: str) -> str:
        return output_of([str(binaries / program), *arguments.split(), "--json"], text)

    def wasm(program: str, command: str, text: str) -> str:
        return output_of(["node", "-e", CALL, str(probe.resolve()), program, command, text])

    hard = native("battleships", "generate --size 12x12 --grade hard", "")
    cases = [
        ("battleships", "solve", BARE),
        ("battleships", "count", LOOSE),
        ("battleships", f"sample --count 3 {SEED}", LOOSE),
        ("battleships", f"sample --count 3 {SEED}", EMPTY),
        ("battleships", f"probabilities --estimate {SEED}", LOOSE),
        ("battleships", "clues --keep-solution", hard),
        ("battleships", "explain", hard),
        ("battleships", f"target {SEED}", "E5 hit\nE6 miss"),
        ("battleships", f"generate --size 10x10 --grade hard --count 3 {SEED}", ""),
        ("minecount", "count", STUCK),
        ("minecount", "probabilities", STUCK),
        ("minecount", f"sample --count 3 {SEED}", STUCK),
        ("minecount", "hint", STUCK),
        ("minecount", f"generate {EXPERT} --count 3 {SEED}", ""),
        ("minecount", f"play {EXPERT} --games 20 {SEED}", ""),
    ]
    faults = []
    for program, arguments, text in cases:
        ours, theirs = wasm(program, arguments.split()[0], text), native(program, arguments, text)
        if ours != theirs:
            faults.append(f"{program} {arguments}\n  wasm:   {ours[:300]}\n  native: {theirs[:300]}")
    late = wasm("battleships", "time-out", EMPTY)
    if not (late.startswith("error") and "time" in late):
        faults.append(f"a timeout gave: {late[:300]}")
    print("\n".join(faults) or f"wasm32 agrees on {len(cases)} commands, and keeps a timeout")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
