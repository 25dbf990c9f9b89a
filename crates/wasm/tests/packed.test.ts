/** The package as a user gets it. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { sample } from "./native.js";

const PACKAGE = join(import.meta.dirname, "..");

test("installed outside the checkout, it answers both contest samples, and the README's code type-checks and runs", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "grid-solvers-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (program: string, parameters: string[], input = "") =>
    execFileSync(program, parameters, { cwd, input, encoding: "utf8" });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--offline", run("npm", ["pack", "--silent", PACKAGE]).trim()]);

  for (const name of ["battleships", "minecount"]) {
    const code = `import { readFileSync } from "node:fs";
      import { contest } from "grid-solvers/${name}";
      process.stdout.write(contest(readFileSync(0)));`;
    const answer = run("node", ["--input-type=module", "--eval", code], sample(`${name}-contest.in`));
    assert.equal(answer, sample(`${name}-contest.out`));
  }

  const code = /```ts\n(.*?)```/s.exec(readFileSync(join(PACKAGE, "README.md"), "utf8"))?.[1] ?? "";
  writeFileSync(join(cwd, "readme.ts"), code);
  run(join(PACKAGE, "node_modules/.bin/tsc"), [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "esnext",
    "readme.ts",
  ]);
  const promised = [...code.matchAll(/\/\/ (.*)/g)].map((comment) => comment[1]);
  assert.deepEqual(run("node", ["readme.js"]).trim().split("\n"), promised);
});
