/** Presses and drags on a board, alike for a mouse, a pen and a finger. */

import { useRef } from "preact/hooks";

import { type Cell, nameOf, span } from "../state/grid.js";

const LONG_PRESS_MS = 400;
const RIGHT_BUTTON = 2;

export interface Presses {
  /** The other kind of press is a right click, a long touch, or Shift with the key. */
  onPress?: (cell: Cell, isOther: boolean) => void;
  /** Carries the last press on to another cell. */
  onDrag?: (cell: Cell) => void;
}

interface Touch {
  pointer: number;
  last: Cell;
  isOther: boolean;
  hasPressed: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** The cells after `from` on the way to `to`, since a quick drag skips some. */
function between(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return span(1, steps).map((step) => [along(0, step), along(1, step)]);
}

type Handlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>;

export function usePointer(cellAt: (event: PointerEvent) => Cell | undefined, presses: Presses): Handlers {
  const current = useRef<Touch | undefined>(undefined);
  const touchOf = (event: PointerEvent): Touch | undefined =>
    current.current?.pointer === event.pointerId ? current.current : undefined;

  function press(touch: Touch, isOther = touch.isOther): void {
    clearTimeout(touch.timer);
    if (!touch.hasPressed) presses.onPress?.(touch.last, isOther);
    touch.hasPressed = true;
  }

  function end(): void {
    clearTimeout(current.current?.timer);
    current.current = undefined;
  }

  return {
    onPointerDown(event) {
      end();
      const cell = cellAt(event);
      if (!cell || !event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const isOther = event.button === RIGHT_BUTTON || event.ctrlKey;
      const touch: Touch = { pointer: event.pointerId, last: cell, isOther, hasPressed: false };
      if (event.pointerType === "touch") touch.timer = setTimeout(() => press(touch, true), LONG_PRESS_MS);
      current.current = touch;
    },
    onPointerMove(event) {
      const touch = touchOf(event);
      const cell = touch && cellAt(event);
      if (!touch || !cell || nameOf(cell) === nameOf(touch.last)) return;
      // Moving off a cell takes a click back.
      if (!presses.onDrag) {
        end();
        return;
      }
      press(touch);
      between(touch.last, cell).forEach((next) => presses.onDrag?.(next));
      touch.last = cell;
    },
    onPointerUp(event) {
      const touch = touchOf(event);
      if (touch && cellAt(event)) press(touch);
      end();
    },
    onPointerCancel: end,
  };
}
