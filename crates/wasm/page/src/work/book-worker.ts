/** Printing is a worker of its own, so that the fonts are fetched only for a book. */

import type { Options, Puzzle } from "grid-solvers/battleships";
import { booklet, type BookOptions, pencilBooklet } from "grid-solvers/booklet";
import type { Board } from "grid-solvers/minecount";

import { serve } from "./serve.js";

/** A warning names two puzzles that are the same. */
export interface Book {
  pdf: Uint8Array;
  warnings: string[];
}

function printing<Kind>(
  print: (puzzles: Kind[], options: BookOptions) => Uint8Array,
): (job: BookOptions & { puzzles: Kind[] }, options: Options) => Book {
  return ({ puzzles, ...book }, options) => {
    const warnings: string[] = [];
    const pdf = print(puzzles, { ...book, ...options, onWarning: (warning) => warnings.push(warning) });
    return { pdf, warnings };
  };
}

const jobs = { ships: printing<Puzzle>(booklet), pencil: printing<Board>(pencilBooklet) };

export type BookJobs = typeof jobs;

serve(jobs);
