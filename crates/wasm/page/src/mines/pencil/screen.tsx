/** Pencil: a puzzle whose clues are all given, to mark with checks and hints. */

import { type Board, type Format, type PencilGraded, pencilSvg, write } from "grid-solvers/minecount";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import type { Face } from "../../board/board.js";
import { type Axis, type Cell, cellsOfLine, marksOf } from "../../state/grid.js";
import type { Screen } from "../../state/routes.js";
import { useWork } from "../../state/store.js";
import { Choice } from "../../ui/controls.js";
import { type Export, ExportDialog } from "../../ui/exporter.js";
import { Help, useStep } from "../../ui/help.js";
import { Icon } from "../../ui/icon.js";
import { DialogButton, Layout } from "../../ui/layout.js";
import { Legend } from "../../ui/legend.js";
import { Opener, type Opening } from "../../ui/opener.js";
import { counted, sentence } from "../../ui/words.js";
import { Working } from "../../ui/working.js";
import type { Watching } from "../../work/pool.js";
import { useAction, useAnswer } from "../../work/use-answer.js";
import { CONTENTS, isNumber, isUnknown } from "../cells.js";
import { type Mark, MARKS, MineBoard, pictureOf, stackOf } from "../mine-board.js";
import { marksOfReason } from "../reason.js";
import { solver } from "../solver.js";
import { Regions } from "../variants.js";
import type { Advice } from "./advice.js";
import { NewDialog, PencilBookDialog } from "./dialogs.js";
import { cellsToMark, markAt, marked, marksOfStep, type Mines, type Pencilling, unmarked } from "./marks.js";
import { isMosaic, isShaded, rulesOf } from "./rules.js";
import { pencilling } from "./store.js";

const KEYS = new Map<string, Mines>([
  ["m", 1],
  ["f", 1],
  ["s", 0],
  ["x", 0],
  ["Backspace", undefined],
  ["Delete", undefined],
]);

const OPENING: Opening<Board> = {
  thing: "puzzle",
  formats: "Typed rows, janko’s text, a puzz.link address, a spreadsheet or JSON.",
  signs: "hidden=x",
  asksForMines: true,
  read: (source, watching) => solver.run("readBoards", source, watching),
  accept: (board) => pencilling.open(unmarked(board)),
};

function exportsOf(puzzle: Board): Export[] {
  const as = (name: string, format: Exclude<Format, "mbf">, ending: string): Export => ({
    name,
    fileName: `puzzle.${ending}`,
    write: (options) => write(puzzle, format, options),
  });
  return [
    as("Text", "text", "txt"),
    as("JSON", "json", "json"),
    as("puzz.link", "puzzlink", "txt"),
    { name: "Picture (SVG)", fileName: "puzzle.svg", write: () => pencilSvg(puzzle) },
  ];
}

/** How to draw each cell: as on paper, where a 0 is printed and a blank cell is white. */
function facesOf({ puzzle, marks }: Pencilling): (cell: Cell, givenMines: number) => Face {
  const [mosaic, shades, hasStacks] = [isMosaic(puzzle), isShaded(puzzle), (puzzle.per_cell ?? 1) > 1];
  return (cell, givenMines) => {
    const content = CONTENTS.at(puzzle.cells, cell);
    if (isNumber(content))
      return { words: [content], classes: ["sea", "printed"], content: pictureOf(content) };
    const isGiven = !isUnknown(content);
    const mines = isGiven ? (content === "mine" ? givenMines : 0) : markAt(marks, cell);
    const classes = ["sea", isGiven && "given", mosaic && "mosaic"];
    const face = (words: string, own?: string, picture?: JSX.Element): Face => ({
      words: [words, isGiven && "given"],
      classes: [...classes, own],
      content: picture,
    });
    if (mines === undefined) return face("blank");
    if (mines === 0) return face("safe", "crossed", <Icon name="close" />);
    if (shades) return face("shaded", "shaded");
    const mine = <Icon name="mine" />;
    return hasStacks
      ? face(counted(mines, "mine"), "mined", stackOf(mine, mines))
      : face("mine", "mined", mine);
  };
}

function verdictOn({ solutions, grade, obstacle }: PencilGraded): string {
  if (solutions === "multiple") return "This puzzle has several solutions, and any of them will do.";
  return grade ? `Grade: ${grade}.` : `This puzzle has no solution. ${sentence(obstacle?.text ?? "")}`;
}

function totalOf({ puzzle, marks }: Pencilling): string {
  const found = cellsToMark(puzzle).reduce((sum, cell) => sum + (markAt(marks, cell) ?? 0), 0);
  const given = puzzle.cells.some((line) => line.includes("*")) ? " besides those given" : "";
  const thing = isShaded(puzzle) ? "shaded cell" : "mine";
  return puzzle.mines === undefined
    ? `${counted(found, thing)} marked${given}`
    : `${counted(puzzle.mines, thing)}, ${found} marked${given}`;
}

function Pencil(): JSX.Element {
  const work = useWork(pencilling);
  const { puzzle } = work;
  const perCell = puzzle.per_cell ?? 1;
  // An undo copies the puzzle, which must not be graded again for that.
  const written = useMemo(() => JSON.stringify(puzzle), [puzzle]);
  const graded = useAnswer(
    useMemo(() => (watching: Watching) => solver.run("pencilGrade", written, watching), [written]),
  );
  const solved = useAnswer(
    useMemo(() => (watching: Watching) => solver.run("pencilSolved", work, watching), [work]),
  );
  const [tool, setTool] = useState<"mine" | "safe">("mine");
  const change = useRef<{ from: Mines; to: Mines }>({ from: undefined, to: undefined });
  const [help, ask] = useAction<Advice>(work);
  const { wrong, steps } = help.answer ?? {};
  const { step, stepper } = useStep(steps);
  const marks = step ? marksOfReason(step) : marksOf<Mark>(["mistake", wrong]);
  const grade = graded.answer?.grade;

  function mark(...changes: [Cell, Mines][]): void {
    pencilling.set(changes.reduce((sofar, [cell, mines]) => marked(sofar, cell, mines), pencilling.work));
  }

  function onPress(cell: Cell, isOther: boolean): void {
    const from = markAt(pencilling.work.marks, cell);
    const oneMore = from === perCell ? undefined : (from ?? 0) + 1;
    const safe = from === 0 ? undefined : 0;
    change.current = { from, to: isOther === (tool === "mine") ? safe : oneMore };
    mark([cell, change.current.to]);
  }

  /** A drag changes only cells like its first, so that crosses can be swept past the mines. */
  function onDrag(cell: Cell): void {
    const { from, to } = change.current;
    if (markAt(pencilling.work.marks, cell) === from) pencilling.amend(marked(pencilling.work, cell, to));
  }

  function onKey(key: string, cell: Cell): boolean {
    if (KEYS.has(key)) mark([cell, KEYS.get(key)]);
    else if (/^\d$/.test(key) && Number(key) <= perCell) mark([cell, Number(key)]);
    else return false;
    return true;
  }

  function crossRest(axis: Axis, index: number): void {
    const rest = cellsOfLine(puzzle.cells, axis, index).filter(
      (cell) => markAt(work.marks, cell) === undefined,
    );
    mark(...rest.map((cell): [Cell, Mines] => [cell, 0]));
  }

  function markHint(): void {
    const last = steps?.at(-1);
    if (last) mark(...marksOfStep(last));
  }

  return (
    <Layout
      store={pencilling}
      answer={solved.answer === true ? "solved" : (step ?? help.answer)}
      help="Press or drag to mark cells. Right-click, hold or Shift+Enter marks the other kind. M marks a mine, X a safe cell, and a digit so many mines. Pressing a total marks the rest of its line safe."
      actions={
        <>
          <DialogButton
            label="New"
            dialog={(close) => <NewDialog puzzle={puzzle} grade={grade} onClose={close} />}
          />
          <Opener opening={OPENING} />
          <DialogButton
            label="Export"
            dialog={(close) => <ExportDialog formats={exportsOf(puzzle)} onClose={close} />}
          />
        </>
      }
      board={
        <MineBoard
          position={puzzle}
          faceOf={facesOf(work)}
          totalOf={(axis, index, mines, label) =>
            mines !== undefined && (
              <button
                type="button"
                class="sum"
                aria-label={`${label}: ${mines}. Mark the rest safe`}
                onClick={() => crossRest(axis, index)}
              >
                {mines}
              </button>
            )
          }
          marks={marks}
          reveal={step?.safe[0] ?? step?.mines[0] ?? wrong?.[0]}
          onPress={onPress}
          onDrag={onDrag}
          onKey={onKey}
        />
      }
      tools={
        <>
          <Choice
            label="A press marks"
            options={["mine", "safe"]}
            value={tool}
            onChange={setTool}
            nameOf={(kind) => (kind === "safe" ? "Safe" : isShaded(puzzle) ? "Shade" : "Mine")}
          />
          <button type="button" onClick={() => ask((watching) => solver.run("pencilCheck", work, watching))}>
            Check
          </button>
          <button type="button" onClick={() => ask((watching) => solver.run("pencilHint", work, watching))}>
            Hint
          </button>
        </>
      }
    >
      <div class="stack" aria-live="polite">
        <Help
          task={help}
          isSolved={solved.answer === true}
          step={step}
          stepper={stepper}
          onMark={markHint}
          onClose={() => ask(undefined)}
        />
        <Legend marks={marks} names={MARKS} />
      </div>
      <div class="card">
        <h2>{totalOf(work)}</h2>
        <Working task={graded} label="Grading" />
        {graded.answer && <p>{verdictOn(graded.answer)}</p>}
        <Regions board={puzzle} />
      </div>
      <p class="aside">{rulesOf(puzzle)}</p>
      <div class="row">
        <DialogButton
          label="Make a book"
          dialog={(close) => <PencilBookDialog puzzle={puzzle} grade={grade} onClose={close} />}
        />
      </div>
    </Layout>
  );
}

export const screen: Screen = { View: Pencil, store: pencilling };
