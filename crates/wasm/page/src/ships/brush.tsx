/** What presses and keys do to the board in Make, and the controls that choose it. */

import type { Grid } from "grid-solvers/battleships";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Handling } from "../board/input.js";
import { type Cell, nameOf, span } from "../state/grid.js";
import { Choice, DigitsInput } from "../ui/controls.js";
import { capitalised } from "../ui/words.js";
import { withPuzzle } from "./draft.js";
import {
  type Layer,
  LAYERS,
  numberAt,
  outlineAt,
  PLAIN_VALUE,
  withNumber,
  without,
  withOutline,
  withSumsOf,
  withValue,
} from "./printed.js";
import { outlineOf } from "./ship-board.js";
import { PART_NAMES, type Square, SQUARES, wordsFor } from "./squares.js";
import { making, type Sheet } from "./stores.js";

const NEIGHBOURS = 8;
const NUMBERS = span(0, NEIGHBOURS).map(String);
const OUTLINES: Square[] = [...PART_NAMES, "water"];
/** What a press makes of a given square. Any other becomes open. */
const NEXT_GIVEN: Partial<Record<Square, Square>> = { open: "water", water: "ship-part" };
const CLEARING_KEYS = ["Backspace", "Delete"];
const SQUARE_KEYS = "W is water, S any part, O, X, <, >, ^ and V a shape, and Q, P, D and B a corner.";

export interface Brush extends Handling {
  help: string;
  controls?: ComponentChildren;
}

function squareFor(key: string): Square | undefined {
  if (CLEARING_KEYS.includes(key)) return "open";
  return key === "s" ? "ship-part" : (SQUARES.kindOf(key) ?? SQUARES.kindOf(key.toUpperCase()));
}

/** A press puts what `pressed` chooses, a drag carries that on, and a key puts what `typed` chooses. */
function useStrokes<Ink>(tool: {
  put: (cell: Cell, ink: Ink, how: "set" | "amend") => void;
  pressed: (cell: Cell, isOther: boolean) => Ink;
  typed: (key: string, cell: Cell) => Ink | undefined;
}): Handling {
  const last = useRef<Ink | undefined>(undefined);
  return {
    onPress(cell, isOther) {
      last.current = tool.pressed(cell, isOther);
      tool.put(cell, last.current, "set");
    },
    onDrag(cell) {
      if (last.current !== undefined) tool.put(cell, last.current, "amend");
    },
    onKey(key, cell) {
      const ink = tool.typed(key, cell);
      if (ink !== undefined) tool.put(cell, ink, "set");
      return ink !== undefined;
    },
  };
}

/** It reads the store, since a quick drag changes several squares between two renders. */
function putting<Ink>(change: (sheet: Sheet, cell: Cell, ink: Ink) => Sheet) {
  return (cell: Cell, ink: Ink, how: "set" | "amend"): void => {
    const { work } = making;
    if ("puzzle" in work) making[how](withPuzzle(work, change(work.puzzle, cell, ink)));
  };
}

function usePen(grid: Grid): Brush {
  const strokes = useStrokes<Square>({
    put(cell, square, how) {
      const { work } = making;
      if ("drawing" in work) making[how]({ ...work, drawing: SQUARES.with(work.drawing, cell, square) });
    },
    pressed: (cell, isOther) => (SQUARES.at(grid, cell) === "open" && !isOther ? "ship-part" : "open"),
    typed: (key) => (key === "s" || CLEARING_KEYS.includes(key) ? squareFor(key) : undefined),
  });
  const help =
    "Press or drag to draw ships, straight or bent, and again to rub them out. S draws, and Delete rubs out.";
  return { ...strokes, help };
}

function useGivens(grid: Grid): Brush {
  const { onPress, onKey } = useStrokes<Square>({
    put: putting((sheet, cell, square) => ({ ...sheet, givens: SQUARES.with(sheet.givens, cell, square) })),
    pressed: (cell, isOther) => (isOther ? "open" : (NEXT_GIVEN[SQUARES.at(grid, cell)] ?? "open")),
    typed: squareFor,
  });
  const help = `Type a sum, or clear it to hide it. Pressing a square gives it as water, then as a ship. ${SQUARE_KEYS} Delete clears.`;
  return { onPress, onKey, help };
}

/** While the setter's drawing solves the puzzle, the sums follow the values, so that it still does. */
function following(drawn: Grid | undefined, sheet: Sheet): Sheet {
  return drawn ? withSumsOf(sheet, drawn) : sheet;
}

function useValues(drawn: Grid | undefined): Brush {
  const [value, setValue] = useState<number | undefined>(PLAIN_VALUE + 1);
  const firstDigit = useRef<{ at: string; digit: string } | undefined>(undefined);
  const strokes = useStrokes<number>({
    put: putting((sheet, cell, ink) => following(drawn, withValue(sheet, cell, ink))),
    pressed(_, isOther) {
      firstDigit.current = undefined;
      return isOther ? PLAIN_VALUE : (value ?? PLAIN_VALUE);
    },
    typed(key, cell) {
      const tens = firstDigit.current?.at === nameOf(cell) ? firstDigit.current.digit : "";
      const isDigit = /^\d$/.test(key);
      firstDigit.current = isDigit && !tens ? { at: nameOf(cell), digit: key } : undefined;
      if (isDigit) return Number(tens + key);
      return CLEARING_KEYS.includes(key) ? PLAIN_VALUE : undefined;
    },
  });
  return {
    ...strokes,
    help: "Press or drag to give squares the chosen value, or type one or two digits on a square. The sums follow while your drawing is a solution.",
    controls: (
      <label class="row brush-value">
        Value
        <DigitsInput value={value} digits={2} placeholder={String(PLAIN_VALUE)} onChange={setValue} />
      </label>
    ),
  };
}

function useNumbers(sheet: Sheet | undefined): Brush {
  const [number, setNumber] = useState(1);
  const strokes = useStrokes<number | null>({
    put: putting(withNumber),
    pressed: (cell, isOther) => (isOther || numberAt(sheet ?? {}, cell) === number ? null : number),
    typed: (key) => (NUMBERS.includes(key) ? Number(key) : CLEARING_KEYS.includes(key) ? null : undefined),
  });
  return {
    ...strokes,
    help: "Press a square to put the chosen number there, and again to take it away. Or type 0 to 8, or Delete.",
    controls: (
      <Choice
        label="Number"
        options={NUMBERS}
        value={String(number)}
        onChange={(digit) => setNumber(Number(digit))}
      />
    ),
  };
}

function useOutlines(sheet: Sheet | undefined): Brush {
  const [outline, setOutline] = useState<Square>("single");
  const strokes = useStrokes<Square>({
    put: putting(withOutline),
    pressed: (cell, isOther) => (isOther || outlineAt(sheet ?? {}, cell) === outline ? "open" : outline),
    typed: squareFor,
  });
  return {
    ...strokes,
    help: `Press or drag to draw the chosen outline, and again to rub it out. ${SQUARE_KEYS} Delete clears.`,
    controls: (
      <Choice
        label="Outline"
        options={OUTLINES}
        value={outline}
        onChange={setOutline}
        nameOf={(square) => capitalised(wordsFor(square))}
        faceOf={(square) => <span class="specimen">{outlineOf(square)}</span>}
      />
    ),
  };
}

/** Without a `sheet` it draws ships. `drawn` is the setter's drawing, if that solves the sheet. */
export function useBrush(grid: Grid, sheet: Sheet | undefined, drawn: Grid | undefined): Brush {
  const [layer, setLayer] = useState<Layer | "givens">("givens");
  const pen = usePen(grid);
  const brush = {
    givens: useGivens(grid),
    values: useValues(drawn),
    numbers: useNumbers(sheet),
    outlines: useOutlines(sheet),
  }[layer];
  if (!sheet) return pen;
  const controls = (
    <>
      <select
        aria-label="A press sets"
        value={layer}
        onChange={(event) => setLayer(event.currentTarget.value as typeof layer)}
      >
        {["givens", ...LAYERS].map((each) => (
          <option key={each} value={each}>
            {capitalised(each)}
          </option>
        ))}
      </select>
      {brush.controls}
    </>
  );
  return { ...brush, controls };
}

/** Takes away all that a variant prints. */
export function clear(sheet: Sheet, layer: Layer, drawn: Grid | undefined): void {
  making.set(withPuzzle(making.work, following(drawn, without(sheet, layer))));
}
