/** Taking a board from a file or from text: by a dialog, by a drop, or by a paste anywhere on the page. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { dismiss, messageOf, tell } from "../state/notices.js";
import { JobError, type Watching } from "../work/pool.js";
import type { Fault, Loaded, Source } from "../work/protocol.js";
import { useAction } from "../work/use-answer.js";
import { DigitsInput, Field, NumberField } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Working } from "./working.js";

const MOST_MEGABYTES = 32;

export interface Opening<T> {
  /** Such as "position". */
  thing: string;
  formats: string;
  /** An example of what signs mean, if the formats have any. */
  signs?: string;
  asksForMines?: boolean;
  read: (source: Source, watching: Watching) => Promise<Loaded<T>>;
  /** It throws if the page cannot show the item. */
  accept: (item: T) => void;
}

/** Selects the sign at fault, so that it need not be counted to. */
function point(area: HTMLTextAreaElement | null, { line, column }: Fault): void {
  if (!area || !line) return;
  const above = area.value.split("\n").slice(0, line - 1);
  const start = above.reduce((sum, text) => sum + text.length + 1, 0) + (column ?? 1) - 1;
  area.focus();
  area.setSelectionRange(start, start + 1);
}

async function contentOf(given: File | string): Promise<Source> {
  if (typeof given === "string") return { content: given };
  if (given.size > MOST_MEGABYTES << 20)
    throw new Error(`${given.name} is over the limit of ${MOST_MEGABYTES} MiB`);
  return { content: new Uint8Array(await given.arrayBuffer()), fileName: given.name };
}

function OpenDialog<T>(props: {
  opening: Opening<T>;
  first: File | string;
  onClose: () => void;
}): JSX.Element {
  const { opening, first, onClose } = props;
  const [given, setGiven] = useState(first);
  const [signs, setSigns] = useState("");
  const [mines, setMines] = useState<number>();
  const [choice, setChoice] = useState<{ number: number; count: number }>();
  const [task, start] = useAction();
  const area = useRef<HTMLTextAreaElement>(null);

  function open(source: File | string, number?: number): void {
    start(async (watching) => {
      try {
        const content = await contentOf(source);
        const { items, warnings } = await opening.read(
          { ...content, signs: signs || undefined, mines },
          watching,
        );
        if (items.length > 1 && number === undefined) {
          setChoice({ number: 1, count: items.length });
          return;
        }
        const item = items[(number ?? 1) - 1] ?? { fault: { message: `this holds no ${opening.thing}` } };
        if ("fault" in item) throw new JobError(item.fault);
        opening.accept(item.value);
        if (warnings.length > 0) tell(warnings.join("\n"), "warning");
        else dismiss();
        onClose();
      } catch (error) {
        if (error instanceof JobError) point(area.current, error.fault);
        throw new Error(`${typeof source === "string" ? "" : `In ${source.name}: `}${messageOf(error)}`, {
          cause: error,
        });
      }
    });
  }

  function give(source: File | string): void {
    setGiven(source);
    setChoice(undefined);
    if (source instanceof File) open(source);
  }

  // eslint-disable-next-line react-hooks/exhaustive-deps -- only what was dropped or pasted opens unasked
  useEffect(() => (first === "" ? undefined : open(first)), []);

  return (
    <Dialog
      title={`Open a ${opening.thing}`}
      action="Open"
      onSubmit={() => open(given, choice?.number)}
      onClose={onClose}
    >
      <Field label="Paste it here">
        <textarea
          ref={area}
          rows={8}
          wrap="off"
          spellcheck={false}
          value={typeof given === "string" ? given : ""}
          onInput={(event) => give(event.currentTarget.value)}
        />
      </Field>
      <Field label="Or choose a file">
        <input type="file" onChange={(event) => give(event.currentTarget.files?.[0] ?? "")} />
      </Field>
      <p class="aside">{opening.formats} You can also drop a file, or paste, anywhere on the page.</p>
      {opening.signs && (
        <details>
          <summary>Options, for a board that is typed another way</summary>
          <div class="row">
            <Field label="Signs">
              <input
                placeholder={opening.signs}
                value={signs}
                onInput={(event) => setSigns(event.currentTarget.value)}
              />
            </Field>
            {opening.asksForMines && (
              <Field label="Mines">
                <DigitsInput value={mines} digits={5} placeholder="as it says" onChange={setMines} />
              </Field>
            )}
          </div>
        </details>
      )}
      {choice && (
        <NumberField
          label={`It holds ${choice.count}. Which one?`}
          value={choice.number}
          min={1}
          max={choice.count}
          onChange={(number) => setChoice({ ...choice, number })}
        />
      )}
      <Working task={task} label="Reading" />
    </Dialog>
  );
}

/** The Open button, and all that goes with it. */
export function Opener<T>({ opening }: { opening: Opening<T> }): JSX.Element {
  const [given, setGiven] = useState<{ first: File | string; at: number }>();
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const first = data?.files[0] ?? data?.getData("text/plain");
      const isForField =
        event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
      if (!first || (isForField && typeof first === "string")) return;
      event.preventDefault();
      setGiven({ first, at: event.timeStamp });
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);
  return (
    <>
      <button type="button" onClick={() => setGiven({ first: "", at: 0 })}>
        Open
      </button>
      {given && (
        <OpenDialog
          key={given.at}
          opening={opening}
          first={given.first}
          onClose={() => setGiven(undefined)}
        />
      )}
    </>
  );
}
