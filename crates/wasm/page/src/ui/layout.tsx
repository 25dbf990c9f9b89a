/** What every screen has: its actions, the board with its tools, and a panel of answers. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Shared } from "../state/link.js";
import type { Store } from "../state/store.js";
import { WorkButtons } from "./work-buttons.js";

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

export function Layout<T extends object>(props: {
  store?: Store<T>;
  /** What a link holds, if not this screen and its work. */
  shared?: Shared;
  actions: ComponentChildren;
  board: ComponentChildren;
  tools: ComponentChildren;
  help: string;
  /** When this becomes another, the panel goes back to its top, where the main answer stands. */
  answer?: unknown;
  children: ComponentChildren;
}): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [props.answer]);
  return (
    <div class="screen">
      <div class="actions spread">
        <div class="row">{props.actions}</div>
        {props.store && <WorkButtons store={props.store} shared={props.shared} />}
      </div>
      {props.board}
      <div class="tools">{props.tools}</div>
      <section ref={panel} class="panel" aria-label="Answers" tabIndex={0}>
        {props.children}
        <details class="aside">
          <summary>Mouse, touch and keys</summary>
          <p>
            {props.help} Pinch, or press + and -, to zoom. On a zoomed board a swipe scrolls, so hold before
            you drag. Arrow keys move on the board, Ctrl+Z undoes, and Escape closes a card.
          </p>
        </details>
      </section>
    </div>
  );
}
