/** Play: a puzzle to mark, with checks and hints. */

import { type Clue, type Grade, type Grid, tally } from "grid-solvers/battleships";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import {
  type Axis,
  type Cell,
  cellsOfLine,
  marksOf,
  nameOf,
  randomSeed,
  sizeOf,
  span,
} from "../state/grid.js";
import type { Screen } from "../state/routes.js";
import { useWork } from "../state/store.js";
import { Choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Help, useStep } from "../ui/help.js";
import { DialogButton, Layout } from "../ui/layout.js";
import { Legend } from "../ui/legend.js";
import { Opener } from "../ui/opener.js";
import { GradeChoice } from "../ui/wishes.js";
import { Working } from "../ui/working.js";
import type { Watching } from "../work/pool.js";
import { useAction, useAnswer } from "../work/use-answer.js";
import type { Advice } from "./advice.js";
import { scenesOf } from "./argument.js";
import { Bank } from "./bank.js";
import { fleetToWishFor, squaresIn } from "./fleets.js";
import { numberAt } from "./printed.js";
import { type Mark, MARKS, ShipBoard } from "./ship-board.js";
import { solver } from "./solver.js";
import {
  cellOf,
  isShip,
  overlaid,
  shipSquaresIn,
  type Square,
  squareOf,
  SQUARES,
  withoutWater,
} from "./squares.js";
import { type Solving, solving, unmarked } from "./stores.js";
import { hasSums, rulesOf, variantsOf } from "./variants.js";
import { openingInto, SizeFields, VariantChoice } from "./wishes.js";

const OPENING = openingInto((puzzle) => solving.open(unmarked(puzzle)));
const KEYS: Record<string, Square> = { s: "ship-part", w: "water", Backspace: "open", Delete: "open" };

/** The same `work` if no square changes. */
function marked(work: Solving, cells: Cell[], square: Square): Solving {
  const changing = cells.filter(
    (cell) =>
      SQUARES.at(work.puzzle.givens, cell) === "open" &&
      numberAt(work.puzzle, cell) === undefined &&
      SQUARES.at(work.marks, cell) !== square,
  );
  if (changing.length === 0) return work;
  return { ...work, marks: changing.reduce((marks, cell) => SQUARES.with(marks, cell, square), work.marks) };
}

/** The squares around one, and itself. */
function around(grid: Grid, [row, col]: Cell): Cell[] {
  const { rows, cols } = sizeOf(grid);
  const near = (index: number, last: number): number[] =>
    span(Math.max(1, index - 1), Math.min(last, index + 1));
  return near(row, rows).flatMap((down) => near(col, cols).map((across): Cell => [down, across]));
}

function withClues(work: Solving, clues: Clue[]): Solving {
  return clues.reduce(
    (sofar, clue) => marked(sofar, [cellOf(clue)], isShip(squareOf(clue)) ? "ship-part" : "water"),
    work,
  );
}

function NewDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [size, setSize] = useState(sizeOf(solving.work.marks));
  const [grade, setGrade] = useState<Grade>("medium");
  const [variants, setVariants] = useState(variantsOf(solving.work.puzzle));
  const [task, start] = useAction();
  async function generate(watching: Watching): Promise<void> {
    const wishes = {
      ...size,
      fleet: fleetToWishFor(size, variants),
      variants,
      grade,
      count: 1,
      seed: randomSeed(),
    };
    const [puzzle] = await solver.run("generate", wishes, watching);
    if (puzzle) solving.open(unmarked(puzzle));
    onClose();
  }
  return (
    <Dialog title="New puzzle" action="Start" onSubmit={() => start(generate)} onClose={onClose}>
      <GradeChoice grade={grade} onChange={setGrade} />
      <VariantChoice variants={variants} onChange={setVariants} />
      <SizeFields size={size} onChange={setSize} />
      <Working task={task} label="Making the puzzle" />
    </Dialog>
  );
}

/** The solution that the marks are, if they are one. The water need not be filled in. */
function useSolution(work: Solving): Grid | undefined {
  const question = useMemo(() => {
    const isFull = shipSquaresIn(overlaid(work.puzzle.givens, work.marks)) === squaresIn(work.puzzle.fleet);
    return isFull ? (watching: Watching) => solver.run("solutionMarked", work, watching) : undefined;
  }, [work]);
  return useAnswer(question).answer;
}

function Play(): JSX.Element {
  const work = useWork(solving);
  const { puzzle } = work;
  const solution = useSolution(work);
  // Beside a hidden sum, only the solution tells that a ship ends where its marks do.
  const counts = useMemo(
    () => tally(solution ? { ...work.puzzle, givens: solution } : work.puzzle, work.marks),
    [work, solution],
  );
  const grid = solution ? overlaid(withoutWater(solution), overlaid(puzzle.givens, work.marks)) : counts.grid;
  const fills = new Map(counts.numbers?.map((number) => [nameOf(cellOf(number)), number.state]));
  const [tool, setTool] = useState<"ship" | "water">("ship");
  const change = useRef<{ from: Square; to: Square }>({ from: "open", to: "open" });
  const [help, ask] = useAction<Advice>(work);
  const { wrong, steps } = help.answer ?? {};
  const { step: scene, stepper } = useStep(useMemo(() => scenesOf(steps ?? []), [steps]));
  const marks = scene?.marks ?? marksOf<Mark>(["wrong", wrong]);

  function fillWithWater(cells: Cell[]): void {
    const open = cells.filter((cell) => SQUARES.at(grid, cell) === "open");
    solving.set(marked(work, open, "water"));
  }

  function onPress(cell: Cell, isOther: boolean): void {
    const square = isOther === (tool === "ship") ? "water" : "ship-part";
    const from = SQUARES.at(solving.work.marks, cell);
    change.current = { from, to: from === square ? "open" : square };
    if (fills.get(nameOf(cell)) === "met") fillWithWater(around(grid, cell));
    else solving.set(marked(solving.work, [cell], change.current.to));
  }

  /** A drag changes only squares like its first, so that water can be swept along a line of ships. */
  function onDrag(cell: Cell): void {
    const { from, to } = change.current;
    if (SQUARES.at(solving.work.marks, cell) === from) solving.amend(marked(solving.work, [cell], to));
  }

  function onKey(key: string, cell: Cell): boolean {
    const square = KEYS[key];
    if (square) solving.set(marked(solving.work, [cell], square));
    return square !== undefined;
  }

  function sumOf(axis: Axis, index: number): JSX.Element | undefined {
    const { marked: parts = 0, state } = counts[axis][index - 1] ?? {};
    const sum = puzzle[axis][index - 1];
    if (typeof sum !== "number") return undefined;
    return (
      <button
        type="button"
        class={`sum ${state ?? ""}`}
        style={{ "--digits": String(sum).length }}
        aria-label={`${axis === "rows" ? "Row" : "Column"} ${index}: ${parts} of ${sum}. Fill the rest with water`}
        onClick={() => fillWithWater(cellsOfLine(grid, axis, index))}
      >
        {sum}
        {puzzle.values && parts > 0 && state !== "met" && <small>{parts}</small>}
      </button>
    );
  }

  return (
    <Layout
      store={solving}
      answer={solution ?? scene ?? help.answer}
      help="Press or drag to mark squares. Right-click, hold or Shift+Enter marks the other kind, and S and W mark a ship and water. Pressing a sum fills its line with water, and pressing a number that is met fills the squares around it."
      actions={
        <>
          <DialogButton label="New" dialog={(close) => <NewDialog onClose={close} />} />
          <Opener opening={OPENING} />
        </>
      }
      board={
        <ShipBoard
          grid={grid}
          givens={puzzle.givens}
          printed={puzzle}
          fills={fills}
          ghosts={scene?.ghosts}
          marks={marks}
          isLit={([row, col]) =>
            scene?.lines.some((line) => ("row" in line ? line.row === row : line.col === col)) ?? false
          }
          reveal={scene?.focus ?? wrong?.[0]}
          sumOf={hasSums(puzzle) ? sumOf : undefined}
          onPress={onPress}
          onDrag={onDrag}
          onKey={onKey}
        />
      }
      tools={
        <>
          <Choice label="A press marks" options={["ship", "water"]} value={tool} onChange={setTool} />
          <button type="button" onClick={() => ask((watching) => solver.run("check", work, watching))}>
            Check
          </button>
          {/* The rules of deduction are for ships that may not touch. */}
          {!puzzle.touching && (
            <button type="button" onClick={() => ask((watching) => solver.run("hint", work, watching))}>
              Hint
            </button>
          )}
        </>
      }
    >
      <div class="stack" aria-live="polite">
        <Help
          task={help}
          isSolved={solution !== undefined}
          step={scene}
          stepper={stepper}
          onMark={() => solving.set(withClues(work, steps?.at(-1)?.cells ?? []))}
          onClose={() => ask(undefined)}
        />
        <Legend marks={marks} names={MARKS} />
      </div>
      <div class="card">
        <h2>Fleet</h2>
        <Bank fleet={counts.fleet} />
      </div>
      <p class="aside">
        Find these ships. {rulesOf(puzzle)}
        {puzzle.values && " The small figure under a sum is what your ships there add up to."}
      </p>
    </Layout>
  );
}

export const screen: Screen = { View: Play, store: solving };
