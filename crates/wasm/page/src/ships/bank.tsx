/** The fleet as pictures. */

import { parseDrawing, type Tally } from "grid-solvers/battleships";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { cellsIn, sizeOf, span } from "../state/grid.js";
import { pictureOf } from "./ship-board.js";
import { SQUARES, withoutWater } from "./squares.js";

type Kind = Tally["fleet"][number];

function Ships({ length, shape, ships, found }: Kind): JSX.Element {
  const grid = useMemo(
    () => withoutWater(parseDrawing(shape?.split("/") ?? "#".repeat(length)).grid),
    [shape, length],
  );
  const { cols } = sizeOf(grid);
  const name = shape ? `Bent ship of ${length}, ${shape}` : `Ship of ${length}`;
  const squares = cellsIn(grid).map((cell) => SQUARES.at(grid, cell));
  return (
    <>
      {span(1, Math.max(ships, found)).map((number) => {
        const state = number > ships ? "too many" : number <= found ? "found" : "to find";
        return (
          <li
            key={number}
            class={state.replace(" ", "-")}
            style={{ "--squares": cols }}
            aria-label={`${name}, ${state}`}
          >
            {squares.map((square, index) => (
              <span key={index}>{pictureOf(square)}</span>
            ))}
          </li>
        );
      })}
    </>
  );
}

/** Each ship, struck through once it is found. */
export function Bank({ fleet }: { fleet: Kind[] }): JSX.Element {
  return (
    <ul class="fleet" aria-label="Fleet">
      {fleet.map((kind) => (
        <Ships key={kind.shape ?? kind.length} {...kind} />
      ))}
    </ul>
  );
}
