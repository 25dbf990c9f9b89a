/** Work with its undo and redo. A step is a JSON Patch, so a long game does not hold a replay for each click. */

import { applyPatch, compare, type Operation } from "fast-json-patch";

const MOST_UNDOS = 500;

type Step = Operation[];

/** The nearest steps come first, and each leads on from where the one before it ends. */
export interface Steps {
  past: Step[];
  future: Step[];
}

export interface History<T> extends Steps {
  present: T;
}

/** Whether two pieces of work are equal, apart from these fields. */
export function isSame(one: object, other: object, ignored: readonly string[] = []): boolean {
  return compare(one, other).every(({ path }) => ignored.includes(path.split("/")[1] ?? ""));
}

function after<T>(work: T, step: Step): T {
  return applyPatch(structuredClone(work), step).newDocument;
}

/** From whole pieces of work, of which the nearest come first. */
export function historyOf<T extends object>(present: T, past: T[], future: T[]): History<T> {
  const stepsThrough = (works: T[]): Step[] =>
    works.map((work, index) => compare(works[index - 1] ?? present, work)).filter((step) => step.length > 0);
  return { present, past: stepsThrough(past), future: stepsThrough(future) };
}

export function advanced<T extends object>({ past, present }: History<T>, work: T): History<T> {
  return { past: [compare(work, present), ...past].slice(0, MOST_UNDOS), present: work, future: [] };
}

/** Undo and redo lead where they did. A step that would now change nothing is dropped. */
export function amended<T extends object>({ past, present, future }: History<T>, work: T): History<T> {
  function redirected([nearest, ...rest]: Step[]): Step[] {
    const step = nearest ? compare(work, after(present, nearest)) : [];
    return step.length > 0 ? [step, ...rest] : rest;
  }
  return { past: redirected(past), present: work, future: redirected(future) };
}

export function undone<T extends object>(history: History<T>): History<T> {
  const [step, ...past] = history.past;
  if (!step) return history;
  const present = after(history.present, step);
  return { past, present, future: [compare(present, history.present), ...history.future] };
}

export function redone<T extends object>(history: History<T>): History<T> {
  const reversed = ({ past, present, future }: History<T>): History<T> => ({
    past: future,
    present,
    future: past,
  });
  return reversed(undone(reversed(history)));
}
