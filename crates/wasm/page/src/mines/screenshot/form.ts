/**
 * What Analyse keeps of a screenshot, beside its board. Cells count from the picture's own corner here,
 * while the board has an *added line* of hidden cells beyond each cut side.
 */

import type { Side } from "grid-solvers/screenshot";
import * as v from "valibot";

import { type Cell, sizeOf } from "../../state/grid.js";

export const VERSION = 1;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const screenshotSchema = v.object({
  version: v.literal(VERSION),
  /** The board's part of the picture. It is never an address, which a link could make the page fetch. */
  image: v.optional(v.pipe(v.string(), v.regex(/^data:image\/(png|webp);base64,/))),
  /** What each cell most likely shows, or was said to. Painting the board leaves these as they are. */
  cells: v.array(v.string()),
  /** Cells that look alike share a number. */
  looks: v.array(v.array(v.nullable(whole))),
  doubtful: v.array(v.tuple([whole, whole])),
  cut: v.array(v.picklist<Side[]>(["top", "bottom", "left", "right"])),
  /** False if the picture shows that the board goes on. */
  mayBeWhole: v.boolean(),
  usualMines: v.nullable(whole),
  /** The mines less the flags, or the mines in all. It is null if there is none, or the user gave a total. */
  counter: v.nullable(
    v.union([v.object({ left: v.pipe(v.number(), v.safeInteger()) }), v.object({ total: whole })]),
  ),
});

export type Screenshot = v.InferOutput<typeof screenshotSchema>;

function linesAdded({ cut }: Screenshot, ...sides: Side[]): number {
  return sides.filter((side) => cut.includes(side)).length;
}

/** The board's cell for one of the picture. */
export function onBoard(screenshot: Screenshot, [row, col]: Cell): Cell {
  return [row + linesAdded(screenshot, "top"), col + linesAdded(screenshot, "left")];
}

/** The picture's cell for one of the board; undefined on an added line. */
export function inPicture(screenshot: Screenshot, [boardRow, boardCol]: Cell): Cell | undefined {
  const [row, col] = [boardRow - linesAdded(screenshot, "top"), boardCol - linesAdded(screenshot, "left")];
  return screenshot.cells[row - 1]?.[col - 1] === undefined ? undefined : [row, col];
}

/** A board's rows without their added lines. */
export function withoutAddedLines(screenshot: Screenshot, lines: string[]): string[] {
  const { rows, cols } = sizeOf(screenshot.cells);
  const [top, left] = [linesAdded(screenshot, "top"), linesAdded(screenshot, "left")];
  return lines.slice(top, top + rows).map((line) => line.slice(left, left + cols));
}

/** It throws unless `lines` are the rows of a board that goes with this screenshot. */
export function checkFit(screenshot: Screenshot, lines: string[]): void {
  const [board, { rows, cols }] = [sizeOf(lines), sizeOf(screenshot.cells)];
  const fits =
    board.rows === rows + linesAdded(screenshot, "top", "bottom") &&
    board.cols === cols + linesAdded(screenshot, "left", "right") &&
    screenshot.cells.every((line) => line.length === cols) &&
    screenshot.doubtful.every(([row, col]) => screenshot.cells[row - 1]?.[col - 1] !== undefined);
  if (!fits) throw new Error("its screenshot does not fit its board");
}
