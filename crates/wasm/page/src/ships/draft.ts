/** A setter's work as the package reads it, and the switch between its drawing and its sums. */

import { check, type Grid, parse, parseDrawing } from "grid-solvers/battleships";

import { blank, type Cell, isBlank, type Size, sizeOf } from "../state/grid.js";
import { sentence } from "../ui/words.js";
import { faultOf } from "../work/fault.js";
import { fleetFor } from "./fleets.js";
import { isShip, SQUARES, withoutWater } from "./squares.js";
import { type Making, making, type Sheet } from "./stores.js";
import { variantsOf } from "./variants.js";

/** The version of the package's JSON that holds the variants. */
const VARIANTS_VERSION = 2;

export interface Draft {
  /** What the board shows. */
  grid: Grid;
  /** Absent while the work has a `fault`. */
  puzzle?: Sheet;
  fault?: string;
  faultAt?: Cell;
  /** The drawn fleet, with its shapes and its water, if it is a solution of the `puzzle`. */
  drawn?: Grid;
}

function draftOfDrawing(drawing: Grid): Draft {
  if (isBlank(drawing)) return { grid: drawing, fault: "Draw some ships on the board." };
  try {
    const { puzzle, grid } = parseDrawing(drawing);
    return { grid: withoutWater(grid), puzzle, drawn: grid };
  } catch (error) {
    // Each row of the drawing is a line of text, so the place in that is a square.
    const { message, line, column } = faultOf(error);
    return { grid: drawing, fault: sentence(message), faultAt: line && column ? [line, column] : undefined };
  }
}

function draftOfSheet(sheet: Sheet, drawing: Grid | undefined): Draft {
  const grid = sheet.givens;
  if (sheet.fleet.length === 0) return { grid, fault: "Type the ship lengths, such as 3 2 2 1." };
  try {
    const puzzle = parse(sheet);
    const drawn = drawing && draftOfDrawing(drawing).drawn;
    return { grid, puzzle, drawn: drawn && check(puzzle, drawn).valid ? drawn : undefined };
  } catch (error) {
    return { grid, fault: sentence(faultOf(error).message) };
  }
}

export function draftOf(work: Making): Draft {
  return "drawing" in work ? draftOfDrawing(work.drawing) : draftOfSheet(work.puzzle, work.keptDrawing);
}

export function drawingOf(solution: Grid): Grid {
  return SQUARES.map(solution, (square) => (isShip(square) ? "ship-part" : "open"));
}

/** A board of this size with every sum yet to be typed. */
export function emptySheet(size: Size): Sheet {
  return {
    fleet: fleetFor(size),
    rows: Array<null>(size.rows).fill(null),
    cols: Array<null>(size.cols).fill(null),
    givens: blank(size.rows, size.cols),
  };
}

function sheetOf(drawing: Grid): Sheet {
  return draftOfDrawing(drawing).puzzle ?? emptySheet(sizeOf(drawing));
}

function isSame(one: Sheet, other: Sheet): boolean {
  const textOf = ({
    fleet,
    rows,
    cols,
    givens,
    touching = false,
    values,
    numbers,
    outlines,
  }: Sheet): string => JSON.stringify([fleet, rows, cols, givens, touching, values, numbers, outlines]);
  return textOf(one) === textOf(other);
}

/** The work with this puzzle on the board, and the drawing that it had. */
export function withPuzzle(work: Making, sheet: Sheet): Making {
  const puzzle = variantsOf(sheet).length > 0 ? { ...sheet, version: VARIANTS_VERSION } : sheet;
  const drawing = "drawing" in work ? work.drawing : work.keptDrawing;
  return drawing && !isBlank(drawing) ? { puzzle, keptDrawing: drawing } : { puzzle };
}

export function setPuzzle(puzzle: Sheet): void {
  making.set(withPuzzle(making.work, puzzle));
}

/** The work seen from its other side. A side that it never had is made from the one that it has. */
export function switched(work: Making, solution: Grid | undefined): Making {
  if ("drawing" in work) return withPuzzle(work, work.keptPuzzle ?? sheetOf(work.drawing));
  const { puzzle, keptDrawing } = work;
  const isUntouched = isSame(puzzle, emptySheet(sizeOf(puzzle.givens)));
  const drawing = keptDrawing ?? drawingOf(solution && !isUntouched ? solution : puzzle.givens);
  // Sums that say nothing of their own go on following the drawing.
  return isSame(puzzle, sheetOf(drawing)) ? { drawing } : { drawing, keptPuzzle: puzzle };
}
