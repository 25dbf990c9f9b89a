/** What a board tells its screen, and what the mouse and the fingers share. */

import { type Cell, span } from "../state/grid.js";
import { clamp, type Point, type Viewport } from "./use-viewport.js";

/** A stroke this near an edge of a zoomed board scrolls it, by at most this much in a frame. */
const EDGE_PIXELS = 12;

export type Button = "left" | "middle" | "right";

export interface MouseInput {
  /** A move is from one cell to another, with a button held. `cancel`: the window has lost the buttons. */
  kind: "down" | "up" | "move" | "cancel";
  button: Button | undefined;
  cell: Cell | undefined;
  hasShift: boolean;
  time: number;
}

/** Each `time` is that of the event, on the clock of `performance.now`. */
export interface Handling {
  /** The other kind of press is a right click, a long touch, or Shift with the key. */
  onPress?: (cell: Cell, isOther: boolean, time: number) => void;
  /** Carries the last press on to another cell. */
  onDrag?: (cell: Cell) => void;
  /** For a screen that has its own rules for the buttons. The mouse then makes no presses or drags. */
  onMouse?: (input: MouseInput) => void;
  /** Letters come in lower case. It tells whether it used the key. */
  onKey?: (key: string, cell: Cell) => boolean;
  /** A cell to bring into sight, whenever it becomes another. */
  reveal?: Cell | null;
}

/** The board as it is now. Listeners outlive a render, so they ask each time. */
export type Surface = () => Handling & { view: Viewport };

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** The sums are buttons or fields of their own. */
export function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest("button, input") !== null;
}

/** The cells after `from` on the way to `to`, since a quick drag skips some. */
function between(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return span(1, steps).map((step) => [along(0, step), along(1, step)]);
}

/** How far `at` has gone into the margin of `from` or of `to`. */
function overreach(at: number, from: number, to: number): number {
  const depth = Math.min(at - from - EDGE_PIXELS, 0) + Math.max(at - to + EDGE_PIXELS, 0);
  return clamp(depth, -EDGE_PIXELS, EDGE_PIXELS);
}

/** A drag that marks cells. At the edge of a zoomed board it goes on, and the board follows. */
export class Stroke {
  #frame = 0;

  constructor(
    private readonly surface: Surface,
    private last: Cell,
  ) {}

  moveTo(point: Point): void {
    this.end();
    const { view, onDrag } = this.surface();
    const { left, right, top, bottom } = view.sight();
    const cell = view.cellAt({
      x: clamp(point.x, left, right - 1),
      y: clamp(point.y, top, bottom - 1),
    });
    if (cell) between(this.last, cell).forEach((next) => onDrag?.(next));
    this.last = cell ?? this.last;
    const [x, y] = [overreach(point.x, left, right), overreach(point.y, top, bottom)];
    if (!view.scrolls || (x === 0 && y === 0)) return;
    view.refs.scroller.current?.scrollBy(x, y);
    this.#frame = requestAnimationFrame(() => this.moveTo(point));
  }

  end(): void {
    cancelAnimationFrame(this.#frame);
  }
}
