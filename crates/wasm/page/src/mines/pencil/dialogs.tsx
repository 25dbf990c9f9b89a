/** Asking for new pencil puzzles: one to solve, or a book of them. */

import type { BookOptions } from "grid-solvers/booklet";
import type { Board, ClueSymmetry, Grade } from "grid-solvers/minecount";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { randomSeed, sizeOf } from "../../state/grid.js";
import { BookDialog } from "../../ui/book-dialog.js";
import { Checkbox, Choice, SelectField } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { GradeChoice, SideFields } from "../../ui/wishes.js";
import { Working } from "../../ui/working.js";
import type { Book } from "../../work/book-worker.js";
import type { Watching } from "../../work/pool.js";
import { printer } from "../../work/printer.js";
import { useAction } from "../../work/use-answer.js";
import { solver } from "../solver.js";
import { LONGEST_SIDE } from "../stores.js";
import { hasLineTotals } from "../sums.js";
import { PerCellField } from "../variants.js";
import { unmarked } from "./marks.js";
import { isMosaic } from "./rules.js";
import { pencilling } from "./store.js";

const SYMMETRIES: Record<ClueSymmetry, string> = {
  none: "None",
  "half-turn": "Half turn",
  "quarter-turn": "Quarter turn",
  mirror: "Mirror",
  "two-mirrors": "Two mirrors",
};

interface Wishes {
  rows: number;
  cols: number;
  grade: Grade;
  mosaic: boolean;
  symmetry: ClueSymmetry;
  perCell: number;
  noTotal: boolean;
  lineSums: boolean;
}

interface Props {
  puzzle: Board;
  /** Only a puzzle with one solution has one. */
  grade?: Grade | null;
  onClose: () => void;
}

function wishesLike({ puzzle, grade }: Props): Wishes {
  return {
    ...sizeOf(puzzle.cells),
    grade: grade ?? "medium",
    mosaic: isMosaic(puzzle),
    symmetry: "none",
    perCell: puzzle.per_cell ?? 1,
    noTotal: puzzle.mines === undefined,
    lineSums: hasLineTotals(puzzle),
  };
}

function WishFields({
  wishes,
  onChange,
}: {
  wishes: Wishes;
  onChange: (wishes: Wishes) => void;
}): JSX.Element {
  const wish = (some: Partial<Wishes>): void => onChange({ ...wishes, ...some });
  return (
    <>
      <Choice
        label="Kind"
        options={["classic", "mosaic"]}
        value={wishes.mosaic ? "mosaic" : "classic"}
        onChange={(kind) => wish({ mosaic: kind === "mosaic" })}
      />
      <GradeChoice grade={wishes.grade} onChange={(grade) => wish({ grade })} />
      <SideFields size={wishes} longest={LONGEST_SIDE} onChange={onChange} />
      <div class="row">
        <SelectField
          label="Symmetry"
          names={SYMMETRIES}
          value={wishes.symmetry}
          onChange={(symmetry) => wish({ symmetry })}
        />
        <PerCellField most={wishes.perCell} onChange={(perCell) => wish({ perCell })} />
      </div>
      <div class="switches">
        <Checkbox
          label="State the total"
          isOn={!wishes.noTotal}
          onChange={(isOn) => wish({ noTotal: !isOn })}
        />
        <Checkbox
          label="Row and column totals"
          isOn={wishes.lineSums}
          onChange={(lineSums) => wish({ lineSums })}
        />
      </div>
    </>
  );
}

function generate(wishes: Wishes, count: number, watching: Watching): Promise<Board[]> {
  return solver.run("pencilGenerate", { ...wishes, count, seed: randomSeed() }, watching);
}

export function NewDialog(props: Props): JSX.Element {
  const [wishes, setWishes] = useState(() => wishesLike(props));
  const [task, start] = useAction(wishes);
  async function begin(watching: Watching): Promise<void> {
    const [puzzle] = await generate(wishes, 1, watching);
    if (puzzle) pencilling.open(unmarked(puzzle));
    props.onClose();
  }
  return (
    <Dialog title="New puzzle" action="Start" onSubmit={() => start(begin)} onClose={props.onClose}>
      <WishFields wishes={wishes} onChange={setWishes} />
      <Working task={task} label="Making the puzzle" />
    </Dialog>
  );
}

export function PencilBookDialog(props: Props): JSX.Element {
  const [wishes, setWishes] = useState(() => wishesLike(props));
  const [hasOwn, setHasOwn] = useState(false);
  async function print(book: BookOptions, count: number, watching: Watching): Promise<Book> {
    const first = hasOwn ? [props.puzzle] : [];
    const puzzles = [...first, ...(await generate(wishes, count - first.length, watching))];
    return printer.run("pencil", { ...book, puzzles }, watching);
  }
  return (
    <BookDialog
      name="Minesweeper"
      contents={`${hasOwn ? "Yours comes first, then" : "It holds"} new puzzles of this kind.`}
      print={print}
      onClose={props.onClose}
    >
      <WishFields wishes={wishes} onChange={setWishes} />
      {props.grade && (
        <Checkbox label="Begin with the puzzle on the board" isOn={hasOwn} onChange={setHasOwn} />
      )}
    </BookDialog>
  );
}
