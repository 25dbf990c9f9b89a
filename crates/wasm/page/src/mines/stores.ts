/** The work of the three Minesweeper screens. Saved state and links hold these forms, so they only grow. */

import { type Board, Game, parse, parseReplay, type Replay } from "grid-solvers/minecount";
import * as v from "valibot";

import exampleBoard from "../../../../../docs/samples/minecount-position.txt?raw";
import { randomSeed, sizeOf } from "../state/grid.js";
import { Store } from "../state/store.js";
import exampleGame from "./example-game.json?raw";

export const LONGEST_SIDE = 200;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const side = v.pipe(whole, v.maxValue(LONGEST_SIDE));
const rows = v.pipe(
  v.array(v.string()),
  v.check(
    (lines) => Object.values(sizeOf(lines)).every((length) => length <= LONGEST_SIDE),
    `the page shows boards of up to ${LONGEST_SIDE}x${LONGEST_SIDE}; the minecount command takes larger ones`,
  ),
);
// The package checks the other fields of its own forms.
const board = v.looseObject({ cells: rows }) as v.GenericSchema<unknown, Board>;
const replay = v.looseObject({ layout: rows }) as unknown as v.GenericSchema<unknown, Replay>;

export const analysis = new Store({
  route: "minesweeper/analyse",
  schema: v.object({ board }),
  check: (work) => parse(work.board),
  example: () => ({ board: parse(exampleBoard) }),
});

const gameSchema = v.object({
  setup: v.object({ rows: side, cols: side, mines: whole, seed: whole }),
  noGuess: v.boolean(),
  /** Null before the first click. */
  replay: v.nullable(replay),
  milliseconds: whole,
});

export type Playing = v.InferOutput<typeof gameSchema>;

/** Lends the game as it stands. Before its first click it has no mines, and so any kind will do. */
export function withGame<T>(work: Pick<Playing, "setup" | "replay">, borrow: (game: Game) => T): T {
  const game = work.replay ? Game.fromReplay(work.replay) : Game.classic(work.setup);
  try {
    return borrow(game);
  } finally {
    game.free();
  }
}

export const playing = new Store<Playing>({
  route: "minesweeper/play",
  schema: gameSchema,
  check: (work) => withGame(work, (game) => game.status),
  example: () => ({
    setup: { rows: 9, cols: 9, mines: 10, seed: randomSeed() },
    noGuess: true,
    replay: null,
    milliseconds: 0,
  }),
});

/** Without a `move`, from 0, the first that mattered is shown. */
export const reviewing = new Store<{ replay: Replay; move?: number }>({
  route: "minesweeper/review",
  schema: v.object({ replay, move: v.optional(whole) }),
  check: (work) => parseReplay(work.replay),
  example: () => ({ replay: parseReplay(exampleGame) }),
});
