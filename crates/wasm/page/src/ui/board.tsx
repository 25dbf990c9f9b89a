/** A grid of cells for either puzzle. Only those in sight are in the document. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

import { type Cell, nameOf, span } from "../state/grid.js";
import { type Presses, usePointer } from "./use-pointer.js";
import { LABEL_PIXELS, useViewport } from "./use-viewport.js";

const PAGE_ROWS = 10;

export interface Face {
  /** What a screen reader says after the cell's name. */
  words: (string | false | undefined)[];
  classes: (string | false | undefined)[];
  content?: ComponentChildren;
  /** A chance, which tints the cell. */
  heat?: number;
}

export interface Handling extends Presses {
  /** Tells whether it used the key. */
  onKey?: (key: string, cell: Cell) => boolean;
  /** A cell to bring into sight. */
  reveal?: Cell | null;
}

interface Props extends Handling {
  label: string;
  rows: number;
  cols: number;
  faceOf: (cell: Cell) => Face;
  /** Every second row stands half a cell to the right. */
  isHex?: boolean;
  sumOf?: (axis: "rows" | "cols", index: number) => ComponentChildren;
}

function moved([row, col]: Cell, key: string): Cell | undefined {
  const moves: Record<string, Cell> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    PageUp: [row - PAGE_ROWS, col],
    PageDown: [row + PAGE_ROWS, col],
    Home: [row, 1],
    End: [row, Infinity],
  };
  return moves[key];
}

function scrollTo(scroller: HTMLElement | null, [row, col]: Cell, pixels: number): void {
  if (!scroller) return;
  // One more cell on the far side clears the sums, which stay in sight.
  const nearest = (now: number, index: number, room: number): number =>
    Math.min(Math.max(now, LABEL_PIXELS + (index + 1) * pixels - room), (index - 1) * pixels);
  scroller.scrollTo(
    nearest(scroller.scrollLeft, col, scroller.clientWidth),
    nearest(scroller.scrollTop, row, scroller.clientHeight),
  );
}

/** The numbers in sight, and the cursor's, to which a screen reader must be able to point. */
function drawn([first, last]: [number, number], cursor: number): number[] {
  return [...(cursor < first ? [cursor] : []), ...span(first, last), ...(cursor > last ? [cursor] : [])];
}

export function Board(props: Props): JSX.Element {
  const { label, rows, cols, faceOf, isHex, sumOf, onPress, onDrag, onKey, reveal } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const view = useViewport(scroller, rows, cols, sumOf ? 1 : isHex ? 0.5 : 0);
  const [wanted, setCursor] = useState<Cell>([1, 1]);
  const within = ([row, col]: Cell): Cell => [
    Math.max(1, Math.min(row, rows)),
    Math.max(1, Math.min(col, cols)),
  ];
  const cursor = within(wanted);
  const shift = (row: number): number => (isHex && row % 2 === 0 ? 0.5 : 0);
  const length = (cells: number): string => `${cells * view.pixels}px`;

  const [revealedRow, revealedCol] = reveal ?? [];
  useEffect(() => {
    if (revealedRow && revealedCol) scrollTo(scroller.current, [revealedRow, revealedCol], view.pixels);
  }, [revealedRow, revealedCol, view.pixels]);

  function cellAt(event: PointerEvent): Cell | undefined {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const row = Math.floor((event.clientY - top) / view.pixels) + 1;
    const cell: Cell = [row, Math.floor((event.clientX - left) / view.pixels - shift(row)) + 1];
    return nameOf(within(cell)) === nameOf(cell) ? cell : undefined;
  }

  const pointer = usePointer(cellAt, {
    onPress(cell, isOther) {
      setCursor(cell);
      onPress?.(cell, isOther);
    },
    onDrag,
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = moved(cursor, event.key);
    if (next) {
      setCursor(within(next));
      scrollTo(scroller.current, within(next), view.pixels);
    } else if (event.key === "Enter" || event.key === " ") onPress?.(cursor, event.shiftKey);
    else if (!onKey?.(event.key, cursor)) return;
    event.preventDefault();
  }

  function cellOf(cell: Cell): JSX.Element {
    const { words, classes, content, heat } = faceOf(cell);
    const isCursor = nameOf(cell) === nameOf(cursor);
    return (
      <div
        key={cell[1]}
        id={`${id}-${cell.join("-")}`}
        role="gridcell"
        aria-colindex={cell[1]}
        aria-label={`${nameOf(cell)} ${words.filter(Boolean).join(", ")}`}
        class={["cell", isCursor && "cursor", ...classes].filter(Boolean).join(" ")}
        style={{ left: length(cell[1] - 1 + shift(cell[0])), "--heat": heat?.toFixed(2) }}
      >
        {content}
      </div>
    );
  }

  const edge = (
    axis: "rows" | "cols",
    kind: string,
    content: (index: number) => ComponentChildren,
  ): JSX.Element => (
    <div class={`edge ${axis} ${kind}`} aria-hidden={kind === "labels" || undefined}>
      {span(1, props[axis]).map((index) => (
        <div key={index}>{content(index)}</div>
      ))}
    </div>
  );

  return (
    <div
      ref={scroller}
      class={view.scrolls ? "board scrolls" : "board"}
      style={{ "--cell": length(1), "--label": `${LABEL_PIXELS}px`, maxHeight: `${view.height}px` }}
    >
      <div class="sheet">
        <div class="corner" />
        {edge("cols", "labels", String)}
        {edge("rows", "labels", String)}
        <div
          role="grid"
          class={onDrag && !view.scrolls ? "cells painted" : "cells"}
          tabIndex={0}
          aria-label={label}
          aria-rowcount={rows}
          aria-colcount={cols}
          aria-activedescendant={`${id}-${cursor.join("-")}`}
          style={{ width: length(cols + shift(2)), height: length(rows) }}
          onKeyDown={onKeyDown}
          onContextMenu={(event) => event.preventDefault()}
          {...pointer}
        >
          {drawn(view.rows, cursor[0]).map((row) => (
            <div key={row} role="row" aria-rowindex={row} style={{ top: length(row - 1) }}>
              {drawn(view.cols, cursor[1]).map((col) => cellOf([row, col]))}
            </div>
          ))}
        </div>
        {sumOf && edge("rows", "sums", (index) => sumOf("rows", index))}
        {sumOf && edge("cols", "sums", (index) => sumOf("cols", index))}
      </div>
    </div>
  );
}
