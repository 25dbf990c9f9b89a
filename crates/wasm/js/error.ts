/** The class of a {@link SolverError}. More may be added. */
export type ErrorKind =
  "parse" | "invalid" | "unsupported" | "no-solution" | "ambiguous" | "not-found" | "gave-up";

/** The limit that stopped a call. */
export type Limit = "time" | "memory" | "steps" | "cancelled";

/** An error as plain data, which a worker can post. */
export interface Failure {
  kind: ErrorKind;
  message: string;
  line: number | null;
  column: number | null;
  offset: number | null;
  limit: Limit | null;
}

/** Why a call has no answer. "No solution" is an answer, and is not thrown. */
export class SolverError extends Error implements Failure {
  override readonly name = "SolverError";
  readonly kind: ErrorKind;
  /** Where input of kind `parse` is at fault, from 1. */
  readonly line: number | null;
  readonly column: number | null;
  /** The same place in a replay file, in bytes from 0. */
  readonly offset: number | null;
  /** For the kind `gave-up`. */
  readonly limit: Limit | null;

  constructor(failure: Failure) {
    super(failure.message);
    this.kind = failure.kind;
    this.line = failure.line;
    this.column = failure.column;
    this.offset = failure.offset;
    this.limit = failure.limit;
  }

  toJSON(): Failure {
    const { kind, message, line, column, offset, limit } = this;
    return { kind, message, line, column, offset, limit };
  }
}
