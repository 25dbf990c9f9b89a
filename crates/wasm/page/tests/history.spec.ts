/** Minesweeper's History, and the clicks in Review. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Game, hint, practise, type Replay, review } from "grid-solvers/minecount";

import { LAYOUT, playOn } from "./mouse-games.js";
import { type Cell, expect, test } from "./user.js";

/** A game of a player who opens what is safe, but for one mine where a 1-2-1 showed the way. */
function careless(seed: number): Replay {
  const [drill] = practise({ preset: "beginner", seed }, "1-2-1", { count: 1 });
  const { cells = [], layout = [] } = drill?.board ?? {};
  const game = Game.fromBoard({ layout });
  game.setDate(new Date(2026, 0, seed));
  const all = cells.flatMap((line, row) =>
    Array.from(line, (sign, col) => ({ sign, cell: [row + 1, col + 1] as Cell })),
  );
  const isOpen = ({ sign }: { sign: string }) => /\d/.test(sign);
  for (const { cell } of all.filter(isOpen)) game.open(cell);
  const mines = hint(game.position).mines.filter(([row, col]) => cells[row - 1]?.[col - 1] === ".");
  game.open(mines[0] as Cell);
  return game.replay as Replay;
}

/** A win without a guess, in which every second click does nothing. */
function win(seed: number): Replay {
  const dealt = Game.noGuess({ preset: "beginner", seed });
  dealt.open([5, 5]);
  const game = Game.fromBoard({ layout: dealt.replay?.layout ?? [] });
  game.setDate(new Date(2026, 0, seed));
  for (let moves = 0; game.status.outcome === "unfinished"; moves++) {
    const cell: Cell = moves === 0 ? [5, 5] : (hint(game.position).move as Cell);
    game.setTime(moves * (1000 - 50 * seed));
    game.open(cell);
    game.open(cell);
  }
  return game.replay as Replay;
}

test("a folder of replays leads to trends, a habit, its game and its practice", async ({
  user,
  page,
}, info) => {
  const folder = info.outputPath("replays");
  mkdirSync(folder, { recursive: true });
  const games = [...[1, 2, 3, 4, 5, 6].map(win), ...[7, 8].map(careless), win(1)];
  for (const [index, game] of games.entries())
    writeFileSync(join(folder, `<i>${index}.json`), JSON.stringify(game));
  writeFileSync(join(folder, "cut.rmv"), "*rmv\0");
  writeFileSync(join(folder, "settings.ini"), "skin=classic");

  await page.goto("./#/minesweeper/history");
  await page.getByLabel("Add a folder").setInputFiles(folder);
  await expect(user.answers).toContainText(/8 games.*1 copy/);
  await expect(user.answers).toContainText(/1 game cannot be read.*cut.rmv/);
  await expect(page.getByRole("region", { name: "Levels" })).toContainText(/Beginner.*875%/);
  await expect(page.getByRole("region", { name: "Habits" })).toContainText("Clicks that did nothing");
  await expect(page.getByRole("img", { name: /^Plots/ })).not.toHaveJSProperty("naturalWidth", 0);
  const habit = page.locator(".card", { hasText: "Missing a 1-2-1" });
  await expect(habit.getByRole("img")).toHaveAccessibleName(/The click on/);
  await user.inspect("history");
  expect((await user.download("Save CSV")).toString().trim().split("\n")).toHaveLength(9);

  await user.press(habit.getByRole("button", { name: "Review it" }));
  await expect(user.answers).toContainText("needless guess, hit a mine");
  await page.goBack();
  await user.press(page.getByRole("button", { name: "replays/<i>5.json" }));
  await expect(user.answers).toContainText("Won after");
  await page.goBack();

  await user.press(habit.getByRole("button", { name: "Practise this" }));
  const [drill] = practise({ preset: "beginner", seed: 1 }, "1-2-1", { count: 1 });
  await user.press(drill?.cell as Cell);
  await expect(user.answers).toContainText(/^Right/);
  await user.inspect("practice");
  await user.push("Next position");
  await expect(user.answers).toContainText("Find a safe cell");
  await user.push("Show me");
  await expect(user.answers).toContainText("1 of 2 right");
});

test("the games played here are in the history", async ({ user, page }) => {
  await playOn(user, LAYOUT);
  await user.press([1, 1]);
  await expect(user.answers).toContainText("You hit a mine");
  await user.press(page.getByRole("link", { name: "History" }));
  await user.push("Played here");
  await expect(user.answers).toContainText("Lost after");
});

test("Review shows each click's loss, and steps through the best play", async ({ user, page }) => {
  const played: Replay["play"]["clicks"] = [
    [0, "open", [2, 2]],
    [1000, "chord", [2, 2]],
    [2000, "open", [1, 5]],
    [4000, "open", [1, 5]],
  ];
  const replay = { layout: LAYOUT, play: { clicks: played } };
  const { fewest = NaN, best_clicks: best } = review(replay, { clicks: true });
  await user.followLinkTo("minesweeper/review", { replay });
  await expect(user.answers).toContainText(`Fewest${fewest}`);
  await user.choose("Clicks");
  await user.press(page.getByRole("img", { name: /^Time line/ }));
  await expect(user.answers.getByText("The chord on (2,2) opened nothing")).toBeInViewport({ ratio: 1 });
  await user.inspect("review-clicks");
  await user.choose("Best play");
  for (const { cell } of best ?? []) {
    await expect(user.cell(cell)).toHaveAccessibleName(/best move/);
    await page.keyboard.press("n");
  }
  await expect(user.answers).toContainText(`${fewest} clicks, proved the fewest`);
});
