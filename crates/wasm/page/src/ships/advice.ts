/** What a player is told about the marks. It searches, so it runs in the worker. */

import * as ships from "grid-solvers/battleships";
import type { Grid, Hint, Options, Standing, Step } from "grid-solvers/battleships";

import type { Cell } from "../state/grid.js";
import { FITS_NONE, NOTHING_FOLLOWS, wrongMarks } from "../ui/verdicts.js";
import { counted, sentence } from "../ui/words.js";
import { unlessAmbiguous } from "../work/serve.js";
import { squaresIn } from "./fleets.js";
import { cellOf, overlaid, shipSquaresIn, SQUARES } from "./squares.js";
import type { Solving } from "./stores.js";

/** It is empty if the puzzle is solved. */
export interface Advice {
  verdict?: string;
  wrong?: Cell[];
  /** The last of them settles squares, and the others lead up to it. */
  steps?: Step[];
}

/** The marks as givens: its solutions are those that agree with them. */
function narrowed({ puzzle, marks }: Solving): Solving["puzzle"] {
  return { ...puzzle, givens: overlaid(puzzle.givens, marks) };
}

/** The solution whose ships are just those that are marked, if they are one. */
export function solutionMarked(work: Solving, options: Options): Grid | undefined {
  const givens = SQUARES.map(narrowed(work).givens, (square) => (square === "open" ? "water" : square));
  return ships.solve({ ...work.puzzle, givens }, options).grid ?? undefined;
}

function soFar(missing: number): Advice {
  return missing === 0 ? {} : { verdict: `No mistakes so far. ${counted(missing, "ship square")} to go.` };
}

function faultIn({ solutions, obstacle, wrong }: Standing | Hint): Advice | undefined {
  if (solutions) return { verdict: `This puzzle has no solution. ${sentence(obstacle?.text ?? "")}` };
  if (wrong.length === 0) return undefined;
  return { verdict: wrongMarks(wrong.length), wrong: wrong.map(cellOf) };
}

/** With several solutions no one mark need be wrong, so the marks are judged together. */
function amongSeveral(work: Solving, options: Options, adviseOn: (missing: number) => Advice): Advice {
  const puzzle = narrowed(work);
  if (!ships.solve(puzzle, options).grid) return { verdict: FITS_NONE };
  const missing = squaresIn(puzzle.fleet) - shipSquaresIn(puzzle.givens);
  return missing === 0 ? {} : adviseOn(missing);
}

export function check(work: Solving, options: Options): Advice {
  return (
    unlessAmbiguous(() => {
      const standing = ships.checkMarks(work.puzzle, work.marks, options);
      return faultIn(standing) ?? soFar(standing.missing ?? 0);
    }) ?? amongSeveral(work, options, soFar)
  );
}

function nextAmongSeveral(work: Solving, options: Options): Advice {
  const puzzle = narrowed(work);
  const { steps } = ships.explain(puzzle, options);
  const last = steps.findIndex(({ cells }) =>
    cells.some((clue) => SQUARES.at(puzzle.givens, cellOf(clue)) === "open"),
  );
  if (last < 0) return { verdict: NOTHING_FOLLOWS };
  return { steps: steps.slice(0, last + 1) };
}

export function hint(work: Solving, options: Options): Advice {
  return (
    unlessAmbiguous(() => {
      const next = ships.hint(work.puzzle, work.marks, options);
      return faultIn(next) ?? (next.step ? { steps: [...next.before, next.step] } : {});
    }) ?? amongSeveral(work, options, () => nextAmongSeveral(work, options))
  );
}
