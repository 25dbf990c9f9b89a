/** Make: from sums or a drawn fleet to a finished puzzle. */

import {
  change,
  exportModel,
  type Format,
  type Grade,
  type ModelFormat,
  svg,
  type Tally,
  tally,
  type Variant,
  write,
} from "grid-solvers/battleships";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { type Axis, blank, isBlank, marksOf, randomSeed, sizeOf } from "../state/grid.js";
import { goTo, type Screen } from "../state/routes.js";
import { useWork } from "../state/store.js";
import { Choice, DigitsInput } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { type Export, ExportDialog } from "../ui/exporter.js";
import { DialogButton, Layout } from "../ui/layout.js";
import { Legend } from "../ui/legend.js";
import { Opener } from "../ui/opener.js";
import { GradeChoice } from "../ui/wishes.js";
import { Fault, Working } from "../ui/working.js";
import { useAction } from "../work/use-answer.js";
import { Bank } from "./bank.js";
import { ShipBookDialog } from "./book-dialog.js";
import { useBrush } from "./brush.js";
import { type Draft, draftOf, drawingOf, emptySheet, setPuzzle, switched } from "./draft.js";
import { useFindings } from "./findings.js";
import { isBent } from "./fleets.js";
import { Clearing, FleetField, Mismatch } from "./sheet-fields.js";
import { type Mark, MARKS, ShipBoard } from "./ship-board.js";
import { solver } from "./solver.js";
import { cellOf, squaresOf } from "./squares.js";
import { type Making, making, type Sheet, solving, unmarked } from "./stores.js";
import { ALL_VARIANTS, rulesOf, variantsOf } from "./variants.js";
import { openingInto, SizeFields, VariantChoice } from "./wishes.js";

const OPENING = openingInto((puzzle) => making.open({ puzzle }));
const MODES = ["draw a fleet", "type sums"] as const;
/** On a phone the first word must do, so that the brushes leave the board its room. */
const MODE_FACES = {
  "draw a fleet": (
    <span>
      Draw<span class="if-wide"> a fleet</span>
    </span>
  ),
  "type sums": (
    <span>
      Type<span class="if-wide"> sums</span>
    </span>
  ),
};
/** A drawing shows by itself whether its ships are bent. */
const PRINTED_VARIANTS = ALL_VARIANTS.filter((variant) => variant !== "bent");
/** The most digits of a sum of squares, and of a sum of values. */
const SUM_DIGITS = { plain: 2, digital: 4 };
/** The page stands still while it writes a model. */
const EXPORT_TIMEOUT_MS = 5000;

function exportsOf({ puzzle, fault }: Draft): Export[] {
  function whole(): Sheet {
    if (!puzzle) throw new Error(`There is no puzzle to export yet. ${fault ?? ""}`);
    return puzzle;
  }
  const as = (name: string, format: Format, ending: string): Export => ({
    name,
    fileName: `puzzle.${ending}`,
    write: (options) => write(whole(), format, options),
  });
  const model = (name: string, to: ModelFormat, ending: string): Export => ({
    name,
    fileName: `puzzle.${ending}`,
    write: () => exportModel(whole(), { to, timeout: EXPORT_TIMEOUT_MS }),
  });
  return [
    as("Text", "text", "txt"),
    as("JSON", "json", "json"),
    as("Boats game ID", "boats", "txt"),
    as("puzz.link address", "puzzlink", "txt"),
    { name: "Picture (SVG)", fileName: "puzzle.svg", write: () => svg(whole()) },
    model("For a SAT solver (CNF)", "cnf", "cnf"),
    model("For a pseudo-Boolean solver (OPB)", "opb", "opb"),
    model("MiniZinc model", "minizinc", "mzn"),
  ];
}

function NewDialog({ work, onClose }: { work: Making; onClose: () => void }): JSX.Element {
  const before = sizeOf("drawing" in work ? work.drawing : work.puzzle.givens);
  const [size, setSize] = useState(before);
  function create(): void {
    if ("drawing" in work) making.open({ drawing: blank(size.rows, size.cols) });
    else {
      const { fleet, touching } = work.puzzle;
      const isSameSize = size.rows === before.rows && size.cols === before.cols;
      making.open({ puzzle: { ...emptySheet(size), ...(isSameSize && { fleet, touching }) } });
    }
    onClose();
  }
  return (
    <Dialog title="New board" action="Create" onSubmit={create} onClose={onClose}>
      <SizeFields size={size} onChange={setSize} />
    </Dialog>
  );
}

/** The variants to design with. They are those of the sheet, until the setter chooses others. */
function useVariants(sheet: Sheet | undefined): [Variant[], (variants: Variant[]) => void] {
  const own = sheet
    ? variantsOf(sheet).filter((variant) => PRINTED_VARIANTS.some((it) => it === variant))
    : [];
  const [chosen, setChosen] = useState<{ over: string; variants: Variant[] }>();
  return [
    chosen?.over === own.join() ? chosen.variants : own,
    (variants) => setChosen({ over: own.join(), variants }),
  ];
}

/** The fleet, with no ship ticked off by the givens. */
function unfound(puzzle: Sheet): Tally["fleet"] {
  return tally(change(puzzle, { dropGivens: true })).fleet;
}

function Make(): JSX.Element {
  const work = useWork(making);
  const draft = useMemo(() => draftOf(work), [work]);
  const { grid, puzzle, drawn, fault, faultAt } = draft;
  const { puzzle: sheet, keptDrawing } = "puzzle" in work ? work : {};
  const found = useFindings(
    puzzle,
    sheet ? undefined : drawn,
    (givens) => puzzle && setPuzzle(change(puzzle, { givens })),
  );
  const solution = drawn ?? found.solution;
  const finished = found.isUnique ? puzzle : undefined;
  const bookModel = puzzle ?? emptySheet(sizeOf(grid));
  const [grade, setGrade] = useState<Grade>("medium");
  const [designing, design] = useAction(work);
  const [variants, setVariants] = useVariants(sheet ?? ("drawing" in work ? work.keptPuzzle : undefined));
  const { help, controls, ...handling } = useBrush(grid, sheet, drawn);
  const bank = useMemo(() => (puzzle && isBent(puzzle.fleet) ? unfound(puzzle) : undefined), [puzzle]);
  const marks = marksOf<Mark>(["reveal", found.clues.map(cellOf)], ["conflict", faultAt && [faultAt]]);
  // A link to sums never holds the drawing, which is their solution.
  const shared = finished
    ? { route: solving.route, work: unmarked(finished) }
    : sheet && { route: making.route, work: { puzzle: sheet } };

  function sumOf(axis: Axis, index: number): JSX.Element {
    if (!sheet) return <span class="sum">{puzzle?.[axis][index - 1]}</span>;
    return (
      <DigitsInput
        label={`Sum of ${axis === "rows" ? "row" : "column"} ${index}`}
        value={sheet[axis][index - 1] ?? undefined}
        digits={SUM_DIGITS[sheet.values ? "digital" : "plain"]}
        placeholder="?"
        onChange={(sum) => setPuzzle({ ...sheet, [axis]: sheet[axis].with(index - 1, sum ?? null) })}
      />
    );
  }

  function makePuzzle(drawing: string[]): void {
    design(async (watching) =>
      setPuzzle(await solver.run("design", { drawing, grade, variants, seed: randomSeed() }, watching)),
    );
  }

  function play(fresh: Sheet): void {
    solving.open(unmarked(fresh));
    goTo("battleships/play");
  }

  return (
    <Layout
      store={making}
      shared={shared}
      answer={[grid, sheet?.rows, sheet?.cols].join()}
      help={help}
      actions={
        <>
          <DialogButton label="New" dialog={(close) => <NewDialog work={work} onClose={close} />} />
          <Opener opening={OPENING} />
          <DialogButton
            label="Export"
            dialog={(close) => <ExportDialog formats={exportsOf(draft)} onClose={close} />}
          />
        </>
      }
      board={
        <ShipBoard
          grid={grid}
          givens={sheet?.givens}
          printed={sheet}
          ghosts={squaresOf(found.clues)}
          odds={found.odds}
          marks={marks}
          reveal={faultAt}
          sumOf={sumOf}
          {...handling}
        />
      }
      tools={
        <>
          <Choice
            label="Start from"
            options={MODES}
            faceOf={(mode) => MODE_FACES[mode]}
            value={sheet ? "type sums" : "draw a fleet"}
            onChange={() => making.set(switched(work, found.solution))}
          />
          {controls}
        </>
      }
    >
      {puzzle ? found.view : !sheet && isBlank(grid) ? <p class="card">{fault}</p> : <Fault text={fault} />}
      <Legend marks={marks} names={MARKS} />
      {sheet && <FleetField puzzle={sheet} />}
      {bank && (
        <div class="card">
          <Bank fleet={bank} />
        </div>
      )}
      {sheet && keptDrawing && !drawn && (
        <Mismatch puzzle={sheet} drawing={keptDrawing} solution={solution} />
      )}
      {solution && !puzzle?.touching && (
        <div class="card">
          <GradeChoice grade={grade} onChange={setGrade} />
          <VariantChoice variants={variants} offered={PRINTED_VARIANTS} onChange={setVariants} />
          <button type="button" class="primary" onClick={() => makePuzzle(drawingOf(solution))}>
            Make it a puzzle of this grade
          </button>
          <Working task={designing} label="Choosing the clues" />
        </div>
      )}
      <div class="row">
        {finished && (
          <button type="button" onClick={() => play(finished)}>
            Play it
          </button>
        )}
        {(finished ?? !bookModel.touching) && (
          <DialogButton
            label="Make a book"
            dialog={(close) => (
              <ShipBookDialog puzzle={bookModel} isFinished={found.isUnique} onClose={close} />
            )}
          />
        )}
      </div>
      {sheet && <Clearing puzzle={sheet} drawn={drawn} />}
      {puzzle && variantsOf(puzzle).length > 0 && <p class="aside">{rulesOf(puzzle)}</p>}
      {found.odds && (
        <p class="aside">A small number is the share of the solutions, in percent, that have a ship there.</p>
      )}
    </Layout>
  );
}

export const screen: Screen = { View: Make, store: making };
