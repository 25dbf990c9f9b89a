/** Minesweeper's Review screen. */

import { readFileSync } from "node:fs";

import { parseReplay, review } from "grid-solvers/minecount";

import { sample } from "../../tests/native.js";
import { sharedReplays } from "./mouse-games.js";
import { expect, test } from "./user.js";

test("a replay is stepped through, and a position opens in Analyse", async ({ user, page }) => {
  await user.visit("minesweeper/review");
  await expect(user.answers).toContainText("Riskiest moves");
  await expect(user.cells(/chance of a mine/).first()).toBeVisible();
  await user.inspect("review");
  await user.dropFile("cut.rmv", "*rmv\0");
  await expect(user.dialog).toContainText(/cut.rmv.*byte offset 5/);
  await user.dropFile("game.rawvf", sample("minecount-game.rawvf"));
  await expect(user.answers).toContainText("Move 2: needless guess, hit a mine");
  await expect(user.answers).toContainText("The loss was avoidable");
  await user.push("Previous move");
  await expect(user.answers).toContainText("Move 1: first click");
  await user.push("Move 2: needless guess 100% risk");
  await expect(user.cell([6, 6])).toHaveAccessibleName(/certainly mine, exploded/);
  await user.push("Analyse position");
  await expect(page).toHaveTitle("Minesweeper: Analyse");
  await expect(user.answers).toContainText("(6,6) is a mine");
});

test("a loss opens on its last move, and tells that there was a better guess", async ({ user }) => {
  const clicks = [
    [0, "open", [1, 1]],
    [1000, "open", [2, 2]],
    [2000, "open", [2, 1]],
  ];
  const layout = ["..*...", "*.....", "..*...", "......", "......", ".....*"];
  await user.followLinkTo("minesweeper/review", { replay: { layout, play: { clicks } } });
  await expect(user.answers.getByText(/^Move 3: .*, hit a mine$/)).toBeInViewport({ ratio: 1 });
  const verdict = user.answers.getByText("A guess could not be avoided, but there was a better one.");
  await expect(verdict).toBeInViewport({ ratio: 1 });
  await user.inspect("review-loss");
});

test("the least safe move of every outside replay is listed first @desktop", async ({ user, page }) => {
  test.slow();
  const paths = sharedReplays(/\.(avf|evf|mvf|rmv|rawvf)$/);
  expect(paths.length).toBeGreaterThan(0);
  await user.visit("minesweeper/review");
  for (const path of paths) {
    const file = readFileSync(path);
    const { moves, loss_text: lossText, seconds } = review(file);
    await user.dropFile("game.json", JSON.stringify(parseReplay(file)));
    await expect(user.answers, path).toContainText(`after ${seconds?.toFixed(2)} s`);
    const safeties = moves.map(({ verdict, safety }) => (verdict === "first" ? 1 : safety));
    const least = Math.min(...safeties);
    const listed = page.getByRole("list", { name: "Riskiest moves" }).getByRole("button");
    if (least === 1) await expect(listed, path).toHaveCount(0);
    else await expect(listed.first(), path).toContainText(`Move ${safeties.indexOf(least) + 1}:`);
    if (lossText) await expect(user.answers, path).toContainText(`hit a mine${lossText}`);
  }
});
