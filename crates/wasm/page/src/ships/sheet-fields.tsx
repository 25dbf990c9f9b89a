/** The parts of a typed puzzle that are not on its board. */

import type { Grid } from "grid-solvers/battleships";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { sizeOf } from "../state/grid.js";
import { Field } from "../ui/controls.js";
import { clear } from "./brush.js";
import { draftOf, drawingOf, emptySheet, setPuzzle } from "./draft.js";
import { LAYERS, withPrintedOf } from "./printed.js";
import { making, type Sheet } from "./stores.js";
import { hasSums } from "./variants.js";

/** A length, a shape such as `#./##`, or the name of a bank. */
const SHIP = /\d{1,9}|[#./]+|[a-z]+/g;

export function FleetField({ puzzle }: { puzzle: Sheet }): JSX.Element {
  // The spaces that are being typed are not in the fleet.
  const [typed, setTyped] = useState<{ text: string; ships: string }>();
  const ships = puzzle.fleet.join(" ");
  return (
    <Field label="Ship lengths or shapes">
      <input
        autocapitalize="off"
        spellcheck={false}
        placeholder="3 2 #./##, or tetrominoes"
        value={typed?.ships === ships ? typed.text : ships}
        onInput={(event) => {
          const text = event.currentTarget.value.replaceAll(/[^\d ,#./a-z]/g, "");
          const fleet = (text.match(SHIP) ?? []).map((word) => (/^\d/.test(word) ? Number(word) : word));
          setTyped({ text, ships: fleet.join(" ") });
          setPuzzle({ ...puzzle, fleet });
        }}
      />
    </Field>
  );
}

/** Buttons that each take a whole kind of clue away. */
export function Clearing({ puzzle, drawn }: { puzzle: Sheet; drawn: Grid | undefined }): JSX.Element {
  const { rows, cols } = emptySheet(sizeOf(puzzle.givens));
  return (
    <div class="row">
      {hasSums(puzzle) && (
        <button type="button" onClick={() => setPuzzle({ ...puzzle, rows, cols })}>
          Hide the sums
        </button>
      )}
      {LAYERS.filter((layer) => puzzle[layer]).map((layer) => (
        <button key={layer} type="button" onClick={() => clear(puzzle, layer, drawn)}>
          Remove the {layer}
        </button>
      ))}
    </div>
  );
}

/** The drawing and the sums disagree. Neither gives way until the setter says which. */
export function Mismatch(props: { puzzle: Sheet; drawing: Grid; solution?: Grid }): JSX.Element {
  const { puzzle, drawing, solution } = props;
  const { puzzle: fresh, drawn } = draftOf({ drawing });
  return (
    <div class="card">
      <p>Your drawing is kept, but it is no solution of this puzzle.</p>
      <div class="row">
        {fresh && drawn && (
          <button type="button" onClick={() => setPuzzle(withPrintedOf(puzzle, fresh, drawn))}>
            Take the drawing’s sums
          </button>
        )}
        {solution && (
          <button
            type="button"
            onClick={() => making.set({ drawing: drawingOf(solution), keptPuzzle: puzzle })}
          >
            Draw a solution
          </button>
        )}
      </div>
    </div>
  );
}
