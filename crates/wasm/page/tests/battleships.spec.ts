import { generate, grade, solve } from "grid-solvers/battleships";

import { sample } from "../../tests/native.js";
import { fleetFor } from "../src/ships/fleets.js";
import { expect, fixture, type Linked, test, type User } from "./user.js";

const SMALL =
  '{"fleet": [3, 1], "rows": [3, 0, 1, 0], "cols": [1, 1, 1, 1], "givens": ["....", "....", "...O", "...."]}';
const TWO_WAYS = '{"fleet": [2, 1], "rows": [2, 0, 1], "cols": [1, 1, 1]}';
const TOUCHING =
  '{"fleet": [2, 1], "touching": true, "rows": [2, 1], "cols": [2, 1], "givens": ["<.", ".."]}';

/** What the Export dialog shows as text. */
async function exported(user: User) {
  await user.push("Export");
  const text = await user.dialog.getByLabel("To copy").inputValue();
  await user.push("Close");
  return text;
}

async function create(user: User, rows: number, cols: number) {
  await user.push("New");
  await user.type({ Rows: rows, Columns: cols });
  await user.push("Create");
}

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
  await expect(user.answers).toContainText(/Revealing \d squares? leaves only your fleet/);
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
    "Ship lengths or shapes": "2 1",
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

test("each solution of a puzzle with several is solved, and other marks are not", async ({ user, page }) => {
  await user.visit("battleships/play");
  await user.open(TWO_WAYS);
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await user.push("Hint");
  await expect(user.answers).toContainText("Row 2 has the sum 0");
  await user.drag([1, 1], [1, 2]);
  await user.press([3, 3]);
  await expect(user.answers).toContainText("Solved");
  await user.press([1, 2]);
  await user.press([1, 3]);
  await user.press([3, 3]);
  await user.press([3, 2]);
  await expect(page.getByRole("button", { name: /1 of 1|2 of 2/ })).toHaveCount(5);
  await user.push("Check");
  await expect(user.answers).toContainText("several solutions, and your marks fit none");
  await expect(user.answers).not.toContainText("Solved");
  for (const cell of [
    [1, 1],
    [1, 2],
    [3, 2],
    [3, 1],
  ] as [number, number][])
    await user.press(cell);
  await expect(user.answers).toContainText("Solved");
});

test("a solved puzzle has no ship left to find, with hidden sums or ships that touch", async ({
  user,
  page,
}) => {
  await user.visit("battleships/play");
  await user.open('{"fleet": [2], "rows": [null, 0], "cols": [null, null, null], "givens": ["#..", "..."]}');
  await expect(page.getByLabel("to find")).toHaveCount(1);
  await user.press([1, 2]);
  await expect(user.answers).toContainText("Solved");
  await expect(page.getByLabel("to find")).toHaveCount(0);
  await user.open(TOUCHING);
  await user.press([1, 2]);
  await user.press([2, 1]);
  await expect(user.answers).toContainText("Solved");
  await expect(page.getByLabel("to find")).toHaveCount(0);
});

test("a card is in sight and closes, and a press that changes nothing is no undo step", async ({
  user,
  page,
}) => {
  await user.visit("battleships/play");
  await user.push("Hint");
  await expect(user.answers.getByText("(1,6) is a left end")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Mark it" })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(user.answers).not.toContainText("Mark it");

  await user.open(SMALL);
  await user.press([3, 4]);
  await page.keyboard.press("Delete");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await user.press([1, 1]);
  await page.keyboard.press("Shift+W");
  await expect(user.cell([1, 1])).toHaveAccessibleName("(1,1) water");
  // This drag begins on a given, so its first change comes later.
  await user.drag([3, 4], [3, 2]);
  await expect(user.cell([3, 2])).not.toHaveAccessibleName("(3,2) open");
  await user.push("Undo");
  await expect(user.cell([3, 2])).toHaveAccessibleName("(3,2) open");
  await expect(user.cell([1, 1])).toHaveAccessibleName("(1,1) water");
});

test("a zoomed board shows the wrong mark, and the squares of a hint", async ({ user, page }) => {
  // A large window shows all of this board at any zoom.
  await page.setViewportSize({ width: 390, height: 720 });
  await user.visit("battleships/play");
  await user.press([10, 10]);
  await user.press([1, 6]);
  for (const key of ["+", "+", "+", "Home", "PageUp"]) await page.keyboard.press(key);
  await expect(user.cell([10, 10])).not.toBeInViewport();
  await user.push("Check");
  await expect(user.cell([10, 10])).toBeInViewport();
  await user.push("Undo");
  await expect(user.cells(/^\(1,[57]\)/).first()).not.toBeInViewport();
  await user.push("Hint");
  await expect(user.cells(/^\(1,[57]\)/).first()).toBeInViewport();
});

test("the switch between drawing and sums loses neither", async ({ user, page }) => {
  await user.visit("battleships/make");
  await create(user, 4, 4);
  await user.drag([1, 1], [1, 2]);
  await user.press([3, 3]);
  await user.choose("Type sums");
  await expect(page.getByLabel("Sum of row 1")).toHaveValue("2");
  await user.type({ "Sum of row 2": "", "Sum of row 4": 3 });
  await user.press([4, 4]);
  const typed = await exported(user);
  await user.choose("Draw a fleet");
  await expect(user.cells(/\(1,1\) left end|\(1,2\) right end|\(3,3\) single/)).toHaveCount(3);
  await user.press([3, 1]);
  await page.reload();
  await user.choose("Type sums");
  expect(await exported(user)).toBe(typed);
  await user.inspect("mismatch");
  await user.push("Take the drawing’s sums");
  await expect(page.getByLabel("Ship lengths or shapes")).toHaveValue("2 1 1");

  // Sums that only repeat the drawing follow it.
  await user.choose("Draw a fleet");
  await user.press([3, 1]);
  await user.choose("Type sums");
  await expect(page.getByLabel("Ship lengths or shapes")).toHaveValue("2 1");
});

test("stored work that has both a drawing and sums opens with both", async ({ user, page }) => {
  for (const { link } of fixture<Linked>("page-both-sides")) {
    await user.follow(link);
    await expect(page.getByRole("gridcell")).toHaveCount(9);
    await user.choose("Type sums");
    await expect(user.cell([2, 2])).toHaveAccessibleName("(2,2) water, given");
    await expect(page.getByLabel("Sum of row 2")).toHaveValue("");
    await user.choose("Draw a fleet");
    await expect(user.cell([3, 3])).toHaveAccessibleName(/single/);
  }
});

test("a finished puzzle's link opens in Play, without its solution", async ({ user, page }) => {
  await user.visit("battleships/make");
  await create(user, 3, 3);
  await user.drag([1, 1], [1, 3]);
  await expect(user.answers).toContainText("1 solution");
  await page.goto(await user.copyLink());
  await expect(page).toHaveTitle("Battleships: Play");
  await expect(user.cells(/open$/)).toHaveCount(9);
  await expect(page.getByLabel("Ship of 3, to find")).toBeVisible();
});

test("a square to reveal is not ringed as if it were a single", async ({ user }) => {
  await user.visit("battleships/make");
  const radius = await user
    .cells(/to reveal/)
    .first()
    .evaluate((cell) => getComputedStyle(cell, "::after").borderRadius);
  expect(parseFloat(radius)).toBeLessThan(25);
});

test("a new size gets the usual fleet, or a smaller one that fits", () => {
  for (let rows = 1; rows <= 12; rows++) {
    for (let cols = 1; cols <= 12; cols++) {
      const sums = { rows: Array<null>(rows).fill(null), cols: Array<null>(cols).fill(null) };
      expect(solve({ ...sums, fleet: fleetFor({ rows, cols }) }).solutions, `${rows}x${cols}`).not.toBe(
        "none",
      );
    }
  }
  for (const rows of [5, 7, 8, 12, 13, 17, 18, 19, 20, 24, 25, 29, 30]) {
    const [puzzle] = generate({ rows, grade: "easy", count: 1 });
    expect(fleetFor({ rows, cols: rows })).toEqual(puzzle?.fleet);
  }
});

test("small boards are made and played, and a book has their fleet", async ({ user, page }) => {
  await user.visit("battleships/make");
  await user.choose("Type sums");
  await create(user, 4, 4);
  await expect(page.getByLabel("Ship lengths or shapes")).toHaveValue("2 1 1");
  // The usual fleet does not fit, so only a book with this one can be made.
  await user.type({ "Ship lengths or shapes": "3 1" });
  await user.push("Make a book");
  await user.choose("Easy");
  await user.type({ Puzzles: 2 });
  await expect(user.dialog).toContainText("with ships of 3, 1.");
  expect((await user.download("Download the PDF")).toString("latin1")).toMatch(/^%PDF/);

  await user.open(TOUCHING);
  await expect(user.answers).toContainText("1 solution");
  await user.push("Make a book");
  await expect(user.dialog).toContainText("It holds yours alone");
  expect((await user.download("Download the PDF")).toString("latin1")).toMatch(/^%PDF/);

  await user.push("Play it");
  await user.push("New");
  await user.type({ Rows: 4, Columns: 4 });
  await user.push("Start");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("a fault is told in the screen's own terms", async ({ user }) => {
  const alert = user.answers.getByRole("alert");
  await user.visit("battleships/make");
  await create(user, 2, 2);
  await user.push("Export");
  await expect(user.dialog.getByRole("alert")).toHaveText(
    /^There is no puzzle to export yet. Draw some ships/,
  );
  await user.push("Close");
  await user.press([1, 1]);
  await user.press([2, 2]);
  await expect(alert).toHaveText(/^The ship squares \(1,1\) and \(2,2\) meet at a corner/);
  await expect(user.cell([2, 2])).toHaveAccessibleName(/contradiction/);
  await user.press([2, 2]);
  await user.push("Make it a puzzle of this grade");
  await expect(alert).toHaveText(
    "No medium puzzle was found with these ships. Try another grade, or move some.",
  );
  await user.choose("Type sums");
  await user.type({ "Ship lengths or shapes": "2 0" });
  await expect(alert).toHaveText("A ship is 1 to 64 squares long, not 0.");
  await user.type({ "Ship lengths or shapes": "" });
  await expect(alert).toHaveText(/^Type the ship lengths/);
});

test("the sums of a large board can be typed and pressed", async ({ user, page }) => {
  await user.visit("battleships/make");
  await user.choose("Type sums");
  await create(user, 20, 20);
  for (const label of ["Sum of row 19", "Sum of column 20"]) {
    await user.press(page.getByLabel(label));
    await page.keyboard.type("12");
    await expect(page.getByLabel(label)).toHaveValue("12");
  }
  await user.visit("battleships/play");
  await user.open(JSON.stringify([...generate({ rows: 20, grade: "easy", count: 1 })][0]));
  await user.press(page.getByRole("button", { name: /^Column 19/ }));
  await expect(user.cells(/,19\) open/)).toHaveCount(0);
});
