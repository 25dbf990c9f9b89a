/** A Battleships board. */

import type { Fill, Grid } from "grid-solvers/battleships";
import type { ComponentChildren, JSX } from "preact";

import { Board, type Face } from "../board/board.js";
import type { Handling } from "../board/input.js";
import { type Axis, type Cell, nameOf, sizeOf } from "../state/grid.js";
import { Icon } from "../ui/icon.js";
import { percent } from "../ui/words.js";
import { numberAt, outlineAt, type Printed, valueAt } from "./printed.js";
import { isShip, type Square, SQUARES, wordsFor } from "./squares.js";

/** Each has an outline of its own, and these words for a screen reader and the legend. */
export const MARKS = {
  because: "reason",
  follows: "follows",
  chosen: "supposed",
  conflict: "contradiction",
  wrong: "mistake",
  reveal: "to reveal",
};
export type Mark = keyof typeof MARKS;

const FILLS: Record<Fill, string | undefined> = { short: undefined, met: "met", over: "exceeded" };

export function pictureOf(square: Square): ComponentChildren {
  return square === "water" ? <Icon name="water" /> : isShip(square) && <span class={`part ${square}`} />;
}

export function outlineOf(square: Square): ComponentChildren {
  return square !== "open" && <span class="outline">{pictureOf(square)}</span>;
}

interface Props extends Handling {
  grid: Grid;
  givens?: Grid;
  printed?: Printed;
  /** How the marks around each number stand against it, by the name of its square. */
  fills?: Map<string, Fill>;
  /** Squares that are only proposed, by their names. They are drawn faintly. */
  ghosts?: Map<string, Square>;
  odds?: number[][] | null;
  marks: Map<string, Mark>;
  /** Whether a square lies on a line that a reason speaks of. */
  isLit?: (cell: Cell) => boolean;
  sumOf?: (axis: Axis, index: number) => ComponentChildren;
}

export function ShipBoard({
  grid,
  givens = [],
  printed = {},
  fills,
  ghosts,
  odds,
  marks,
  isLit,
  ...handling
}: Props): JSX.Element {
  function faceOf(cell: Cell): Face {
    const own = SQUARES.at(grid, cell);
    const number = numberAt(printed, cell);
    const mark = marks.get(nameOf(cell));
    const classes = ["sea", isLit?.(cell) && "lit", mark && `mark-${mark}`];
    // A setter can give a ship on a number, and must see both.
    if (number !== undefined && !isShip(own)) {
      const fill = fills?.get(nameOf(cell));
      return {
        words: [`number ${number}`, fill && FILLS[fill], mark && MARKS[mark]],
        classes: [...classes, "given"],
        content: <span class={`count ${fill ?? ""}`}>{number}</span>,
      };
    }
    const ghost = own === "open" ? ghosts?.get(nameOf(cell)) : undefined;
    const square = ghost ?? own;
    const isGiven = SQUARES.at(givens, cell) !== "open";
    const chance = odds?.[cell[0] - 1]?.[cell[1] - 1];
    const shownChance = square === "open" && chance ? chance : undefined;
    const [value, outline] = [valueAt(printed, cell), outlineAt(printed, cell)];
    const figure = number ?? value;
    return {
      words: [
        ghost ? `would be ${wordsFor(square)}` : wordsFor(square),
        isGiven && "given",
        number !== undefined && `number ${number}`,
        value !== undefined && `value ${value}`,
        outline !== "open" && `outline of ${wordsFor(outline)}`,
        shownChance !== undefined && `${percent(shownChance)}% chance of a ship`,
        mark && MARKS[mark],
      ],
      classes: [...classes, isGiven && "given", ghost && "ghost", square === "water" && "watered"],
      content: (
        <>
          {outlineOf(outline)}
          {shownChance === undefined ? pictureOf(square) : <small>{percent(shownChance, 0)}</small>}
          {figure !== undefined && <span class="value">{figure}</span>}
        </>
      ),
      heat: isGiven ? undefined : chance,
    };
  }
  return <Board label="Battleships board" {...sizeOf(grid)} faceOf={faceOf} {...handling} />;
}
