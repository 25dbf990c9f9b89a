/** Why a cell is safe or a mine, a step at a time. */

import type { Board, Step } from "grid-solvers/minecount";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { type Cell, marksOf, nameOf } from "../state/grid.js";
import { useStep } from "../ui/help.js";
import { percent } from "../ui/words.js";
import { Working } from "../ui/working.js";
import { type Question, useAnswer } from "../work/use-answer.js";
import { type Mark, marksOfSums } from "./mine-board.js";
import { solver } from "./solver.js";

export interface Reason {
  /** The cell to have in sight: the one asked about, until the user turns to a step. */
  subject?: Cell;
  marks: Map<string, Mark>;
  view: JSX.Element | null;
}

function verdictOf(cell: Cell, mine: number): string {
  const verdict =
    mine === 0 ? "is safe" : mine === 1 ? "is a mine" : `has a ${percent(mine)}% chance of a mine`;
  return `${nameOf(cell)} ${verdict}`;
}

export function marksOfReason({ because, sums, safe, mines }: Step): Map<string, Mark> {
  const cells = marksOf<Mark>(["because", because], ["follows", safe], ["follows", mines]);
  return new Map([...marksOfSums("because", sums), ...cells]);
}

export function useReason(board: Board, cell: Cell | undefined): Reason {
  const question = useMemo(
    () => cell && (((watching) => solver.run("why", { board, cell }, watching)) satisfies Question<unknown>),
    [board, cell],
  );
  const task = useAnswer(question);
  const { steps, mine } = task.answer ?? {};
  const { step, stepper, isTurned } = useStep(steps);
  if (!cell) return { marks: new Map(), view: null };
  return {
    subject: isTurned ? (step?.because[0] ?? cell) : cell,
    marks: new Map([...(step ? marksOfReason(step) : []), ...marksOf<Mark>(["chosen", [cell]])]),
    view: (
      <div class="card" aria-live="polite">
        <Working task={task} label="Finding the reason" />
        <div class="spread heading">
          {typeof mine === "number" && <h2 class="minor">{verdictOf(cell, mine)}</h2>}
          {stepper}
        </div>
        {step && <p>{step.text}</p>}
      </div>
    ),
  };
}
