/** A Minesweeper position, with odds and marks laid over it. */

import type { Board as Position } from "grid-solvers/minecount";
import type { ComponentChildren, JSX } from "preact";

import { type Cell, nameOf, signAt, sizeOf } from "../state/grid.js";
import { Board, type Face, type Handling } from "../ui/board.js";
import { Icon } from "../ui/icon.js";
import { percent } from "../ui/words.js";

/** Each has an outline of its own, and these words for a screen reader and the legend. */
export const MARKS = {
  best: "best move",
  chosen: "chosen",
  played: "played",
  because: "reason",
  follows: "follows",
  conflict: "conflict",
  wrong: "wrong flag",
  exploded: "exploded",
};
export type Mark = keyof typeof MARKS;

const SIGN_NAMES: Record<string, string> = { ".": "hidden", F: "flag", "*": "mine", S: "safe" };

export function nameOfSign(sign: string): string {
  return SIGN_NAMES[sign] ?? sign;
}

export function pictureOfSign(sign: string): ComponentChildren {
  const icon = ({ F: "flag", "*": "mine", S: "safe" } as const)[sign];
  return icon ? <Icon name={icon} /> : sign === "." ? undefined : sign;
}

function faceOfSign(sign: string, chance: number | null | undefined): Face {
  const name = nameOfSign(sign);
  if (name === sign)
    return { words: [name], classes: ["open", `number-${sign}`], content: sign !== "0" && sign };
  if (typeof chance !== "number" || sign === "*" || sign === "S") {
    return { words: [name], classes: ["covered"], content: pictureOfSign(sign) };
  }
  const certainty = chance === 0 ? "safe" : chance === 1 ? "mine" : undefined;
  const odds = certainty ? <Icon name={certainty} /> : <small>{percent(chance, 0)}</small>;
  return {
    words: [name, certainty ? `certainly ${certainty}` : `${percent(chance)}% chance of a mine`],
    classes: ["covered", certainty],
    content: pictureOfSign(sign) ?? odds,
    heat: certainty ? undefined : chance,
  };
}

interface Props extends Handling {
  position: Position;
  odds?: (number | null)[][] | null;
  marks: Map<string, Mark>;
  /** Signs in place of the position's, by the names of their cells. */
  shown?: Map<string, string>;
}

export function MineBoard({ position, odds, marks, shown, ...handling }: Props): JSX.Element {
  function faceOf(cell: Cell): Face {
    const sign = shown?.get(nameOf(cell)) ?? signAt(position.cells, cell);
    const face = faceOfSign(sign, odds?.[cell[0] - 1]?.[cell[1] - 1]);
    const mark = marks.get(nameOf(cell));
    return mark
      ? { ...face, words: [...face.words, MARKS[mark]], classes: [...face.classes, `mark-${mark}`] }
      : face;
  }
  return (
    <Board
      label="Minesweeper board"
      {...sizeOf(position.cells)}
      isHex={position.adjacency === "hex"}
      faceOf={faceOf}
      {...handling}
    />
  );
}
