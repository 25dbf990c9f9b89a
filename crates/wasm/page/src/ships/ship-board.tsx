/** A Battleships board, and its fleet. */

import type { Grid, Place, Tally } from "grid-solvers/battleships";
import type { ComponentChildren, JSX } from "preact";

import { type Cell, nameOf, signAt, sizeOf, span } from "../state/grid.js";
import { Board, type Face, type Handling } from "../ui/board.js";
import { Icon } from "../ui/icon.js";
import { percent } from "../ui/words.js";

/** Each has an outline of its own, and these words for a screen reader and the legend. */
export const MARKS = {
  because: "reason",
  follows: "follows",
  chosen: "supposed",
  conflict: "contradiction",
  wrong: "mistake",
  best: "to reveal",
};
export type Mark = keyof typeof MARKS;

/** The name of each sign, which is also the class that draws it. */
const PARTS: Record<string, string> = {
  "<": "left-end",
  ">": "right-end",
  "^": "top-end",
  v: "bottom-end",
  X: "middle",
  O: "single",
  "#": "ship-part",
};

export function cellOf({ row, col }: Place): Cell {
  return [row, col];
}

export function isShip(sign: string): boolean {
  return sign in PARTS;
}

export function pictureOfSign(sign: string): ComponentChildren {
  return sign === "w" ? <Icon name="water" /> : isShip(sign) && <span class={`part ${PARTS[sign] ?? ""}`} />;
}

interface Props extends Handling {
  grid: Grid;
  givens?: Grid;
  /** Signs that are only proposed, by the names of their squares. They are drawn faintly. */
  ghosts?: Map<string, string>;
  odds?: number[][] | null;
  marks: Map<string, Mark>;
  /** Whether a square lies on a line that a reason speaks of. */
  isLit?: (cell: Cell) => boolean;
  sumOf: (axis: "rows" | "cols", index: number) => ComponentChildren;
}

export function ShipBoard({
  grid,
  givens = [],
  ghosts,
  odds,
  marks,
  isLit,
  ...handling
}: Props): JSX.Element {
  function faceOf(cell: Cell): Face {
    const own = signAt(grid, cell);
    const ghost = own === "." ? ghosts?.get(nameOf(cell)) : undefined;
    const sign = ghost ?? own;
    const isGiven = signAt(givens, cell) !== ".";
    const chance = odds?.[cell[0] - 1]?.[cell[1] - 1];
    const shownChance = sign === "." && chance ? chance : undefined;
    const mark = marks.get(nameOf(cell));
    const name = sign === "w" ? "water" : (PARTS[sign]?.replace("-", " ") ?? "open");
    return {
      words: [
        ghost ? `would be ${name}` : name,
        isGiven && "given",
        shownChance !== undefined && `${percent(shownChance)}% chance of a ship`,
        mark && MARKS[mark],
      ],
      classes: ["sea", isGiven && "given", ghost && "ghost", isLit?.(cell) && "lit", mark && `mark-${mark}`],
      content: shownChance === undefined ? pictureOfSign(sign) : <small>{percent(shownChance, 0)}</small>,
      heat: isGiven ? undefined : chance,
    };
  }
  return <Board label="Battleships board" {...sizeOf(grid)} faceOf={faceOf} {...handling} />;
}

function Ship({ length }: { length: number }): JSX.Element {
  const signs = length === 1 ? ["O"] : ["<", ...Array<string>(length - 2).fill("X"), ">"];
  return (
    <>
      {signs.map((sign, index) => (
        <span key={index}>{pictureOfSign(sign)}</span>
      ))}
    </>
  );
}

/** Each ship, struck through once it is found. */
export function Fleet({ fleet }: { fleet: Tally["fleet"] }): JSX.Element {
  return (
    <ul class="fleet" aria-label="Fleet">
      {fleet.flatMap(({ length, ships, found }) =>
        span(1, Math.max(ships, found)).map((number) => {
          const state = number > ships ? "too many" : number <= found ? "found" : "to find";
          return (
            <li
              key={`${length}/${number}`}
              class={state.replace(" ", "-")}
              aria-label={`Ship of ${length}, ${state}`}
            >
              <Ship length={length} />
            </li>
          );
        }),
      )}
    </ul>
  );
}
