/** A Minesweeper position, with odds and marks laid over it. */

import type { Board as Position } from "grid-solvers/minecount";
import type { ComponentChildren, JSX } from "preact";

import { Board, type Face } from "../board/board.js";
import type { Handling } from "../board/input.js";
import { type Axis, type Cell, marksOf, nameOf, sizeOf } from "../state/grid.js";
import { Icon } from "../ui/icon.js";
import { counted, percent } from "../ui/words.js";
import { type Content, CONTENTS, isNumber, isUnknown, standsForMines } from "./cells.js";
import { hasLineTotals, nameOfSum, placedSums } from "./sums.js";

/** Each has an outline of its own, and these words for a screen reader and the legend. */
export const MARKS = {
  best: "best move",
  chosen: "chosen",
  played: "played",
  because: "reason",
  follows: "follows",
  conflict: "conflict",
  wrong: "wrong flag",
  mistake: "mistake",
  exploded: "exploded",
};
export type Mark = keyof typeof MARKS;

/** The marks of the sums at these places in a board's list. */
export function marksOfSums(mark: Mark, numbers: number[] = []): Map<string, Mark> {
  return new Map(numbers.map((number) => [nameOfSum(number), mark]));
}

const CAVEATS = { doubtful: "doubtful", beyond: "beyond the picture" };
export type Caveat = keyof typeof CAVEATS;

export function pictureOf(content: Content): ComponentChildren {
  if (content === "hidden") return undefined;
  if (!isNumber(content)) return <Icon name={content} />;
  return content.length > 1 ? <span class="long">{content}</span> : content;
}

/** The picture of a flag or a mine, with the mines that it stands for. */
export function stackOf(picture: ComponentChildren, mines: number): JSX.Element {
  return (
    <span class="stacked">
      {picture}
      {mines}
    </span>
  );
}

export function faceOfContent(content: Content, chance?: number | null): Face {
  if (isNumber(content)) {
    return {
      words: [content],
      classes: ["open", `number-${content}`],
      content: content !== "0" && pictureOf(content),
    };
  }
  if (typeof chance !== "number" || !isUnknown(content)) {
    return { words: [content], classes: ["covered"], content: pictureOf(content) };
  }
  const certainty = chance === 0 ? "safe" : chance === 1 ? "mine" : undefined;
  const odds = certainty ? <Icon name={certainty} /> : <small>{percent(chance, 0)}</small>;
  return {
    words: [content, certainty ? `certainly ${certainty}` : `${percent(chance)}% chance of a mine`],
    classes: ["covered", certainty],
    content: pictureOf(content) ?? odds,
    heat: certainty ? undefined : chance,
  };
}

interface Props extends Handling {
  position: Position;
  odds?: (number | null)[][] | null;
  marks: Map<string, Mark>;
  /** What to show in place of the position's own, by the names of the cells. */
  shown?: Map<string, Content>;
  /** The cells that the held buttons would open. */
  pressed?: Cell[];
  /** What a screenshot leaves open about a cell. */
  caveatOf?: (cell: Cell) => Caveat | undefined;
  /** A picture of the board. Over it, each cell's content is small. */
  backdrop?: ComponentChildren;
  /** For a screen that draws cells its own way. `mines` is what a flag or a known mine there stands for. */
  faceOf?: (cell: Cell, mines: number) => Face;
  /** What stands beside a line, if not just its total. `label` is such as "Total of row 2". */
  totalOf?: (axis: Axis, index: number, mines: number | undefined, label: string) => ComponentChildren;
  /** Keeps the room for totals even if the position has none. */
  takesTotals?: boolean;
}

export function MineBoard(props: Props): JSX.Element {
  const {
    position,
    odds,
    marks,
    shown,
    pressed,
    caveatOf,
    backdrop,
    faceOf,
    totalOf,
    takesTotals,
    ...handling
  } = props;
  const sunken = marksOf(["pressed", pressed]);
  const stacks = new Map(position.stacks?.map(({ cell, mines }) => [nameOf(cell), mines]));
  const sums = placedSums(position);
  const markOf = (sum: { number: number } | undefined): Mark | undefined =>
    sum && marks.get(nameOfSum(sum.number));
  const markedSums = position.sums?.filter((_, index) => marks.has(nameOfSum(index + 1))) ?? [];
  const lit = marksOf(["in-sum", markedSums.flatMap(({ cells }) => cells)]);

  function usualFaceOf(cell: Cell, mines: number): Face {
    const content = shown?.get(nameOf(cell)) ?? CONTENTS.at(position.cells, cell);
    const face = faceOfContent(content, odds?.[cell[0] - 1]?.[cell[1] - 1]);
    if ((position.per_cell ?? 1) === 1 || !standsForMines(content)) return face;
    const [, ...chance] = face.words;
    return { ...face, words: [counted(mines, content), ...chance], content: stackOf(face.content, mines) };
  }

  function wholeFaceOf(cell: Cell): Face {
    const name = nameOf(cell);
    const face = (faceOf ?? usualFaceOf)(cell, stacks.get(name) ?? 1);
    const [block, letters, caveat] = [sums.blocks.get(name), sums.letters.get(name), caveatOf?.(cell)];
    const mark = marks.get(name) ?? markOf(block);
    return {
      ...face,
      content: (
        <>
          {backdrop && face.content ? <span class="inset">{face.content}</span> : face.content}
          {block && <span class="block-sum">{block.mines}</span>}
          {letters && <span class="letters">{letters}</span>}
        </>
      ),
      words: [
        ...face.words,
        block && `clue ${block.mines}`,
        letters && `region ${Array.from(letters).join(" and ")}`,
        caveat && CAVEATS[caveat],
        mark && MARKS[mark],
      ],
      classes: [...face.classes, caveat, mark && `mark-${mark}`, sunken.get(name), lit.get(name)],
    };
  }

  function sumOf(axis: Axis, index: number): JSX.Element {
    const sum = sums[axis].get(index);
    const mark = markOf(sum);
    const label = `Total of ${axis === "rows" ? "row" : "column"} ${index}${mark ? `, ${MARKS[mark]}` : ""}`;
    return (
      <div
        class={mark ? `total mark-${mark}` : "total"}
        style={{ "--digits": String(sum?.mines ?? 0).length }}
      >
        {totalOf ? totalOf(axis, index, sum?.mines, label) : <span class="sum">{sum?.mines}</span>}
      </div>
    );
  }

  return (
    <Board
      label="Minesweeper board"
      {...sizeOf(position.cells)}
      isHex={position.adjacency === "hex"}
      backdrop={backdrop}
      faceOf={wholeFaceOf}
      sumOf={takesTotals || hasLineTotals(position) ? sumOf : undefined}
      {...handling}
    />
  );
}
