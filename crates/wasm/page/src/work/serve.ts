/** The worker's side. */

import type { Options, SolverError } from "grid-solvers/minecount";

import type { Fault, Jobs, Loaded, Reply, Request } from "./protocol.js";

function faultOf(error: unknown): Fault {
  const { message, line, column } = error as Partial<Fault>;
  return { message: message ?? String(error), line, column };
}

function reply(message: Reply): void {
  postMessage(message);
}

export function serve(jobs: Jobs): void {
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    const options: Options = { onProgress: (progress) => reply({ kind: "progress", progress }) };
    try {
      reply({ kind: "done", answer: jobs[data.job]?.(data.input as never, options) });
    } catch (error) {
      reply({ kind: "failed", fault: faultOf(error) });
    }
  });
  // A message that came while the solver was loading would have been lost.
  reply({ kind: "ready" });
}

export function loaded<T>(read: (options: Options) => (T | SolverError)[]): Loaded<T> {
  const warnings: string[] = [];
  const items = read({ onWarning: (warning) => warnings.push(warning) });
  return {
    items: items.map((item) => (item instanceof Error ? { fault: faultOf(item) } : { value: item })),
    warnings,
  };
}
