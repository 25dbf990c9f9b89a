/** How large a board's cells are, and which of them can be seen. The whole board fits until it is zoomed. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Cell } from "../state/grid.js";

/** A cell's side in pixels. Below `easy` a finger may miss it. */
const CELL = { least: 6, easy: 28, most: 60 };
export const LABEL_PIXELS = 18;
/** The sums keep this much room beside small cells. */
const LEAST_SUM_PIXELS = 24;
/** Drawing more cells at once would slow each press, so a larger board scrolls. */
const MOST_DRAWN_CELLS = 2500;
/** The cells drawn beyond each edge, so that a scroll shows no gap. */
const SPARE_CELLS = 2;

/** In the window, in pixels; or on the board, in cells from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Shape {
  rows: number;
  cols: number;
  /** Every second row stands half a cell to the right. */
  isHex: boolean;
  hasSums: boolean;
}

export interface Viewport {
  /** The elements that it measures: the room for the board, what scrolls in it, and the cells. */
  refs: Record<"frame" | "scroller" | "cells", RefObject<HTMLDivElement | null>>;
  /** A cell's side. */
  pixels: number;
  sumPixels: number;
  /** The height that the board asks for. It may get less. */
  wantedHeight: number;
  isMeasured: boolean;
  scrolls: boolean;
  canZoomIn: boolean;
  canZoomOut: boolean;
  hasSmallCells: boolean;
  /** The first and the last to draw. */
  rows: [number, number];
  cols: [number, number];
  /** The part of the window in which cells can be seen. */
  sight: () => DOMRect;
  onBoard: (point: Point) => Point;
  cellAt: (point: Point) => Cell | undefined;
  /** Scrolls and zooms so that `grip` on the board lies under `point`. */
  place: (grip: Point, point: Point, pixels: number) => void;
  /** Around `point`, or the middle of what is in sight. */
  zoomBy: (factor: number, point?: Point) => void;
  reveal: (cell: Cell) => void;
}

export function shiftOf({ isHex }: Shape, row: number): number {
  return isHex && row % 2 === 0 ? 0.5 : 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The largest side at which `count` cells, their labels and any sums fit in `room`. */
function fitting(room: number, count: number, hasSums: boolean): number {
  const free = room - LABEL_PIXELS;
  return hasSums ? Math.min(free / (count + 1), (free - LEAST_SUM_PIXELS) / count) : free / count;
}

/** Cells of whole device pixels have even lines between them. */
function crisp(pixels: number): number {
  return Math.floor(pixels * devicePixelRatio) / devicePixelRatio;
}

export function useViewport(shape: Shape): Viewport {
  const { rows, cols, hasSums } = shape;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const cells = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0, left: 0, top: 0 });
  const [zoom, setZoom] = useState<{ rows: number; cols: number; pixels: number }>();
  const afterZoom = useRef<(() => void) | undefined>(undefined);

  function measure(): void {
    if (!frame.current || !scroller.current) return;
    const { width, height } = frame.current.getBoundingClientRect();
    const now = { width, height, left: scroller.current.scrollLeft, top: scroller.current.scrollTop };
    setBox((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
  }

  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measure);
    if (frame.current) resizes.observe(frame.current);
    scroller.current?.addEventListener("scroll", measure);
    return () => resizes.disconnect();
  }, []);

  const across = Math.min(fitting(box.width, cols + shiftOf(shape, 2), hasSums), CELL.most);
  const whole = crisp(Math.min(across, fitting(box.height, rows, hasSums)));
  const isHuge = rows * cols > MOST_DRAWN_CELLS;
  const drawable = isHuge ? Math.ceil(Math.sqrt((box.width * box.height) / MOST_DRAWN_CELLS)) : 0;
  const least = Math.max(whole, drawable, CELL.least);
  const within = (wanted: number): number => clamp(crisp(wanted), least, Math.max(least, CELL.most));
  const pixels = zoom?.rows === rows && zoom.cols === cols ? within(zoom.pixels) : least;
  const sumsBeside = (side: number): number => (hasSums ? Math.max(side, LEAST_SUM_PIXELS) : 0);
  const sumPixels = sumsBeside(pixels);
  const wantedSide = Math.max(crisp(across), pixels);

  // A browser moves the scroll position without an event when the content changes its size.
  useLayoutEffect(() => {
    afterZoom.current?.();
    afterZoom.current = undefined;
    measure();
  }, [pixels, rows, cols]);

  const corner = (): Point => cells.current?.getBoundingClientRect() ?? { x: 0, y: 0 };

  function onBoard({ x, y }: Point): Point {
    return { x: (x - corner().x) / pixels, y: (y - corner().y) / pixels };
  }

  function sight(): DOMRect {
    const { x = 0, y = 0 } = scroller.current?.getBoundingClientRect() ?? {};
    const { clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    const edges = LABEL_PIXELS + sumPixels;
    return new DOMRect(x + LABEL_PIXELS, y + LABEL_PIXELS, clientWidth - edges, clientHeight - edges);
  }

  function cellAt(point: Point): Cell | undefined {
    const { left, right, top, bottom } = sight();
    const { x, y } = onBoard(point);
    const row = Math.floor(y) + 1;
    const col = Math.floor(x - shiftOf(shape, row)) + 1;
    const isSeen = point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    return isSeen && row >= 1 && row <= rows && col >= 1 && col <= cols ? [row, col] : undefined;
  }

  function place(grip: Point, point: Point, wanted: number): void {
    const side = within(wanted);
    const scroll = (): void =>
      scroller.current?.scrollBy(corner().x + grip.x * side - point.x, corner().y + grip.y * side - point.y);
    if (side === pixels) scroll();
    else afterZoom.current = scroll;
    setZoom(side > least ? { rows, cols, pixels: side } : undefined);
  }

  function zoomBy(factor: number, point?: Point): void {
    const { x, y, width, height } = sight();
    const pivot = point ?? { x: x + width / 2, y: y + height / 2 };
    // A touchpad's small factors must not round to nothing.
    const step = Math.sign(factor - 1) * Math.max(1, Math.abs(pixels * (factor - 1)));
    place(onBoard(pivot), pivot, pixels + step);
  }

  function reveal([row, col]: Cell): void {
    const { left, right, top, bottom } = sight();
    // The cells around it come into sight too, since a sentence speaks of those.
    const needed = (start: number, from: number, to: number): number =>
      Math.min(start - pixels - from, 0) || Math.max(start + 2 * pixels - to, 0);
    scroller.current?.scrollBy(
      needed(corner().x + (col - 1) * pixels, left, right),
      needed(corner().y + (row - 1) * pixels, top, bottom),
    );
  }

  const seen = (start: number, length: number, count: number): [number, number] => [
    clamp(Math.floor(start / pixels) - SPARE_CELLS, 1, count),
    Math.min(count, Math.ceil((start + length) / pixels) + SPARE_CELLS),
  ];
  return {
    refs: { frame, scroller, cells },
    pixels,
    sumPixels,
    wantedHeight: Math.ceil(LABEL_PIXELS + rows * wantedSide + sumsBeside(wantedSide)) + 1,
    isMeasured: box.width > 0,
    scrolls: pixels > whole,
    canZoomIn: pixels < CELL.most,
    canZoomOut: pixels > least,
    hasSmallCells: box.width > 0 && least < CELL.easy,
    rows: seen(box.top, box.height, rows),
    cols: seen(box.left, box.width, cols),
    sight,
    onBoard,
    cellAt,
    place,
    zoomBy,
    reveal,
  };
}
