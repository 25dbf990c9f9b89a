/**
 * Exact answers about Minesweeper. They have the fields of the `minecount` command's JSON, with a
 * BigInt for each count. Cells are `[row, col]` from 1. Where no layout fits, `obstacle` tells why.
 *
 * @module
 */

import { boardBytesOf, bytesOf, call, type File, itemsOf } from "./call.js";
import type { SolverError } from "./error.js";
import type { Changes, Format, Reading } from "./generated/minecount-types.js";
import init, * as wasm from "./generated/minecount.js";
import { moduleAt } from "./load.js";
import type * as Form from "./minecount-types.js";
import type { Options } from "./options.js";

export { type Button, Game, Mouse } from "./minecount-game.js";
export { type ErrorKind, type Failure, type Limit, SolverError } from "./error.js";
export * from "./generated/minecount-questions.js";
export type * from "./generated/minecount-types.js";
export type * from "./minecount-types.js";
export type * from "./options.js";

await init(moduleAt(new URL("./generated/minecount_bg.wasm", import.meta.url)));

/** The one board of a file in any format. */
export function parse(input: Form.Position | Form.Replay, options: Options & Reading = {}): Form.Board {
  return JSON.parse(
    call(options, (request, host) => wasm.mines_parse(boardBytesOf(input), request, host)),
  ) as Form.Board;
}

/** Every board of a file, with an error in the place of each that cannot be read. */
export function read(input: File, options: Options & Reading = {}): (Form.Board | SolverError)[] {
  return itemsOf(call(options, (request) => wasm.mines_read(bytesOf(input), request)));
}

/** The one recorded game of a file. */
export function parseReplay(input: Form.Recording, options: Options & Reading = {}): Form.Replay {
  const json = call(options, (request, host) => wasm.mines_parse_replay(bytesOf(input), request, host));
  return JSON.parse(json) as Form.Replay;
}

/** Every recorded game of a file, with an error in the place of each that cannot be read. */
export function readReplays(input: File, options: Options & Reading = {}): (Form.Replay | SolverError)[] {
  return itemsOf(call(options, (request) => wasm.mines_read_replays(bytesOf(input), request)));
}

/** A board in a format, as the bytes of its file. */
export function writeBytes(position: Form.Position, format: Format, options: Options = {}): Uint8Array {
  return call(options, (_, host) => wasm.mines_write(boardBytesOf(position), format, host));
}

/** A board in a format that is text. */
export function write(position: Form.Position, format: Exclude<Format, "mbf">, options?: Options): string {
  return new TextDecoder().decode(writeBytes(position, format, options));
}

/** A board with cells opened, or taken as safe or as mines, or with another total or other neighbours. */
export function change(position: Form.Position, changes: Options & Changes): Form.Board {
  const json = call(changes, (request, host) => wasm.mines_change(boardBytesOf(position), request, host));
  return JSON.parse(json) as Form.Board;
}

/** Where to draw each of a board's `sums`. */
export function sumPlaces(position: Form.Position): Form.SumPlace[] {
  const json = call({}, (_, host) => wasm.mines_sum_places(boardBytesOf(position), host));
  return JSON.parse(json) as Form.SumPlace[];
}

/** The contest task's exact output for its input. */
export function contest(input: File, options: Options = {}): string {
  return call(options, (_, host) => wasm.mines_contest(bytesOf(input), host));
}
