/** Making a PDF book of either kind of puzzle. */

import type { BookOptions } from "grid-solvers/booklet";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { tell } from "../state/notices.js";
import type { Book } from "../work/book-worker.js";
import type { Watching } from "../work/pool.js";
import { useAction } from "../work/use-answer.js";
import { Field, NumberField, SelectField } from "./controls.js";
import { Dialog } from "./dialog.js";
import { download } from "./exporter.js";
import { sentence } from "./words.js";
import { Working } from "./working.js";

const MOST_PUZZLES = 500;
const USUAL_PUZZLES = 12;
const PAPERS = { a4: "A4", a5: "A5", letter: "Letter", "6x9in": "6 × 9 inches" };

export function BookDialog(props: {
  /** The first title, and the name of the file. */
  name: string;
  /** A sentence on what the book holds. */
  contents: string;
  holdsOne?: boolean;
  print: (book: BookOptions, count: number, watching: Watching) => Promise<Book>;
  onClose: () => void;
  /** The fields that choose the puzzles. */
  children: ComponentChildren;
}): JSX.Element {
  const { name, contents, holdsOne, print, onClose, children } = props;
  const [title, setTitle] = useState(name);
  const [count, setCount] = useState(USUAL_PUZZLES);
  const [paper, setPaper] = useState<keyof typeof PAPERS>("a4");
  const [task, start] = useAction();

  async function make(watching: Watching): Promise<void> {
    const { pdf, warnings } = await print({ title, subtitle: "", paper, rulesPage: true }, count, watching);
    download(`${name.toLowerCase()}.pdf`, pdf);
    if (warnings.length > 0) tell(warnings.map(sentence).join("\n"), "warning");
    onClose();
  }

  return (
    <Dialog title="Make a book" action="Download the PDF" onSubmit={() => start(make)} onClose={onClose}>
      <Field label="Title">
        <input required value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </Field>
      <div class="row">
        {!holdsOne && (
          <NumberField label="Puzzles" value={count} min={1} max={MOST_PUZZLES} onChange={setCount} />
        )}
        <SelectField label="Paper" names={PAPERS} value={paper} onChange={setPaper} />
      </div>
      {children}
      <p class="aside">{contents} The rules and the solutions are included.</p>
      <Working task={task} label="Making the book" />
    </Dialog>
  );
}
