/** Printing is a worker of its own, so that the fonts are fetched only for a book. */

import type { Options, Puzzle } from "grid-solvers/battleships";
import { booklet, type BookOptions } from "grid-solvers/booklet";

import { serve } from "../work/serve.js";

const jobs = {
  print: ({ puzzles, ...book }: BookOptions & { puzzles: Puzzle[] }, options: Options) =>
    booklet(puzzles, { ...book, ...options }),
};

export type BookJobs = typeof jobs;

serve(jobs);
