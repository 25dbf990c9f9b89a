/** An error as plain data, in parts, since the page has other words for places and options than a program. */

import type { SolverError } from "grid-solvers/minecount";

export interface Fault extends Partial<Pick<SolverError, "kind" | "line" | "column" | "setting" | "effect">> {
  /** What is wrong, and no more. */
  message: string;
  /** It means something only in a text or a file that the user gave. */
  place?: string;
}

export function faultOf(error: unknown): Fault {
  const known = Object(error) as Partial<SolverError>;
  const { kind, line, column, offset, setting, effect } = known;
  const problem = known.problem ?? known.message ?? String(error);
  // The solvers put the place first, up to a colon.
  const [place, ...rest] = line ? problem.split(": ") : [undefined, problem];
  return {
    kind,
    message: rest.join(": "),
    place: offset === 0 ? undefined : place,
    line,
    column,
    setting,
    effect,
  };
}
