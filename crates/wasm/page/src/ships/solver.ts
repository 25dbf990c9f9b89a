import { Pool } from "../work/pool.js";
import type { BookJobs } from "./book-worker.js";
import type { ShipsJobs } from "./worker.js";

export const solver = new Pool<ShipsJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export const printer = new Pool<BookJobs>(
  () => new Worker(new URL("./book-worker.ts", import.meta.url), { type: "module" }),
);
