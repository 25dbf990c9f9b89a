/** A player's marks on a pencil puzzle, in the package's signs. */

import type { Board, Step } from "grid-solvers/minecount";

import { blank, type Cell, cellsIn, sizeOf } from "../../state/grid.js";
import { CONTENTS, isUnknown } from "../cells.js";

export const VERSION = 1;

export interface Pencilling {
  version: typeof VERSION;
  puzzle: Board;
  marks: string[];
}

/** The mines put in a cell: 0 for one marked safe, and undefined for no mark. */
export type Mines = number | undefined;

/** By the mines that each stands for. */
const SIGNS = "x*23456789";
const NO_MARK = ".";

/** A link must not give the solution away. */
export function unmarked(board: Board): Pencilling {
  const puzzle = { ...board };
  delete puzzle.layout;
  delete puzzle.start;
  const { rows, cols } = sizeOf(board.cells);
  return { version: VERSION, puzzle, marks: blank(rows, cols) };
}

export function markAt(marks: string[], [row, col]: Cell): Mines {
  const mines = SIGNS.indexOf(marks[row - 1]?.[col - 1] ?? NO_MARK);
  return mines < 0 ? undefined : mines;
}

function canMark(puzzle: Board, cell: Cell): boolean {
  return isUnknown(CONTENTS.at(puzzle.cells, cell));
}

export function cellsToMark(puzzle: Board): Cell[] {
  return cellsIn(puzzle.cells).filter((cell) => canMark(puzzle, cell));
}

/** The same `work` if the cell does not change. */
export function marked(work: Pencilling, cell: Cell, mines: Mines): Pencilling {
  if (!canMark(work.puzzle, cell) || markAt(work.marks, cell) === mines) return work;
  const [row, col] = cell;
  const sign = mines === undefined ? NO_MARK : SIGNS.charAt(mines);
  const line = work.marks[row - 1] ?? "";
  return { ...work, marks: work.marks.with(row - 1, line.slice(0, col - 1) + sign + line.slice(col)) };
}

/** A step may show only that a cell holds some mines, which is no mark yet. */
export function marksOfStep({ safe, mines, counts }: Step): [Cell, number][] {
  const mined = mines.flatMap((cell, index): [Cell, number][] => {
    const count = counts ? counts[index] : 1;
    return count ? [[cell, count]] : [];
  });
  return [...safe.map((cell): [Cell, number] => [cell, 0]), ...mined];
}

/** It throws unless the marks are those of this puzzle. */
export function checkFit({ puzzle, marks }: Pencilling): void {
  const { rows, cols } = sizeOf(puzzle.cells);
  const signs = NO_MARK + SIGNS.slice(0, (puzzle.per_cell ?? 1) + 1);
  const fits = (sign: string, cell: Cell): boolean =>
    sign === NO_MARK || (signs.includes(sign) && canMark(puzzle, cell));
  const isRow = (line: string, row: number): boolean =>
    line.length === cols && Array.from(line).every((sign, col) => fits(sign, [row + 1, col + 1]));
  if (marks.length !== rows || !marks.every(isRow)) throw new Error("its marks do not fit its puzzle");
}
