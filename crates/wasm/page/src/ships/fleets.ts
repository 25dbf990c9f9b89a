/** The fleet that a new board gets. */

import type { Puzzle, Variant } from "grid-solvers/battleships";

import { type Size, span } from "../state/grid.js";

type Fleet = Puzzle["fleet"];

/** As in the generator, the usual fleet's longest ship has 3 squares, and one more from each of these sides. */
const LONGEST_AT_FIRST = 3;
const GROWS_AT_SIDES = [8, 13, 18, 20, 25, 30];
const SMALL_FLEETS = [
  [2, 1, 1],
  [2, 1],
];
/** A fleet that takes more of the room has too few layouts to make puzzles of. */
const MOST_CROWDING = 0.9;

/** The usual fleet for the size, or a smaller one where that would not fit. */
export function fleetFor({ rows, cols }: Size): number[] {
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  const longest = LONGEST_AT_FIRST + GROWS_AT_SIDES.filter((side) => short >= side).length;
  const usual = span(1, longest).flatMap((ships) => Array<number>(ships).fill(longest + 1 - ships));
  // Ships can lie along every second line, each with a square of water behind it.
  const room = Math.ceil(short / 2) * (long + 1);
  const fits = (fleet: number[]): boolean => squaresIn(fleet) + fleet.length <= MOST_CROWDING * room;
  return [usual, ...SMALL_FLEETS].find(fits) ?? [1];
}

export function isBent(fleet: Fleet): boolean {
  return fleet.some((ship) => typeof ship === "string");
}

/** The fleet for new puzzles: `own`, if it is bent just when they are to be. Without one, the generator chooses. */
export function fleetToWishFor(size: Size, variants: Variant[], own?: Fleet): Fleet | undefined {
  const wantsBent = variants.includes("bent");
  if (own && isBent(own) === wantsBent) return own;
  return wantsBent ? undefined : fleetFor(size);
}

export function squaresIn(fleet: Fleet): number {
  const squaresOf = (ship: Fleet[number]): number =>
    typeof ship === "number" ? ship : ship.replaceAll(/[^#]/g, "").length;
  return fleet.map(squaresOf).reduce((sum, squares) => sum + squares, 0);
}
