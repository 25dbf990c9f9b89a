/**
 * Exact answers about Solitaire Battleships. They have the fields of the `battleships` command's
 * JSON, with a BigInt for each count. Rows and columns count from 1.
 *
 * @module
 */

import type * as Form from "./battleships-types.js";
import { bytesOf, call, type File, itemsOf, linesOf } from "./call.js";
import type { SolverError } from "./error.js";
import type { Changes, Format, GameReading, Reading } from "./generated/battleships-types.js";
import init, * as wasm from "./generated/battleships.js";
import { moduleAt } from "./load.js";
import type { Options } from "./options.js";

export { type ErrorKind, type Failure, type Limit, SolverError } from "./error.js";
export * from "./generated/battleships-questions.js";
export type * from "./generated/battleships-types.js";
export type * from "./battleships-types.js";
export type * from "./options.js";

await init(moduleAt(new URL("./generated/battleships_bg.wasm", import.meta.url)));

/** The one puzzle of a file in any format. */
export function parse(input: Form.PuzzleInput, options: Options & Reading = {}): Form.StoredPuzzle {
  const json = call(options, (request, host) => wasm.ships_parse(bytesOf(input), request, host));
  return JSON.parse(json) as Form.StoredPuzzle;
}

/** Every puzzle of a file, with an error in the place of each that cannot be read. */
export function read(input: File, options: Options & Reading = {}): (Form.StoredPuzzle | SolverError)[] {
  return itemsOf(call(options, (request) => wasm.ships_read(bytesOf(input), request)));
}

/** A fleet drawn with `#` and `.`: the puzzle of its sums alone, and the drawing with its shapes. */
export function parseDrawing(
  drawing: Form.Grid | string,
  options: Options & Omit<Reading, "format"> = {},
): { puzzle: Form.StoredPuzzle; grid: Form.Grid } {
  const json = call(options, (request, host) => wasm.ships_parse_drawing(linesOf(drawing), request, host));
  const [puzzle, grid] = JSON.parse(json) as [Form.StoredPuzzle, Form.Grid];
  return { puzzle, grid };
}

/** The one two-player game of a file: a typed grid, typed shots, or JSON. */
export function parseGame(input: Form.Game | File, options: Options & GameReading = {}): Form.Game {
  const json = call(options, (request, host) => wasm.ships_parse_game(bytesOf(input), request, host));
  return JSON.parse(json) as Form.Game;
}

/** Every game of a file, with an error in the place of each that cannot be read. */
export function readGames(input: File, options: Options & GameReading = {}): (Form.Game | SolverError)[] {
  return itemsOf(call(options, (request) => wasm.ships_read_games(bytesOf(input), request)));
}

/** The letters and numbers by which the players of a game name its rows and columns. */
export function labels(game: Form.Game | string): { rows: string[]; cols: string[] } {
  const json = call({}, (_, host) => wasm.ships_labels(bytesOf(game), host));
  const [rows, cols] = JSON.parse(json) as [string[], string[]];
  return { rows, cols };
}

/** A puzzle in a format. */
export function write(puzzle: Form.PuzzleInput, format: Format, options: Options = {}): string {
  return new TextDecoder().decode(
    call(options, (_, host) => wasm.ships_write(bytesOf(puzzle), format, host)),
  );
}

/** A puzzle with other squares given, or turned, or with ships that may touch. */
export function change(puzzle: Form.PuzzleInput, changes: Options & Changes): Form.StoredPuzzle {
  const json = call(changes, (request, host) => wasm.ships_change(bytesOf(puzzle), request, host));
  return JSON.parse(json) as Form.StoredPuzzle;
}

/** The contest task's exact output for its input. */
export function contest(input: File, options: Options = {}): string {
  return call(options, (_, host) => wasm.ships_contest(bytesOf(input), host));
}
