/** A grid of cells for either puzzle. Only those in sight are in the document. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Axis, type Cell, nameOf, span } from "../state/grid.js";
import { IconButton } from "../ui/controls.js";
import { isForControl, useKeys } from "../ui/use-keys.js";
import type { Handling, Surface } from "./input.js";
import { watchMouse } from "./mouse.js";
import { LONG_PRESS_MS, watchTouch } from "./touch.js";
import { clamp, LABEL_PIXELS, shiftOf, useViewport } from "./use-viewport.js";

const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
/** Beside smaller cells only every fifth line is labelled. */
const LABELLED = { leastPixels: 18, every: 5 };
const PAGE_ROWS = 10;

export interface Face {
  /** If it is not its row and column. */
  name?: string;
  /** What a screen reader says after the cell's name. */
  words: (string | false | undefined)[];
  classes: (string | false | undefined)[];
  content?: ComponentChildren;
  /** A chance, which tints the cell. */
  heat?: number;
}

interface Props extends Handling {
  label: string;
  rows: number;
  cols: number;
  faceOf: (cell: Cell) => Face;
  isHex?: boolean;
  /** What lies under the cells. */
  backdrop?: ComponentChildren;
  /** What a line is called, if not by its number. */
  labelOf?: (axis: Axis, index: number) => string | undefined;
  sumOf?: (axis: Axis, index: number) => ComponentChildren;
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

/** The numbers in sight, and the cursor's, to which a screen reader must be able to point. */
function drawn([first, last]: [number, number], cursor: number): number[] {
  return [...(cursor < first ? [cursor] : []), ...span(first, last), ...(cursor > last ? [cursor] : [])];
}

export function Board(props: Props): JSX.Element {
  const { label, rows, cols, faceOf, isHex = false, labelOf, sumOf, onPress, onKey, reveal } = props;
  const id = useId();
  const shape = { rows, cols, isHex, hasSums: sumOf !== undefined };
  const view = useViewport(shape);
  const [held, setHeld] = useState<Cell>();
  const [wanted, setCursor] = useState<Cell>([1, 1]);
  const within = ([row, col]: Cell): Cell => [clamp(row, 1, rows), clamp(col, 1, cols)];
  const cursor = within(wanted);
  const length = (cells: number): string => `${cells * view.pixels}px`;

  const latest = useRef({ ...props, view });
  latest.current = { ...props, view };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const surface: Surface = () => latest.current;
    const frame = latest.current.view.refs.frame.current;
    if (frame) {
      watchMouse(frame, surface, setCursor, listening.signal);
      watchTouch(frame, surface, setHeld, listening.signal);
    }
    return () => listening.abort();
  }, []);

  const [revealedRow, revealedCol] = reveal ?? [];
  useLayoutEffect(() => {
    if (revealedRow && revealedCol && view.isMeasured) latest.current.view.reveal([revealedRow, revealedCol]);
  }, [revealedRow, revealedCol, view.isMeasured]);

  useKeys((key, event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return false;
    const grid = view.refs.cells.current;
    const next = moved(cursor, key);
    const zoom = ZOOM_KEYS[key];
    if (next) {
      setCursor(within(next));
      view.reveal(within(next));
    } else if (zoom) view.zoomBy(zoom);
    // Without the focus the cursor is unseen, and a press there could lose a game.
    else if ((key === "Enter" || key === " ") && event.target === grid)
      onPress?.(cursor, event.shiftKey, event.timeStamp);
    else if (!onKey?.(key, cursor)) return false;
    grid?.focus({ preventScroll: true });
    return true;
  });

  function cellOf(cell: Cell): JSX.Element {
    const { name = nameOf(cell), words, classes, content, heat } = faceOf(cell);
    const isCursor = nameOf(cell) === nameOf(cursor);
    const isHeld = held && nameOf(cell) === nameOf(held);
    return (
      <div
        key={cell[1]}
        id={`${id}-${cell.join("-")}`}
        role="gridcell"
        aria-colindex={cell[1]}
        aria-label={`${name} ${words.filter(Boolean).join(", ")}`}
        class={["cell", isCursor && "cursor", isHeld && "held", ...classes].filter(Boolean).join(" ")}
        style={{ left: length(cell[1] - 1 + shiftOf(shape, cell[0])), "--heat": heat?.toFixed(2) }}
      >
        {content}
      </div>
    );
  }

  const edge = (axis: Axis, kind: string, content: (index: number) => ComponentChildren): JSX.Element => (
    <div class={`edge ${axis} ${kind}`} aria-hidden={kind === "labels" || undefined}>
      {span(1, props[axis]).map((index) => (
        <div key={index}>{content(index)}</div>
      ))}
    </div>
  );

  const isLabelled = (index: number): boolean =>
    view.pixels >= LABELLED.leastPixels || index % LABELLED.every === 0;
  const labelsOf = (axis: Axis): JSX.Element =>
    edge(axis, "labels", (index) => isLabelled(index) && (labelOf?.(axis, index) ?? index));

  return (
    <>
      <div
        ref={view.refs.frame}
        class="frame"
        style={{
          "--cell": length(1),
          "--label": `${LABEL_PIXELS}px`,
          "--sum": `${view.sumPixels}px`,
          "--wanted-height": `${view.wantedHeight}px`,
          "--long-press": `${LONG_PRESS_MS}ms`,
        }}
      >
        <div ref={view.refs.scroller} class={view.scrolls ? "board scrolls" : "board"}>
          <div class="sheet">
            <div class="corner" />
            {labelsOf("cols")}
            {labelsOf("rows")}
            <div
              ref={view.refs.cells}
              role="grid"
              class="cells"
              tabIndex={0}
              aria-label={label}
              aria-rowcount={rows}
              aria-colcount={cols}
              aria-activedescendant={`${id}-${cursor.join("-")}`}
              style={{ width: length(cols + shiftOf(shape, 2)), height: length(rows) }}
              onContextMenu={(event) => event.preventDefault()}
            >
              {props.backdrop}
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
      </div>
      {(view.hasSmallCells || view.canZoomOut) && (
        <div class="zoom row tight">
          <IconButton
            icon="minus"
            label="Zoom out"
            disabled={!view.canZoomOut}
            onClick={() => view.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            icon="plus"
            label="Zoom in"
            disabled={!view.canZoomIn}
            onClick={() => view.zoomBy(ZOOM_STEP)}
          />
        </div>
      )}
    </>
  );
}
