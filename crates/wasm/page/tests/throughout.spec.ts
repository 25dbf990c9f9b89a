import { readFileSync } from "node:fs";

import { expect, test } from "./user.js";

const FIFTY_FIFTY = "2 3 1\n1..\n1..";
const ENDLESS = JSON.stringify({
  rows: Array<null>(15).fill(null),
  cols: Array<null>(15).fill(null),
  fleet: [5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1],
});

interface Stored {
  route: string;
  link: string;
  saved: string;
  shows: string;
}

test("a link shares the board, and a reload loses nothing", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await user.open(FIFTY_FIFTY);
  await expect(user.answers).toContainText("2 layouts fit");
  await user.push("Copy a link");
  await expect(page.getByRole("alert")).toContainText("clipboard");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await user.type({ "Mines in all": 2 });
  await page.reload();
  await expect(user.answers).toContainText("4 layouts fit");
  await page.goto(link);
  await expect(user.answers).toContainText("2 layouts fit");
  await page.reload();
  await user.push("Undo");
  await expect(user.answers).toContainText("4 layouts fit");

  for (const [bad, words] of [
    [link.slice(0, -9), "cut short"],
    [link.replace("v=1", "v=2"), "version 2"],
    [link.replace("minesweeper/analyse", "minesweeper/review"), "replay"],
  ] as const) {
    await page.goto(bad);
    await expect(page.getByRole("alert").last()).toContainText(words);
  }
  await user.visit("minesweeper/analyse");
  await expect(user.answers).toContainText("4 layouts fit");
});

test("the links and the saved work of version 1 open", async ({ user, page }) => {
  const fixture = readFileSync(new URL("../../tests/fixtures/page-1.json", import.meta.url), "utf8");
  for (const { route, link, saved, shows } of JSON.parse(fixture) as Stored[]) {
    await user.leave();
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [
      `grid-solvers/${route}`,
      saved,
    ] as const);
    await page.goto(`./#/${route}`);
    await expect(user.answers).toContainText(shows);
    await user.leave();
    await page.evaluate(() => localStorage.clear());
    await page.goto(`./${link}`);
    await expect(user.answers).toContainText(shows);
  }
});

test("saved work of an unknown version is set aside", async ({ user, page }) => {
  const key = "grid-solvers/minesweeper/analyse";
  await user.leave();
  await page.evaluate((name) => localStorage.setItem(name, '{"version": 2}'), key);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("set aside");
  expect(await page.evaluate((name) => localStorage.getItem(`${name}/unread`), key)).toBe('{"version": 2}');
});

test("bad input is shown with its place, stays text, and changes nothing", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await user.open("2 3 1\n1..\n1.Z");
  await expect(user.dialog.getByRole("alert")).toContainText(/line 3, column 3/i);
  expect(await page.evaluate(() => getSelection()?.toString())).toBe("Z");
  await user.inspect("bad-input");
  await user.dropFile("<img src=x>.txt", "2 3 1\n1..");
  await expect(user.dialog.getByRole("alert")).toContainText("<img src=x>.txt");
  await user.dropFile("wide.txt", `1 201 1\n${".".repeat(201)}`);
  await expect(user.dialog.getByRole("alert")).toContainText("200x200");
  await user.push("Close");
  await expect(user.answers).toContainText("8 safe cells");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("long work shows progress, can be cancelled, and never answers for an older board", async ({
  user,
  page,
}) => {
  await user.visit("battleships/make");
  await expect(user.answers).toContainText(/\d+ solutions/);
  await user.open(ENDLESS);
  await expect(page.getByRole("gridcell", { name: /\(12,12\)/ })).toBeVisible();
  expect(await user.answers.textContent()).not.toMatch(/\d+ solutions/);
  await expect(page.getByRole("progressbar", { name: "Counting" })).toBeVisible();
  await user.inspect("working");
  await user.press(page.getByRole("button", { name: "Cancel" }).first());
  await expect(user.answers).toContainText("Counting was cancelled");
  await user.push("Estimate instead");
  await expect(user.answers).toContainText(/About .* solutions/);
  await user.push("Undo");
  expect(await user.answers.textContent()).not.toMatch(/About|cancelled/);
  await expect(user.answers).toContainText(/\d+ solutions/);
});

test("the keyboard alone does the job", async ({ user, page }) => {
  async function tabTo(name: string) {
    const isThere = (wanted: string) =>
      (document.activeElement?.ariaLabel ?? document.activeElement?.textContent) === wanted;
    for (let tabs = 0; !(await page.evaluate(isThere, name)); tabs++) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
  }
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await user.visit("minesweeper/analyse");
  await tabTo("Open");
  await keys("Enter");
  await expect(user.dialog).toBeVisible();
  await page.keyboard.type("2 3 1\n...\n...");
  await tabTo("Open");
  await keys("Enter");
  await expect(user.answers).toContainText("6 layouts fit");
  await expect(page.getByRole("button", { name: "Open" })).toBeFocused();
  await tabTo("Minesweeper board");
  await keys("1", "ArrowDown", "1", "End", "Enter");
  await expect(user.answers).toContainText("(2,3) is safe");
  await keys("ArrowLeft", "Shift+Enter");
  await expect(user.cell([2, 2])).toHaveAccessibleName(/flag/);
  await keys("Control+z", "Control+z");
  await expect(user.answers).toContainText("3 layouts fit");

  await user.visit("battleships/play");
  await tabTo("Battleships board");
  await keys("Enter", "ArrowRight", "w");
  await expect(user.cell([1, 1])).toHaveAccessibleName(/ship part|end|single/);
  await expect(user.cell([1, 2])).toHaveAccessibleName(/water/);
});

test("a 100x100 board draws only what is in sight", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await user.open(`100 100 2000\n${`${".".repeat(100)}\n`.repeat(100)}`);
  await expect(user.answers).toContainText("× 10²¹⁷¹ layouts fit");
  expect(await page.locator("[role=gridcell]").count()).toBeLessThan(1500);
  await page.getByRole("grid").focus();
  for (const key of [...Array<string>(10).fill("PageDown"), "End", "0"]) await page.keyboard.press(key);
  await expect(user.cell([100, 100])).toBeInViewport();
  await expect(user.cell([99, 99])).toHaveAccessibleName(/certainly safe/);
  await user.inspect("large");
});
