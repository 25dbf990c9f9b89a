/** What every screen has: its actions, the board with its tools, and a panel of answers. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { linkTo } from "../state/link.js";
import { tell } from "../state/notices.js";
import { useObserved } from "../state/observed.js";
import type { Store } from "../state/store.js";
import { IconButton } from "./controls.js";

async function share<T>(store: Store<T>): Promise<void> {
  const link = await linkTo(store.route, store.work);
  try {
    await navigator.clipboard.writeText(link);
    tell("A link to this board is on the clipboard.");
  } catch {
    prompt("Copy this link to the board:", link);
  }
}

function useUndoKeys<T>(store: Store<T>): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || document.querySelector("dialog"))
        return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) store.redo();
      else store.undo();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [store]);
}

/** A button, and the dialog that it opens. */
export function DialogButton(props: {
  label: string;
  dialog: (close: () => void) => ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {isOpen && props.dialog(() => setOpen(false))}
    </>
  );
}

export function Layout<T>(props: {
  store: Store<T>;
  actions: ComponentChildren;
  board: ComponentChildren;
  tools?: ComponentChildren;
  help: string;
  children: ComponentChildren;
}): JSX.Element {
  const { store } = props;
  const { past, future } = useObserved(store.history);
  useUndoKeys(store);
  return (
    <div class="screen">
      <div class="actions spread">
        <div class="row">{props.actions}</div>
        <div class="row tight">
          <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={() => store.undo()} />
          <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={() => store.redo()} />
          <IconButton icon="link" label="Copy a link" onClick={() => void share(store)} />
        </div>
      </div>
      <div class="stage">
        {props.board}
        <div class="tools">{props.tools}</div>
      </div>
      <section class="panel" aria-label="Answers">
        {props.children}
        <details class="aside">
          <summary>Mouse, touch and keys</summary>
          <p>{props.help} Arrow keys move on the board, and Ctrl+Z undoes.</p>
        </details>
      </section>
    </div>
  );
}
