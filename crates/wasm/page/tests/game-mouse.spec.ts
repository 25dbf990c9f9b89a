/** Minesweeper's buttons, as a practised player uses them. */

import { readFileSync } from "node:fs";

import { Game, generate, parseReplay, review, type Review } from "grid-solvers/minecount";

import {
  type Button,
  LAYOUT,
  type MouseStep,
  playOn,
  savedReplay,
  sendMouse,
  sharedReplays,
  stepsOfAvf,
} from "./mouse-games.js";
import { type Cell, expect, test } from "./user.js";

function figuresOf({ outcome, left, right, chords, ioe, mode }: Review) {
  return { outcome, left, right, chords, ioe, mode };
}

test("every won standard AVF is won again by its own mouse events @desktop", async ({ user }) => {
  test.slow();
  const games = sharedReplays(/\.avf$/)
    .map((path) => ({ path, file: readFileSync(path), recorded: review(readFileSync(path)) }))
    .filter(({ recorded }) => recorded.outcome === "won" && recorded.mode === "standard");
  expect(games.length).toBeGreaterThan(0);
  for (const { path, file, recorded } of games) {
    await test.step(path, async () => {
      const { layout } = parseReplay(file);
      await playOn(user, layout);
      await sendMouse(user, stepsOfAvf(file, layout));
      await expect(user.answers).toContainText("You won");
      const played = review(await savedReplay(user));
      expect(figuresOf(played)).toEqual(figuresOf(recorded));
      expect(played.seconds).toBeCloseTo(recorded.seconds ?? NaN, 2);
    });
  }
});

const STEP_MS = 40;

/** Wins on `layout` with every kind of gesture, and counts the clicks that a player would expect of them. */
function sloppyGame(layout: string[], start: Cell) {
  const game = Game.fromBoard({ layout });
  const steps: MouseStep[] = [];
  const counts = { left: 0, right: 0, chords: 0 };
  const step = (kind: MouseStep["kind"], cell: Cell | undefined, button?: Button) =>
    steps.push({ kind, cell, button, time: STEP_MS * steps.length });
  const slide = (button: Button, from: Cell, to: Cell | undefined) => {
    step("down", from, button);
    step("move", to);
    step("up", to, button);
  };
  const cells = layout.flatMap((line, row) => Array.from(line, (_, col): Cell => [row + 1, col + 1]));
  const around = ([row, col]: Cell) =>
    cells.filter(([r, c]) => Math.max(Math.abs(r - row), Math.abs(c - col)) === 1);
  const isMine = ([row, col]: Cell) => layout[row - 1]?.[col - 1] === "*";
  const isHidden = ([row, col]: Cell) => game.position.cells[row - 1]?.[col - 1] === ".";
  const isPlaying = () => game.status.outcome === "unfinished";
  const open = (cell: Cell) => {
    slide("left", around(cell).find(isMine) ?? cell, cell);
    game.open(cell);
    counts.left++;
  };
  const kinds = new Set<string>();

  open(start);
  slide("left", start, undefined);
  slide("right", start, start);
  counts.left++;
  counts.right++;
  for (const cell of cells.filter((each) => !isMine(each))) {
    if (isHidden(cell)) open(cell);
    if (!around(cell).some((other) => isHidden(other) && !isMine(other))) continue;
    const unflagged = around(cell).filter((other) => isMine(other) && isHidden(other));
    for (const [index, mine] of unflagged.entries()) {
      if (index > 0) step("up", mine, "right");
      step("down", mine, "right");
      game.flag(mine);
      counts.right++;
    }
    const kind = unflagged.length > 0 ? "1.5" : counts.chords % 2 ? "middle" : "both";
    kinds.add(kind);
    if (kind === "middle") slide("middle", start, cell);
    else if (kind === "1.5") {
      step("move", cell);
      slide("left", cell, cell);
      step("up", cell, "right");
    } else {
      step("down", start, "left");
      slide("right", start, cell);
      step("up", cell, "left");
    }
    game.chord(cell);
    counts.chords++;
  }
  expect([isPlaying(), kinds.size]).toEqual([false, 3]);
  return { steps, counts };
}

test("a generated game is won with sloppy presses, 1.5 clicks and middle clicks @desktop", async ({
  user,
}) => {
  const [{ layout = [], start = [1, 1] as Cell } = {}] = generate(
    { preset: "intermediate", seed: 3 },
    { count: 1 },
  );
  const { steps, counts } = sloppyGame(layout, start);
  await playOn(user, layout);
  await sendMouse(user, steps);
  await expect(user.answers).toContainText("You won");
  const replay = await savedReplay(user);
  const played = review(replay);
  expect(played).toMatchObject({ ...counts, outcome: "won", mode: "standard" });
  expect(replay.play.clicks[1]).toEqual([expect.closeTo(3 * STEP_MS, -1), "open", null]);
  await expect(user.answers).toContainText(`You won in ${played.seconds?.toFixed(2)} s`);
  await expect(user.answers).toContainText(`3BV/s ${played.bbbv_per_second?.toFixed(2)}`);
  await user.inspect("won");
});

test("held cells look pressed, and no button opens what it should not @desktop", async ({ user, page }) => {
  await playOn(user, LAYOUT, [[0, "open", [2, 2]]]);
  const pressed = page.locator(".pressed");
  await user.cell([3, 5]).hover();
  await page.mouse.down();
  await expect(pressed).toHaveCount(1);
  await page.mouse.down({ button: "right" });
  await expect(pressed).toHaveCount(6);
  await page.mouse.up({ button: "right" });
  await expect(pressed).toHaveCount(0);
  await page.mouse.up();
  await user.cell([3, 5]).click({ button: "middle" });
  await user.pressOther([1, 2]);
  await user.pressOther([2, 2]);
  await user.press([2, 2]);
  await expect(user.cells(/hidden/)).toHaveCount(18);

  // Only the flag is a step to undo.
  await user.push("Undo");
  await expect(user.cells(/hidden/)).toHaveCount(19);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await user.push("Redo");
  await user.cell([2, 2]).click({ modifiers: ["Shift"] });
  await expect(user.answers).toContainText("You hit a mine");
});
