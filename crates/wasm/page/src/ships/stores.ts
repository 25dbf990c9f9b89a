/** The work of the two Battleships screens. Saved state and links hold these forms, so they only grow. */

import { type Grid, parse, type Puzzle, tally } from "grid-solvers/battleships";
import * as v from "valibot";

import exampleDrawing from "../../../../../docs/samples/battleships-drawing.txt?raw";
import examplePuzzle from "../../../../../docs/samples/battleships-puzzle.txt?raw";
import { blank } from "../state/grid.js";
import { Store } from "../state/store.js";

export const LONGEST_SIDE = 64;

const sums = v.pipe(v.array(v.nullable(v.number())), v.minLength(1), v.maxLength(LONGEST_SIDE));
const grid = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(LONGEST_SIDE))),
  v.minLength(1),
  v.maxLength(LONGEST_SIDE),
);
const puzzle = v.looseObject({
  fleet: v.array(v.number()),
  rows: sums,
  cols: sums,
  givens: grid,
  touching: v.optional(v.boolean()),
});

export type Sheet = Puzzle & { givens: Grid };

export interface Solving {
  puzzle: Sheet;
  marks: Grid;
}

export function unmarked(fresh: Sheet): Solving {
  return { puzzle: fresh, marks: blank(fresh.rows.length, fresh.cols.length) };
}

export const solving = new Store<Solving>({
  route: "battleships/play",
  schema: v.object({ puzzle, marks: grid }),
  check: (work) => tally(work.puzzle, work.marks),
  example: () => unmarked(parse(examplePuzzle)),
});

/** A fleet drawn with `#` and `.`, or sums. Either may be half done, and so no puzzle yet. */
export type Making = { drawing: Grid } | { puzzle: Sheet };

export const making = new Store<Making>({
  route: "battleships/make",
  schema: v.union([v.object({ drawing: grid }), v.object({ puzzle })]),
  check: () => undefined,
  example: () => ({ drawing: exampleDrawing.trim().split(/\s+/) }),
});
