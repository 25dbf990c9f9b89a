import type { Grade } from "grid-solvers/battleships";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { randomSeed } from "../state/grid.js";
import { Field, NumberField } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/exporter.js";
import { Working } from "../ui/working.js";
import type { Watching } from "../work/pool.js";
import { useAction } from "../work/use-answer.js";
import { printer, solver } from "./solver.js";
import type { Sheet } from "./stores.js";
import { GradeChoice, type Size } from "./wishes.js";

const MOST_PUZZLES = 500;
const USUAL_PUZZLES = 12;
const PAPERS = { a4: "A4", a5: "A5", letter: "Letter", "6x9in": "6 × 9 inches" };

/** A book that begins with the setter's `own` puzzle, if it is finished, and goes on with new ones. */
export function BookDialog({
  own,
  size,
  onClose,
}: {
  own?: Sheet;
  size: Size;
  onClose: () => void;
}): JSX.Element {
  const [title, setTitle] = useState("Battleships");
  const [count, setCount] = useState(USUAL_PUZZLES);
  const [grade, setGrade] = useState<Grade>("medium");
  const [paper, setPaper] = useState("a4");
  const [task, start] = useAction();

  async function print(watching: Watching): Promise<void> {
    const first = own ? [own] : [];
    const wishes = { ...size, grade, count: count - first.length, seed: randomSeed() };
    const puzzles = [...first, ...(await solver.run("generate", wishes, watching))];
    download(
      "battleships.pdf",
      await printer.run("print", { puzzles, title, subtitle: "", paper, rulesPage: true }, watching),
    );
    onClose();
  }

  return (
    <Dialog
      title="Make a book"
      action="Download the PDF"
      onSubmit={() => start((watching) => print(watching))}
      onClose={onClose}
    >
      <Field label="Title">
        <input required value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </Field>
      <div class="row">
        <NumberField label="Puzzles" value={count} min={1} max={MOST_PUZZLES} onChange={setCount} />
        <Field label="Paper">
          <select value={paper} onChange={(event) => setPaper(event.currentTarget.value)}>
            {Object.entries(PAPERS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <GradeChoice grade={grade} onChange={setGrade} />
      <p class="aside">
        {own ? "Yours comes first, then new" : "It holds new"} {size.rows}×{size.cols} puzzles of this grade,
        with the rules and the solutions.
      </p>
      <Working task={task} label="Making the book" />
    </Dialog>
  );
}
