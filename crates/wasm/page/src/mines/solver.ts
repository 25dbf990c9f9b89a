import { Pool } from "../work/pool.js";
import type { MinesJobs } from "./worker.js";

export const solver = new Pool<MinesJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
