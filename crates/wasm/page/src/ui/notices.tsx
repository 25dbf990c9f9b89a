import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { dismiss, notice } from "../state/notices.js";
import { useObserved } from "../state/observed.js";
import { IconButton } from "./controls.js";
import { capitalised } from "./words.js";

const NOTE_STAYS_MS = 4000;

export function Notices(): JSX.Element {
  const shown = useObserved(notice);
  useEffect(() => {
    const timer = shown?.kind === "note" ? setTimeout(dismiss, NOTE_STAYS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={`notice ${shown.kind}`}>
          <p>{capitalised(shown.text)}</p>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
