/**
 * Puzzles of either kind as a PDF book. It is a module of its own because it holds the fonts.
 *
 * @module
 */

import type { GivenPuzzle } from "./battleships-types.js";
import { bytesOf, call, type File } from "./call.js";
import type { Book } from "./generated/battleships-types.js";
import init, * as wasm from "./generated/booklet.js";
import { moduleAt } from "./load.js";
import type { Board } from "./minecount-types.js";
import type { Options } from "./options.js";

export { SolverError } from "./error.js";

await init(moduleAt(new URL("./generated/booklet_bg.wasm", import.meta.url)));

export interface BookOptions extends Options, Book {
  /** A TrueType or OpenType file for the headings. */
  font?: Uint8Array | ArrayBuffer;
}

/** The PDF file of Battleships puzzles, or of a file of them. Each needs one solution. Duplicates get a warning. */
export function booklet(puzzles: GivenPuzzle[] | File, { font, ...options }: BookOptions = {}): Uint8Array {
  return call(options, (request, host) =>
    wasm.booklet(bytesOf(puzzles), request, font && bytesOf(font), host),
  );
}

/** The same for Minesweeper's pencil puzzles. */
export function pencilBooklet(puzzles: Board[] | File, { font, ...options }: BookOptions = {}): Uint8Array {
  return call(options, (request, host) =>
    wasm.pencil_booklet(bytesOf(puzzles), request, font && bytesOf(font), host),
  );
}
