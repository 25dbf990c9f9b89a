/** One call into a WebAssembly module: its request, its limits, and its answer or error. */

import { type Reported, SolverError } from "./error.js";
import type { Options, Progress } from "./options.js";

const REPORT_EVERY_MS = 50;

/** The text or the bytes of a file. */
export type File = string | Uint8Array | ArrayBuffer;

/** What `src/host.rs` reads and calls. Nothing may be thrown through Rust, so errors wait here. */
export class Host {
  readonly seconds: number | undefined;
  readonly steps: number | undefined;
  readonly bytes: number | undefined;
  readonly isListening: boolean;
  readonly #options: Options;
  #reportAt = performance.now() + REPORT_EVERY_MS;
  #warnings: string[] = [];
  #interruption: { thrown: unknown } | undefined;

  constructor(options: Options) {
    this.seconds = options.timeout === undefined ? undefined : options.timeout / 1000;
    this.steps = options.maxSteps;
    this.bytes = options.maxMemory;
    this.isListening = options.onProgress !== undefined;
    this.#options = options;
  }

  isDue(): boolean {
    return performance.now() >= this.#reportAt;
  }

  report(progress: string): boolean {
    this.#reportAt = performance.now() + REPORT_EVERY_MS;
    try {
      this.#options.onProgress?.(JSON.parse(progress) as Progress);
    } catch (thrown) {
      this.#interruption ??= { thrown };
    }
    return this.#interruption === undefined;
  }

  warn(message: string): void {
    this.#warnings.push(message);
  }

  /** Runs `work`, and then delivers what it left waiting. */
  run<T>(work: () => T): T {
    let result: T;
    try {
      result = work();
    } catch (thrown) {
      this.#deliver();
      throw typeof thrown === "string" ? new SolverError(JSON.parse(thrown) as Reported) : thrown;
    }
    this.#deliver();
    return result;
  }

  #deliver(): void {
    if (this.#interruption) throw this.#interruption.thrown;
    const warn = this.#options.onWarning ?? console.warn;
    for (const message of this.#warnings.splice(0)) warn(message);
  }
}

/** A request as JSON. A typed array is a list of numbers like any other. */
export function requestOf(request: object | null): string {
  return JSON.stringify(request, function (this: Record<string, unknown>, name, value: unknown) {
    // `value` has been through `toJSON`, which makes Node's Buffer an object.
    const given = this[name];
    if (ArrayBuffer.isView(given) && "length" in given) return Array.from(given as Uint8Array);
    if (typeof value !== "number" && typeof value !== "bigint") return value;
    // JSON would round a large BigInt, and turn NaN into null, which asks for the default.
    const fits = typeof value === "number" ? Number.isFinite(value) : Number.isSafeInteger(Number(value));
    return fits ? Number(value) : String(value);
  });
}

/** The options that every call takes, and the rest. */
function split<T extends Options>(options: T): [Host, Omit<T, keyof Options>] {
  const { timeout, maxSteps, maxMemory, onProgress, onWarning, ...request } = options;
  return [new Host({ timeout, maxSteps, maxMemory, onProgress, onWarning }), request];
}

export function call<T>(options: Options, work: (request: string, host: Host) => T): T {
  const [host, request] = split(options);
  return host.run(() => work(requestOf(request), host));
}

/** A call that has no options. */
export function plainly<T>(work: () => T): T {
  return new Host({}).run(work);
}

/** `instanceof` would not know one from another realm, such as a frame or a test runner's sandbox. */
function isBuffer(input: unknown): input is ArrayBufferLike {
  return Object.prototype.toString.call(input).endsWith("ArrayBuffer]");
}

/** The bytes of a file, of a text, or of an object's JSON. */
export function bytesOf(input: string | object): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (isBuffer(input)) return new Uint8Array(input);
  return new TextEncoder().encode(typeof input === "string" ? input : requestOf(input));
}

/** The bytes of a Minesweeper position. Of what was read from a picture, that is its `board`. */
export function boardBytesOf(position: string | object): Uint8Array {
  const { board = position } = Object(position) as { board?: object };
  return bytesOf(board);
}

/** The bytes of a grid's lines. */
export function linesOf(grid: string[] | string): Uint8Array {
  return bytesOf(typeof grid === "string" ? grid : grid.join("\n"));
}

/** The items of a file, with an error in the place of each bad one. */
export function itemsOf<T>(json: string): (T | SolverError)[] {
  const items = JSON.parse(json) as ({ value: T } | { failure: Reported })[];
  return items.map((item) => ("value" in item ? item.value : new SolverError(item.failure)));
}

function bigints(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(bigints);
  return typeof value === "string" ? BigInt(value) : value;
}

function reviveCounts(value: unknown, fields: readonly string[]): void {
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === "object") reviveCounts(item, fields);
  } else if (typeof value === "object" && value !== null) {
    const record = value as Record<string, unknown>;
    for (const name in record) {
      if (fields.includes(name)) record[name] = bigints(record[name]);
      else reviveCounts(record[name], fields);
    }
  }
}

/** An answer, with a BigInt for each count in these fields. */
function answerOf(json: string, countFields: readonly string[]): unknown {
  const answer: unknown = JSON.parse(json);
  // Searching the text is far quicker than walking a board of odds.
  const present = countFields.filter((name) => json.includes(`"${name}"`));
  if (present.length > 0) reviveCounts(answer, present);
  return answer;
}

interface Stream {
  pull(): string | undefined;
  free(): void;
}

type Ask = (subject: string, input: Uint8Array, name: string, request: string, host: Host) => Stream;

/**
 * How a module asks its questions. Each call asks now, so that a bad request is thrown now, and reads
 * the answers as they are iterated.
 */
export function asking(ask: Ask, countFields: readonly string[]) {
  return <T>(subject: string, input: Uint8Array, name: string, options: Options): IterableIterator<T> => {
    const [host, request] = split(options);
    const stream = host.run(() => ask(subject, input, name, requestOf(request), host));
    return (function* (): Generator<T> {
      try {
        for (let json; (json = host.run(() => stream.pull())) !== undefined;) {
          yield answerOf(json, countFields) as T;
        }
      } finally {
        stream.free();
      }
    })();
  };
}

/** The answer to a question that has one. */
export function only<T>(answers: Iterable<T>): T {
  const [answer] = answers;
  return answer as T;
}
