/** Boards as a string for each row. As in the package, a cell is `[row, col]` from 1. */

export type Cell = [number, number];
export type Axis = "rows" | "cols";
export type Size = Record<Axis, number>;

/** Where any sign is longer than a character, spaces part the signs of every row. */
function isSpaced(line: string): boolean {
  return line.includes(" ");
}

export function signsOf(line: string): string[] {
  return isSpaced(line) ? line.trim().split(/ +/) : Array.from(line);
}

function rowsOf(signs: string[][]): string[] {
  const gap = signs.some((line) => line.some((sign) => sign.length > 1)) ? " " : "";
  // A lone cell ends in a space, or its two digits would read as two cells.
  return signs.map((line) => line.join(gap) + (line.length === 1 ? gap : ""));
}

/** The package writes each cell as a sign. The page knows a cell only by its kind. */
export class Alphabet<Kind extends string> {
  readonly #signs: Record<Kind, string>;
  readonly #kinds: Map<string, Kind>;
  readonly #blank: Kind;

  constructor(signs: Record<Kind, string>, blankKind: NoInfer<Kind>) {
    this.#signs = signs;
    this.#kinds = new Map((Object.keys(signs) as Kind[]).map((kind) => [signs[kind], kind]));
    this.#blank = blankKind;
  }

  kindOf(sign: string): Kind | undefined {
    return this.#kinds.get(sign);
  }

  /** A cell that `rows` lack is blank. */
  at(rows: readonly string[], [row, col]: Cell): Kind {
    const line = rows[row - 1] ?? "";
    return this.kindOf((isSpaced(line) ? signsOf(line) : line)[col - 1] ?? "") ?? this.#blank;
  }

  with(rows: readonly string[], [row, col]: Cell, kind: Kind): string[] {
    const [sign, line] = [this.#signs[kind], rows[row - 1]];
    if (line === undefined) return [...rows];
    if (sign.length === 1 && !isSpaced(line)) {
      return rows.with(row - 1, line.slice(0, col - 1) + sign + line.slice(col));
    }
    return rowsOf(rows.map(signsOf).with(row - 1, signsOf(line).with(col - 1, sign)));
  }

  map(rows: readonly string[], change: (kind: Kind) => Kind): string[] {
    const changed = (sign: string): string => this.#signs[change(this.kindOf(sign) ?? this.#blank)];
    return rowsOf(rows.map((line) => signsOf(line).map(changed)));
  }
}

export function blank(rows: number, cols: number): string[] {
  return Array<string>(rows).fill(".".repeat(cols));
}

export function isBlank(rows: readonly string[]): boolean {
  return rows.every((row) => /^\.*$/.test(row));
}

export function sizeOf(rows: readonly string[]): Size {
  return { rows: rows.length, cols: signsOf(rows[0] ?? "").length };
}

export function nameOfSize({ rows, cols }: Size): string {
  return `${rows}x${cols}`;
}

/** As the solvers' sentences name it. It serves as a key too. */
export function nameOf([row, col]: Cell): string {
  return `(${row},${col})`;
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** Every cell, row by row. */
export function cellsIn(grid: readonly string[]): Cell[] {
  return span(1, grid.length).flatMap((row) => cellsOfLine(grid, "rows", row));
}

export function cellsOfLine(grid: readonly string[], axis: Axis, index: number): Cell[] {
  const { rows, cols } = sizeOf(grid);
  return axis === "rows"
    ? span(1, cols).map((col) => [index, col])
    : span(1, rows).map((row) => [row, index]);
}

/** What each cell is marked with, by its name. A later group wins over an earlier one. */
export function marksOf<Mark>(...groups: [Mark, readonly Cell[] | undefined][]): Map<string, Mark> {
  return new Map(groups.flatMap(([mark, cells = []]) => cells.map((cell) => [nameOf(cell), mark] as const)));
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
