/** A board's sums, by where the page shows them. */

import { type Board, change, type Sum, sumPlaces } from "grid-solvers/minecount";

import { type Axis, cellsOfLine, nameOf } from "../state/grid.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** `number` is its place in the board's list, from 1, by which reasons name it. */
export type Numbered = Sum & { number: number };

export interface PlacedSums extends Record<Axis, Map<number, Numbered>> {
  /** The clues of Mosaic, by the names of the cells at their centres. */
  blocks: Map<string, Numbered>;
  /** All others, and any whose place was taken. The letters may run out. */
  regions: (Numbered & { letter?: string })[];
  /** The letters of the regions that each cell lies in, by its name. */
  letters: Map<string, string>;
}

/** Painting makes new boards, but leaves their list of sums as it is. */
const known = new WeakMap<Sum[], PlacedSums>();

function claim<Key>(places: Map<Key, Numbered>, key: Key, sum: Numbered): boolean {
  const isFree = !places.has(key);
  if (isFree) places.set(key, sum);
  return isFree;
}

function place(board: Board, sums: Sum[]): PlacedSums {
  const placed: PlacedSums = {
    rows: new Map(),
    cols: new Map(),
    blocks: new Map(),
    regions: [],
    letters: new Map(),
  };
  const places = sums.length > 0 ? sumPlaces(board) : [];
  for (const [index, given] of sums.entries()) {
    const [sum, at] = [{ ...given, number: index + 1 }, places[index]];
    if (at && "row" in at && claim(placed.rows, at.row, sum)) continue;
    if (at && "col" in at && claim(placed.cols, at.col, sum)) continue;
    if (at && "around" in at && claim(placed.blocks, nameOf(at.around), sum)) continue;
    const letter = LETTERS[placed.regions.length];
    placed.regions.push({ ...sum, letter });
    if (!letter) continue;
    for (const name of sum.cells.map(nameOf))
      placed.letters.set(name, (placed.letters.get(name) ?? "") + letter);
  }
  return placed;
}

export function placedSums(board: Board): PlacedSums {
  const { sums = [] } = board;
  const placed = known.get(sums) ?? place(board, sums);
  known.set(sums, placed);
  return placed;
}

export function hasLineTotals(board: Board): boolean {
  const { rows, cols } = placedSums(board);
  return rows.size + cols.size > 0;
}

/** A sum's key among a board's marks, beside the names of cells. */
export function nameOfSum(number: number): string {
  return `sum ${number}`;
}

/** It throws if the total is past the solver's limits. */
export function withLineTotal(board: Board, axis: Axis, index: number, mines: number | undefined): Board {
  const { sums = [] } = board;
  const total = mines === undefined ? [] : [{ cells: cellsOfLine(board.cells, axis, index), mines }];
  const own = placedSums(board)[axis].get(index);
  return change(board, { sums: own ? sums.toSpliced(own.number - 1, 1, ...total) : [...sums, ...total] });
}

export function withoutLineTotals(board: Board): Board {
  const { rows, cols } = placedSums(board);
  const numbers = new Set([...rows.values(), ...cols.values()].map(({ number }) => number));
  return change(board, { sums: (board.sums ?? []).filter((_, index) => !numbers.has(index + 1)) });
}
