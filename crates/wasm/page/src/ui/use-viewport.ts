/** How large a board's cells are, and which of them can be seen. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** In pixels. Below the least a finger misses, so the board scrolls instead. */
const CELL = { least: 24, most: 60 };
export const LABEL_PIXELS = 22;
const LEAST_HEIGHT = 280;
/** What the header, the actions and the tools take of the window's height. */
const OTHER_HEIGHT = 230;
/** The cells drawn beyond each edge, so that a scroll shows no gap. */
const SPARE_CELLS = 3;

export interface Viewport {
  /** A cell's side. */
  pixels: number;
  height: number;
  scrolls: boolean;
  rows: [number, number];
  cols: [number, number];
}

/** `extra` is the room beside and below the cells, in cells. */
export function useViewport(
  scroller: RefObject<HTMLElement | null>,
  rows: number,
  cols: number,
  extra: number,
): Viewport {
  const [box, setBox] = useState({ width: 0, height: 0, left: 0, top: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    const stage = element?.parentElement;
    if (!element || !stage) return undefined;
    const measure = (): void =>
      setBox({
        width: stage.clientWidth,
        height: Math.max(LEAST_HEIGHT, document.documentElement.clientHeight - OTHER_HEIGHT),
        left: element.scrollLeft,
        top: element.scrollTop,
      });
    measure();
    const listening = new AbortController();
    element.addEventListener("scroll", measure, listening);
    addEventListener("resize", measure, listening);
    return () => listening.abort();
  }, [scroller]);

  const fitting = Math.floor(
    Math.min((box.width - LABEL_PIXELS) / (cols + extra), (box.height - LABEL_PIXELS) / (rows + extra)),
  );
  const pixels = Math.min(Math.max(fitting, CELL.least), CELL.most);
  const seen = (start: number, length: number, count: number): [number, number] => [
    Math.max(1, Math.floor(start / pixels) - SPARE_CELLS),
    Math.min(count, Math.ceil((start + length) / pixels) + SPARE_CELLS),
  ];
  return {
    pixels,
    height: box.height,
    scrolls: fitting < CELL.least,
    rows: seen(box.top, box.height, rows),
    cols: seen(box.left, box.width, cols),
  };
}
