/** Giving a board away as a file. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { messageOf } from "../state/notices.js";
import { Field } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Fault } from "./working.js";

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

export interface Export {
  name: string;
  fileName: string;
  write: (options: { onWarning: (warning: string) => void }) => string;
}

export function download(fileName: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([typeof content === "string" ? content : content.slice()]));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

function written(format: Export | undefined): { content?: string; remarks: string[] } {
  const remarks: string[] = [];
  try {
    return { content: format?.write({ onWarning: (warning) => remarks.push(warning) }), remarks };
  } catch (error) {
    return { remarks: [messageOf(error)] };
  }
}

export function ExportDialog({ formats, onClose }: { formats: Export[]; onClose: () => void }): JSX.Element {
  const [index, setIndex] = useState(0);
  const format = formats[index];
  const { content, remarks } = useMemo(() => written(format), [format]);
  return (
    <Dialog
      title="Export"
      action="Download"
      onSubmit={() => format && content && download(format.fileName, content)}
      onClose={onClose}
    >
      <Field label="Format">
        <select onChange={(event) => setIndex(event.currentTarget.selectedIndex)}>
          {formats.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      {content !== undefined && (
        <Field label="To copy">
          <textarea
            readOnly
            rows={8}
            wrap="off"
            value={content}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
      )}
      {remarks.map((remark) => (
        <Fault key={remark} text={remark} />
      ))}
    </Dialog>
  );
}
