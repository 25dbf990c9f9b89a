/** Minesweeper's jobs. */

import * as mines from "grid-solvers/minecount";
import type { Board, Cell, Options, Replay, Setup } from "grid-solvers/minecount";

import type { Source } from "../work/protocol.js";
import { loaded, serve } from "../work/serve.js";

const jobs = {
  readBoards: ({ content, ...reading }: Source) =>
    loaded((options) => mines.read(content, { ...reading, ...options })),
  readReplays: ({ content, fileName }: Source) =>
    loaded((options) => mines.readReplays(content, { fileName, ...options })),
  odds: (board: Board, options: Options) => mines.probabilities(board, options),
  count: (board: Board, options: Options) => mines.count(board, options),
  hint: (board: Board, options: Options) => mines.hint(board, options),
  why: ({ board, cell }: { board: Board; cell: Cell }, options: Options) =>
    mines.explainCell(board, cell, options),
  review: (replay: Replay, options: Options) => mines.review(replay, options),
  /** A game that needs no guess, after its first click. */
  deal: ({ setup, cell }: { setup: Setup; cell: Cell }, options: Options) => {
    const game = mines.Game.noGuess(setup);
    try {
      game.open(cell, options);
      return game.replay;
    } finally {
      game.free();
    }
  },
};

export type MinesJobs = typeof jobs;

serve(jobs);
