import { count, writeBytes } from "grid-solvers/minecount";

import { sample } from "../../tests/native.js";
import { expect, test } from "./user.js";

const FIFTY_FIFTY = "2 3 1\n1..\n1..";

test("the first screen analyses an example, and follows a reason", async ({ user, page }) => {
  await page.goto("");
  await expect(user.answers).toContainText(
    `${count(sample("minecount-position.txt")).layouts.toLocaleString("en")} layouts fit`,
  );
  await expect(user.answers).toContainText("8 safe cells and 11 mines");
  await expect(user.cells(/certainly safe, best move/)).toHaveCount(1);
  await user.inspect("analyse");
  expect(user.fetched.filter((url) => /battleships|booklet/.test(url))).toEqual([]);

  await user.press([6, 9]);
  await expect(user.answers).toContainText("(6,9) is safe");
  await expect(user.answers).toContainText("Step 1 of");
  await user.inspect("reason");
  const next = page.getByRole("button", { name: "Next step" });
  const first = await user.placeOf(user.cells(/reason/).first());
  while (await next.isEnabled()) await user.press(next);
  expect(await user.placeOf(user.cells(/reason/).first())).not.toEqual(first);
  await expect(user.answers).toContainText(/\(6,9\).*\(6,9\)/);
});

test("a position is painted, until its numbers conflict", async ({ user }) => {
  await user.visit("minesweeper/analyse");
  await user.push("New");
  await user.type({ Rows: 3, Columns: 4, Mines: 2 });
  await user.inspect("new-position");
  await user.push("Create");
  await expect(user.answers).toContainText("66 layouts fit");
  await user.drag([1, 1], [3, 1]);
  await expect(user.cells(/\) 1$/)).toHaveCount(3);
  await expect(user.answers).toContainText("6 layouts fit");
  await user.choose("3");
  await user.press([2, 1]);
  await expect(user.answers).toContainText("No layout fits");
  await expect(user.cell([2, 1])).toHaveAccessibleName(/conflict/);
  await user.inspect("conflict");
  await user.push("Undo");
  await user.push("Undo");
  await expect(user.answers).toContainText("66 layouts fit");
  await user.push("Redo");
  await user.type({ "Mines in all": 3 });
  await expect(user.answers).toContainText("15 layouts fit");
});

test("a position is pasted, dropped in other formats, and exported", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await page.evaluate((text) => navigator.clipboard.writeText(text), FIFTY_FIFTY);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(user.answers).toContainText("2 layouts fit");
  await expect(user.cell([1, 2])).toHaveAccessibleName(/50.0% chance/);
  await user.push("Export");
  expect(count(await user.download("Download")).layouts).toBe(2n);
  await user.push("Close");

  await user.dropFile(
    "board.mbf",
    writeBytes({ layout: ["*...", "...*"] }, "mbf", { onWarning: () => undefined }),
  );
  await expect(user.answers).toContainText("28 layouts fit");
  await user.dropFile("two.txt", `2\n${FIFTY_FIFTY}\n1 5 2\n.....\n`);
  await user.type({ "It holds 2. Which one?": 2 });
  await user.push("Open");
  await expect(user.answers).toContainText("10 layouts fit");
});

test("a no-guess game is won by its hints, and opens in Review", async ({ user, page }) => {
  await user.visit("minesweeper/play");
  await user.push("New game");
  await user.type({ Rows: 6, Columns: 6, Mines: 5 });
  await user.push("Start");
  await user.press([3, 3]);
  await expect(user.cell([3, 3])).toHaveAccessibleName(/\) \d/);
  const hint = page.getByRole("button", { name: "Hint" });
  while (await hint.isEnabled()) {
    await user.press(hint);
    const cell = await user.placeOf(user.cells(/best move/));
    await expect(user.answers).toContainText("is safe");
    await user.press(cell);
    await expect(user.cell(cell)).toHaveAccessibleName(/\) \d/);
  }
  await expect(user.answers).toContainText("You won");
  await user.push("Review this game");
  await expect(user.answers).toContainText("Won after");
  await expect(user.answers).toContainText("0 forced guesses and 0 needless");
});

test("a game has flags, chords and a timer, and can be lost", async ({ user, page }) => {
  const replay = { layout: ["*....", ".....", "....*", "..*.."], play: { clicks: [[0, "open", [2, 2]]] } };
  const present = { setup: { rows: 4, cols: 5, mines: 3, seed: 0 }, noGuess: false, replay, milliseconds: 0 };
  await user.leave();
  await page.evaluate(
    (saved) => localStorage.setItem("grid-solvers/minesweeper/play", saved),
    JSON.stringify({ version: 1, past: [], present, future: [] }),
  );
  await user.visit("minesweeper/play");
  await user.pressOther([1, 1]);
  await expect(user.cell([1, 1])).toHaveAccessibleName(/flag/);
  await expect(user.answers).toContainText(/Mines left\s*2/);
  await user.press([2, 2]);
  await expect(user.cell([3, 3])).toHaveAccessibleName("(3,3) 1");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await user.choose("Flag");
  await user.press([4, 3]);
  await expect(user.answers).toContainText(/Mines left\s*1/);
  await user.choose("Open");
  await user.press([3, 5]);
  await expect(user.answers).toContainText("You hit a mine");
  await user.inspect("lost");
  await user.push("Undo");
  await expect(user.cell([3, 5])).toHaveAccessibleName("(3,5) hidden");
});

test("a classic expert game, and one that cannot be", async ({ user }) => {
  await user.visit("minesweeper/play");
  await user.inspect("play");
  await user.push("New game");
  await user.type({ Mines: 81 });
  await user.push("Start");
  await expect(user.dialog.getByRole("alert")).toContainText("81");
  await user.choose("Expert");
  await user.choose("Classic");
  await user.push("Start");
  await user.press([4, 4]);
  await expect(user.cell([4, 4])).toHaveAccessibleName(/\) \d/);
  await expect(user.answers).toContainText("16×30 with 99 mines");
  await user.push("Hint");
  await expect(user.cells(/best move/)).toHaveCount(1);
  await user.inspect("expert");
});

test("a replay is stepped through, and a position opens in Analyse", async ({ user, page }) => {
  await user.visit("minesweeper/review");
  await expect(user.answers).toContainText("Moves that mattered");
  await expect(user.cells(/chance of a mine/).first()).toBeVisible();
  await user.inspect("review");
  await user.dropFile("cut.rmv", "*rmv\0");
  await expect(user.dialog).toContainText(/cut.rmv.*byte offset 5/);
  await user.dropFile("game.rawvf", sample("minecount-game.rawvf"));
  await expect(user.answers).toContainText("Move 2: needless guess");
  await expect(user.answers).toContainText("The loss was avoidable");
  await user.push("Previous move");
  await expect(user.answers).toContainText("Move 1: first click");
  await user.push("2: needless guess");
  await expect(user.cell([6, 6])).toHaveAccessibleName(/certainly mine, played/);
  await user.push("Analyse position");
  await expect(page).toHaveTitle("Minesweeper: Analyse");
  await expect(user.answers).toContainText("9 safe cells");
});
