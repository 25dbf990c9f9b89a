/**
 * Exact answers about Solitaire Battleships. They have the fields of the `battleships` command's
 * JSON, with a BigInt for each count. Rows and columns count from 1.
 *
 * @module
 */

import type * as Form from "./battleships-types.js";
import { answerOf, bytesOf, call, itemsOf, requestOf, split, streamed } from "./call.js";
import type { SolverError } from "./error.js";
import type * as Answer from "./generated/battleships-answers.js";
import { COUNT_FIELDS } from "./generated/battleships-answers.js";
import init, * as wasm from "./generated/battleships.js";
import { moduleAt } from "./load.js";
import type { Options, Seeded } from "./options.js";

export type * from "./battleships-types.js";
export * from "./error.js";
export type * from "./generated/battleships-answers.js";
export type * from "./options.js";

await init(moduleAt(new URL("./generated/battleships_bg.wasm", import.meta.url)));

type File = string | Uint8Array | ArrayBuffer;
type Request = Options & { ask: string; [option: string]: unknown };

function textOf(grid: Form.Grid | string): string {
  return typeof grid === "string" ? grid : grid.join("\n");
}

function ask(puzzle: Form.PuzzleInput, question: Request): unknown {
  return answerOf(
    call(question, (request, host) => wasm.ships_ask(bytesOf(puzzle), request, host)),
    COUNT_FIELDS,
  );
}

function list(puzzle: Form.PuzzleInput, question: Request): IterableIterator<Answer.Listed> {
  const [host, request] = split(question);
  return streamed(host, () => wasm.ships_list(bytesOf(puzzle), requestOf(request), host));
}

/** The one puzzle of a file in any format. */
export function parse(input: Form.PuzzleInput, options: Form.ReadOptions = {}): Required<Form.Puzzle> {
  const json = call(options, (request, host) => wasm.ships_parse(bytesOf(input), request, host));
  return JSON.parse(json) as Required<Form.Puzzle>;
}

/** Every puzzle of a file, with an error in the place of each that cannot be read. */
export function read(input: File, options: Form.ReadOptions = {}): (Required<Form.Puzzle> | SolverError)[] {
  return itemsOf(call(options, (request, host) => wasm.ships_read(bytesOf(input), request, host)));
}

/** A fleet drawn with `#` and `.`: the puzzle of its sums alone, and the drawing with its shapes. */
export function parseDrawing(
  drawing: Form.Grid | string,
  options: Omit<Form.ReadOptions, "format"> = {},
): { puzzle: Required<Form.Puzzle>; grid: Form.Grid } {
  const json = call(options, (request, host) =>
    wasm.ships_parse_drawing(bytesOf(textOf(drawing)), request, host),
  );
  const [puzzle, grid] = JSON.parse(json) as [Required<Form.Puzzle>, Form.Grid];
  return { puzzle, grid };
}

/** A puzzle in a format. */
export function write(puzzle: Form.PuzzleInput, format: Answer.Format, options: Options = {}): string {
  return new TextDecoder().decode(
    call(options, (_, host) => wasm.ships_write(bytesOf(puzzle), format, host)),
  );
}

/** A puzzle with other squares given, or turned, or with ships that may touch. */
export function change(puzzle: Form.PuzzleInput, changes: Form.Changes): Required<Form.Puzzle> {
  const json = call(changes, (request, host) => wasm.ships_change(bytesOf(puzzle), request, host));
  return JSON.parse(json) as Required<Form.Puzzle>;
}

/** A solution, and either the proof that it is the only one or a second. */
export function solve(puzzle: Form.PuzzleInput, options?: Options): Answer.Solved {
  return ask(puzzle, { ...options, ask: "solve" }) as Answer.Solved;
}

/** Every solution, found as it is asked for. The limits are for them all. */
export function solutions(puzzle: Form.PuzzleInput, options?: Options): IterableIterator<Answer.Listed> {
  return list(puzzle, { ...options, ask: "solutions" });
}

/** Solutions drawn exactly uniformly. Without a `count` they never end. */
export function samples(
  puzzle: Form.PuzzleInput,
  options?: Options & Seeded & { count?: number },
): IterableIterator<Answer.Listed> {
  return list(puzzle, { ...options, ask: "samples" });
}

/** The number of solutions. With `upTo` it stops there, and says whether it was `capped`. */
export function count(puzzle: Form.PuzzleInput, options?: Options & { upTo?: number }): Answer.Counted {
  return ask(puzzle, { ...options, ask: "count" }) as Answer.Counted;
}

/** Each square's chance of a ship. With `exact`, also as `with_ship` over `count`. */
export function probabilities(
  puzzle: Form.PuzzleInput,
  options?: Options & { exact?: boolean },
): Answer.Probabilities {
  return ask(puzzle, { ...options, ask: "probabilities" }) as Answer.Probabilities;
}

/** An estimate of the number of solutions, with its 95% interval. */
export function estimateCount(
  puzzle: Form.PuzzleInput,
  options?: Form.EstimateOptions,
): Answer.EstimatedCount {
  return ask(puzzle, { ...options, ask: "estimateCount" }) as Answer.EstimatedCount;
}

/** An estimate of each square's chance of a ship. */
export function estimateProbabilities(
  puzzle: Form.PuzzleInput,
  options?: Form.EstimateOptions,
): Answer.EstimatedProbabilities {
  return ask(puzzle, { ...options, ask: "estimateProbabilities" }) as Answer.EstimatedProbabilities;
}

/**
 * The fewest squares to reveal so that one solution is left. With `keepSolution`, the fewest for a
 * unique puzzle's own solution once its givens are dropped. At a limit it gives the best so far.
 */
export function clues(
  puzzle: Form.PuzzleInput,
  options?: Options & { keepSolution?: boolean; max?: number },
): Answer.Clues {
  return ask(puzzle, { ...options, ask: "clues" }) as Answer.Clues;
}

/** The steps by which a person solves it. `brief` leaves out the chains inside trials. */
export function explain(
  puzzle: Form.PuzzleInput,
  options?: Options & { brief?: boolean },
): Answer.Explanation {
  return ask(puzzle, { ...options, ask: "explain" }) as Answer.Explanation;
}

/** The hardest tier of rules that it needs, and a finer score. */
export function grade(puzzle: Form.PuzzleInput, options?: Options): Answer.Graded {
  return ask(puzzle, { ...options, ask: "grade" }) as Answer.Graded;
}

/** The next step after a player's marks, or those of them that are wrong. */
export function hint(puzzle: Form.PuzzleInput, marks?: Form.Grid, options?: Options): Answer.Hint {
  return ask(puzzle, { ...options, ask: "hint", marks: marks && textOf(marks) }) as Answer.Hint;
}

/** Which marks are wrong and how much is left, without the next step. */
export function checkMarks(puzzle: Form.PuzzleInput, marks: Form.Grid, options?: Options): Answer.Standing {
  return ask(puzzle, { ...options, ask: "checkMarks", marks: textOf(marks) }) as Answer.Standing;
}

/** The sums and ships that the marks tick off. It solves nothing, so it is instant. */
export function tally(puzzle: Form.PuzzleInput, marks?: Form.Grid): Answer.Tally {
  return ask(puzzle, { ask: "tally", marks: marks && textOf(marks) }) as Answer.Tally;
}

/** Every rule that a proposed solution breaks. An open square counts as water. */
export function check(puzzle: Form.PuzzleInput, grid: Form.Grid): Answer.Checked {
  return ask(puzzle, { ask: "check", grid: textOf(grid) }) as Answer.Checked;
}

/** A picture, as an SVG document. */
export function svg(puzzle: Form.PuzzleInput, options: Form.PictureOptions = {}): string {
  return ask(puzzle, { ...options, ask: "svg", marks: options.marks && textOf(options.marks) }) as string;
}

/** Different puzzles, each with one solution and exactly the grade asked for. */
export function generate(options: Form.GenerateOptions = {}): IterableIterator<Required<Form.Puzzle>> {
  const [host, request] = split(options);
  return streamed(host, () => wasm.ships_generate(requestOf(request), host));
}

/** A puzzle whose solution is a fleet drawn with `#` and `.`. */
export function design(drawing: Form.Grid | string, wishes: Form.Wishes = {}): Required<Form.Puzzle> {
  const request = { ...wishes, drawing: textOf(drawing), count: 1 };
  const [puzzle] = generate(request);
  return puzzle as Required<Form.Puzzle>;
}

/** Where to shoot in the two-player game, which may be typed as text too. The seed is for an estimate. */
export function target(game: Form.Game | string, options: Options & Seeded = {}): Answer.Target {
  const text = typeof game === "string" ? game : requestOf(game);
  return answerOf(
    call(options, (request, host) => wasm.ships_target(text, request, host)),
    COUNT_FIELDS,
  ) as Answer.Target;
}

/** The contest task's exact output for its input. */
export function contest(input: File, options: Options = {}): string {
  return call(options, (_, host) => wasm.ships_contest(bytesOf(input), host));
}
