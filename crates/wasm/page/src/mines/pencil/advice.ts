/** What a player is told about the marks. It searches, so it runs in the worker. */

import * as mines from "grid-solvers/minecount";
import type { Board, Cell, Options, Step } from "grid-solvers/minecount";

import { FITS_NONE, NOTHING_FOLLOWS, wrongMarks } from "../../ui/verdicts.js";
import { counted } from "../../ui/words.js";
import { unlessAmbiguous } from "../../work/serve.js";
import { cellsToMark, markAt, marksOfStep, type Mines, type Pencilling } from "./marks.js";

/** It is empty if the puzzle is solved. */
export interface Advice {
  verdict?: string;
  wrong?: Cell[];
  /** The last of them gives marks, and the others lead up to it. */
  steps?: Step[];
}

/** The marks as known, and `rest` in each cell without one: its solutions are those that agree with them. */
function narrowed({ puzzle, marks }: Pencilling, rest?: Mines): Board {
  const cells = cellsToMark(puzzle);
  const minesAt = (cell: Cell): Mines => markAt(marks, cell) ?? rest;
  return mines.change(puzzle, {
    safe: cells.filter((cell) => minesAt(cell) === 0),
    mines: cells.flatMap((cell) => Array<Cell>(minesAt(cell) ?? 0).fill(cell)),
  });
}

function hasSolution(puzzle: Board, options: Options): boolean {
  return mines.count(puzzle, options).layouts !== 0n;
}

/** Safe cells need no mark. */
export function isSolved(work: Pencilling, options: Options): boolean {
  return hasSolution(narrowed(work, 0), options);
}

function mistakes(wrong: Cell[]): Advice | undefined {
  return wrong.length > 0 ? { verdict: wrongMarks(wrong.length), wrong } : undefined;
}

/** With several solutions no one mark need be wrong, so the marks are judged together. */
function amongSeveral(work: Pencilling, options: Options, adviseOn: (begun: Board) => Advice): Advice {
  const begun = narrowed(work);
  if (!hasSolution(begun, options)) return { verdict: FITS_NONE };
  return isSolved(work, options) ? {} : adviseOn(begun);
}

export function check(work: Pencilling, options: Options): Advice {
  const standing = unlessAmbiguous(() => mines.pencilCheckMarks(work.puzzle, work.marks, options));
  if (!standing) return amongSeveral(work, options, () => ({ verdict: "No mistakes so far." }));
  if (standing.solved) return {};
  return (
    mistakes(standing.wrong) ?? {
      verdict: `No mistakes so far. ${counted(standing.missing, "cell")} to find.`,
    }
  );
}

export function hint(work: Pencilling, options: Options): Advice {
  const next = unlessAmbiguous(() => mines.pencilHint(work.puzzle, work.marks, options));
  if (next) return next.solved ? {} : (mistakes(next.wrong) ?? { steps: next.steps });
  return amongSeveral(work, options, (begun) => {
    const { steps } = mines.pencilExplain(begun, options);
    const last = steps.findIndex((step) => marksOfStep(step).length > 0);
    if (last < 0) return { verdict: NOTHING_FOLLOWS };
    return { steps: steps.slice(0, last + 1) };
  });
}
