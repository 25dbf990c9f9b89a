import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the components, which those that use it follow. */
export class Observed<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useObserved<T>(observed: Observed<T>): T {
  const [, setSeen] = useState(observed.value);
  useLayoutEffect(() => observed.subscribe(() => setSeen(observed.value)), [observed]);
  return observed.value;
}
