/** What a user can say about a screenshot. The board allows for every doubt that is left. */

import type { Board } from "grid-solvers/minecount";

import { type Cell, cellsIn, nameOf } from "../../state/grid.js";
import { type Content, CONTENTS } from "../cells.js";
import { onBoard, type Screenshot, withoutAddedLines } from "./form.js";

export interface Pictured {
  board: Board;
  screenshot: Screenshot;
}

/** The counter's total, if it is beyond doubt. */
function countedMines({ board, screenshot }: Pictured): number | undefined {
  const { counter, cut, doubtful, cells } = screenshot;
  if (!counter || cut.length > 0) return undefined;
  if ("total" in counter) return counter.total;
  const mayBeFlag = (cell: Cell): boolean => CONTENTS.at(board.cells, cell) !== "safe";
  if (doubtful.some(mayBeFlag)) return undefined;
  const total = counter.left + cellsIn(cells).filter((cell) => CONTENTS.at(cells, cell) === "flag").length;
  return total < 0 ? undefined : total;
}

function recounted(work: Pictured): Pictured {
  if (!work.screenshot.counter) return work;
  const mines = countedMines(work);
  const density = mines === undefined ? work.board.density : undefined;
  return { ...work, board: { ...work.board, mines, density } };
}

/** The cells that look like this one and were read as it was, itself among them. */
export function alike(screenshot: Screenshot, cell: Cell): Cell[] {
  const kindOf = ([row, col]: Cell): string =>
    `${screenshot.looks[row - 1]?.[col - 1]} ${CONTENTS.at(screenshot.cells, [row, col])}`;
  const kind = kindOf(cell);
  return cellsIn(screenshot.cells).filter((other) => kindOf(other) === kind);
}

/** With these cells of the picture known to show `content`. */
export function corrected({ board, screenshot }: Pictured, cells: Cell[], content: Content): Pictured {
  const paint = (lines: string[], places: Cell[]): string[] =>
    places.reduce((painted, cell) => CONTENTS.with(painted, cell, content), lines);
  const places = cells.map((cell) => onBoard(screenshot, cell));
  const settled = new Set(cells.map(nameOf));
  return recounted({
    board: { ...board, cells: paint(board.cells, places) },
    screenshot: {
      ...screenshot,
      cells: paint(screenshot.cells, cells),
      doubtful: screenshot.doubtful.filter((cell) => !settled.has(nameOf(cell))),
    },
  });
}

/** Given that the board ends where the picture does. */
export function madeWhole({ board, screenshot }: Pictured): Pictured {
  return recounted({
    board: { ...board, cells: withoutAddedLines(screenshot, board.cells) },
    screenshot: { ...screenshot, cut: [] },
  });
}

/** The user's total replaces the counter's, and says that the board is whole. */
export function withTotal({ board, screenshot }: Pictured, mines: number | undefined): Pictured {
  const work = {
    board: { ...board, mines, density: undefined },
    screenshot: { ...screenshot, counter: null },
  };
  return mines === undefined ? work : madeWhole(work);
}

/** The board for a file: each cell as it most likely is, and no added line. */
export function writtenDown({ board, screenshot }: Pictured, onWarning: (warning: string) => void): Board {
  const { doubtful, cut } = screenshot;
  if (doubtful.length > 0) onWarning(`these cells may be misread: ${doubtful.map(nameOf).join(", ")}.`);
  if (cut.length > 0) onWarning("the board may go on beyond the picture, which the file does not say.");
  const cells = doubtful.reduce(
    (lines, cell) => CONTENTS.with(lines, cell, CONTENTS.at(screenshot.cells, cell)),
    withoutAddedLines(screenshot, board.cells),
  );
  return { ...board, cells };
}
