import { grade, solve } from "grid-solvers/battleships";

import { sample } from "../../tests/native.js";
import { expect, test } from "./user.js";

const SMALL =
  '{"fleet": [3, 1], "rows": [3, 0, 1, 0], "cols": [1, 1, 1, 1], "givens": ["....", "....", "...O", "...."]}';

test("a puzzle is marked, checked and solved", async ({ user, page }) => {
  await user.visit("battleships/play");
  expect(user.fetched.filter((url) => /minecount|booklet/.test(url))).toEqual([]);
  await user.open(SMALL);
  await expect(page.getByLabel("Ship of 1, found")).toBeVisible();
  await user.press([2, 2]);
  await user.push("Check");
  await expect(user.answers).toContainText("1 mark is wrong");
  await expect(user.cell([2, 2])).toHaveAccessibleName(/mistake/);
  await user.inspect("mistake");
  await user.pressOther([2, 2]);
  await expect(user.cell([2, 2])).toHaveAccessibleName("(2,2) water");
  await user.press(page.getByRole("button", { name: /^Row 4/ }));
  await expect(user.cells(/\(4,\d\) water/)).toHaveCount(4);
  await user.drag([1, 1], [1, 3]);
  await expect(page.getByRole("button", { name: /^Row 1: 3 of 3/ })).toHaveCSS(
    "text-decoration-line",
    "line-through",
  );
  await expect(page.getByLabel("Ship of 3, found")).toBeVisible();
  await expect(user.answers).toContainText("Solved");
});

test("a hint shows its reason on the board", async ({ user }) => {
  await user.visit("battleships/play");
  await user.push("Hint");
  await expect(user.answers).toContainText("(1,6) is a left end");
  await expect(user.cell([1, 6])).toHaveAccessibleName(/reason/);
  await expect(user.cell([1, 7])).toHaveAccessibleName(/would be ship part, follows/);
  await user.inspect("hint");
  await user.push("Mark it");
  await expect(user.cell([1, 5])).toHaveAccessibleName("(1,5) water");
});

test("a generated hard puzzle is solved by hints, some of which suppose", async ({ user, page }) => {
  await user.visit("battleships/play");
  await user.push("New");
  await user.choose("Hard");
  await user.type({ Rows: 7, Columns: 7 });
  await user.push("Start");
  await expect(page.getByRole("gridcell")).toHaveCount(49);
  let contradictions = 0;
  for (;;) {
    await user.push("Hint");
    await expect(user.answers).toContainText(/Mark it|Solved/);
    if (await user.answers.getByText("Solved").isVisible()) break;
    const next = page.getByRole("button", { name: "Next step" });
    while ((await next.isVisible()) && (await next.isEnabled())) {
      await user.press(next);
      const isEnd = await user.answers.getByText("That cannot be").isVisible();
      if (isEnd && contradictions++ === 0) await user.inspect("trial");
    }
    await user.push("Mark it");
  }
  expect(contradictions).toBeGreaterThan(0);
});

test("a drawn fleet becomes a puzzle, a file and a book", async ({ user, page }) => {
  await user.visit("battleships/make");
  await expect(user.answers).toContainText(/\d+ solutions/);
  await expect(user.cells(/to reveal/).first()).toBeVisible();
  await expect(user.cells(/chance of a ship/).first()).toBeVisible();
  await user.inspect("make");
  await user.press([3, 6]);
  await expect(user.answers.getByRole("alert")).toContainText("(3,6)");
  await user.push("Undo");
  await user.choose("Hard");
  await user.push("Make it a puzzle of this grade");
  await expect(user.answers).toContainText("Grade: hard");
  await user.inspect("made");

  await user.push("Export");
  await user.inspect("export");
  const file = await user.download("Download");
  expect(grade(file).grade).toBe("hard");
  expect(
    solve(file)
      .grid?.join("\n")
      .replaceAll("w", ".")
      .replaceAll(/[^.\n]/g, "#"),
  ).toBe(sample("battleships-drawing.txt").trim());
  await user.push("Close");

  expect(user.fetched.filter((url) => url.includes("booklet"))).toEqual([]);
  await user.push("Make a book");
  await user.type({ Title: "<b>Mine</b>", Puzzles: 4 });
  await user.inspect("book");
  expect((await user.download("Download the PDF")).toString("latin1")).toMatch(/^%PDF.*%%EOF\s*$/s);
  await user.push("Play it");
  await expect(page).toHaveTitle("Battleships: Play");
});

test("sums are typed, and squares revealed", async ({ user }) => {
  await user.visit("battleships/make");
  await user.choose("Type sums");
  await user.push("New");
  await user.type({ Rows: 3, Columns: 3 });
  await user.push("Create");
  await user.type({
    "Ship lengths": "2 1",
    "Sum of row 1": 2,
    "Sum of row 2": 0,
    "Sum of row 3": 1,
    "Sum of column 2": 1,
  });
  await user.type({ "Sum of column 1": 1, "Sum of column 3": 1 });
  await expect(user.answers).toContainText("2 solutions");
  await expect(user.answers).toContainText("Revealing 1 square leaves one, and no fewer do");
  await user.push("Reveal");
  await expect(user.answers).toContainText("Grade: easy");
  await user.type({ "Sum of row 2": 3 });
  await expect(user.answers).toContainText("No solution");
});
