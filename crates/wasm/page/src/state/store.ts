/** A screen's work, with its undo and redo, kept in the browser's storage. */

import * as v from "valibot";

import { reportError } from "./notices.js";
import { Observed, useObserved } from "./observed.js";
import type { Route } from "./routes.js";

const VERSION = 1;
const MOST_UNDOS = 500;
/** Five screens share about five million characters. Older undos than fit in this are not saved. */
const MOST_SAVED_CHARACTERS = 400_000;
const SAVE_AFTER_MS = 250;

interface History<T> {
  past: T[];
  present: T;
  future: T[];
}

export interface Kind<T> {
  route: Route;
  schema: v.GenericSchema<unknown, T>;
  /** Throws if the solver cannot read what fits the schema. */
  check: (work: T) => void;
  example: () => T;
}

/** As many of the first `items` as fit in half of the room. */
function fitting<T>(items: T[]): T[] {
  let room = MOST_SAVED_CHARACTERS / 2;
  const end = items.findIndex((item) => (room -= JSON.stringify(item).length) < 0);
  return end < 0 ? items : items.slice(0, end);
}

export class Store<T> {
  readonly route: Route;
  /** The nearest of the past and of the future come first. */
  readonly history: Observed<History<T>>;
  readonly #kind: Kind<T>;
  readonly #key: string;
  #saving: ReturnType<typeof setTimeout> | undefined;

  constructor(kind: Kind<T>) {
    this.route = kind.route;
    this.#kind = kind;
    this.#key = `grid-solvers/${kind.route}`;
    this.history = new Observed(this.#load() ?? { past: [], present: kind.example(), future: [] });
    this.history.subscribe(() => {
      this.#saving ??= setTimeout(() => this.#save(), SAVE_AFTER_MS);
    });
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  get work(): T {
    return this.history.value.present;
  }

  /** A change that undo takes back. */
  set(work: T): void {
    const { past, present } = this.history.value;
    this.history.value = { past: [present, ...past].slice(0, MOST_UNDOS), present: work, future: [] };
  }

  /** A change that is part of the last one, or that undo passes over. */
  amend(work: T): void {
    this.history.value = { ...this.history.value, present: work };
  }

  /** Takes work from outside. It throws, and changes nothing, if that is not this screen's. */
  receive(work: unknown): void {
    const parsed = v.safeParse(this.#kind.schema, work);
    if (!parsed.success) throw new Error(parsed.issues[0].message);
    this.#kind.check(parsed.output);
    this.set(parsed.output);
  }

  undo(): void {
    const { past, present, future } = this.history.value;
    if (past[0]) this.history.value = { past: past.slice(1), present: past[0], future: [present, ...future] };
  }

  redo(): void {
    const { past, present, future } = this.history.value;
    if (future[0])
      this.history.value = { past: [present, ...past], present: future[0], future: future.slice(1) };
  }

  #load(): History<T> | undefined {
    const { schema, check } = this.#kind;
    const saved = v.object({
      version: v.literal(VERSION),
      past: v.array(schema),
      present: schema,
      future: v.array(schema),
    });
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key);
      if (text === null) return undefined;
      const history = v.parse(saved, JSON.parse(text));
      check(history.present);
      return history;
    } catch (error) {
      // It may be the work of a newer page, so the next save must not destroy it.
      if (text !== null) localStorage.setItem(`${this.#key}/unread`, text);
      reportError(error, "Your saved work cannot be read, and was set aside");
      return undefined;
    }
  }

  #save(): void {
    if (this.#saving === undefined) return;
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const { past, present, future } = this.history.value;
    try {
      const saved = { version: VERSION, past: fitting(past), present, future: fitting(future) };
      localStorage.setItem(this.#key, JSON.stringify(saved));
    } catch (error) {
      reportError(error, "Your work cannot be saved in this browser");
    }
  }
}

export function useWork<T>(store: Store<T>): T {
  return useObserved(store.history).present;
}
