/** What the variants print in a puzzle's squares: values, numbers and outlines. */

import { check, type Grid, type Puzzle, tally } from "grid-solvers/battleships";

import { type Axis, blank, type Cell, isBlank, sizeOf } from "../state/grid.js";
import { type Square, SQUARES } from "./squares.js";
import type { Sheet } from "./stores.js";

export type Printed = Pick<Puzzle, "values" | "numbers" | "outlines">;
export type Layer = keyof Printed;

export const LAYERS: Layer[] = ["values", "numbers", "outlines"];

/** What every square is worth in a puzzle that is not digital. */
export const PLAIN_VALUE = 1;

export function valueAt({ values }: Printed, [row, col]: Cell): number | undefined {
  return values?.[row - 1]?.[col - 1];
}

export function numberAt({ numbers }: Printed, [row, col]: Cell): number | undefined {
  return numbers?.[row - 1]?.[col - 1] ?? undefined;
}

export function outlineAt({ outlines = [] }: Printed, cell: Cell): Square {
  return SQUARES.at(outlines, cell);
}

function tableWith<T>({ givens }: Sheet, [row, col]: Cell, entry: T, before: (cell: Cell) => T): T[][] {
  return givens.map((line, down) =>
    Array.from(line, (_, across) =>
      down + 1 === row && across + 1 === col ? entry : before([down + 1, across + 1]),
    ),
  );
}

export function without(sheet: Sheet, layer: Layer): Sheet {
  const rest = { ...sheet };
  Reflect.deleteProperty(rest, layer);
  return rest;
}

/** The first value makes the puzzle digital. */
export function withValue(sheet: Sheet, cell: Cell, value: number): Sheet {
  return { ...sheet, values: tableWith(sheet, cell, value, (at) => valueAt(sheet, at) ?? PLAIN_VALUE) };
}

export function withNumber(sheet: Sheet, cell: Cell, number: number | null): Sheet {
  const numbers = tableWith(sheet, cell, number, (at) => numberAt(sheet, at) ?? null);
  return numbers.flat().every((each) => each === null) ? without(sheet, "numbers") : { ...sheet, numbers };
}

export function withOutline(sheet: Sheet, cell: Cell, outline: Square): Sheet {
  const { rows, cols } = sizeOf(sheet.givens);
  const outlines = SQUARES.with(sheet.outlines ?? blank(rows, cols), cell, outline);
  return isBlank(outlines) ? without(sheet, "outlines") : { ...sheet, outlines };
}

/** Each sum that is shown becomes that of the `solution`, under the sheet's values. */
export function withSumsOf(sheet: Sheet, solution: Grid): Sheet {
  const counts = tally({ ...sheet, givens: solution });
  const sums = (axis: Axis): (number | null)[] =>
    counts[axis].map(({ marked }, index) => (sheet[axis][index] === null ? null : marked));
  return { ...sheet, rows: sums("rows"), cols: sums("cols") };
}

/** The `fresh` sums of a `solution`, with the values of `before`, and its numbers and outlines if they still hold. */
export function withPrintedOf(before: Sheet, fresh: Sheet, solution: Grid): Sheet {
  let sheet = before.values ? withSumsOf({ ...fresh, values: before.values }, solution) : fresh;
  for (const layer of ["numbers", "outlines"] as const) {
    const kept = { ...sheet, [layer]: before[layer] };
    if (before[layer] && check(kept, solution).valid) sheet = kept;
  }
  return sheet;
}
