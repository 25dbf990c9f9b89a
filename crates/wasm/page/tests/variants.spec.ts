import { grade, parse } from "grid-solvers/battleships";

import { expect, fixture, type Linked, test, type User } from "./user.js";

const NO_SUMS = { rows: [null, null], cols: [null, null, null, null] };
const BENT = { fleet: ["#./##", 1], rows: [1, 2, 0, 1], cols: [2, 1, 0, 1] };
const DIGITAL = {
  fleet: [2],
  rows: [6, 0],
  cols: [0, 2, 4],
  values: [
    [1, 2, 4],
    [8, 16, 32],
  ],
};
const NUMBERS = {
  fleet: [2],
  ...NO_SUMS,
  numbers: [
    [null, null, 1, null],
    [2, null, null, null],
  ],
};
const RETROGRADE = { fleet: [2], ...NO_SUMS, outlines: ["<>O<", "O^Ow"] };

async function play(user: User, puzzle: object) {
  await user.visit("battleships/play");
  await user.open(JSON.stringify(puzzle));
  await expect(user.dialog).toBeHidden();
}

async function toggle(user: User, ...names: string[]) {
  for (const name of names) await user.press(user.page.getByRole("checkbox", { name }).last());
}

async function drawBentFleet(user: User) {
  await user.visit("battleships/make");
  await user.push("New");
  await user.type({ Rows: 5, Columns: 5 });
  await user.push("Create");
  await user.drag([1, 1], [2, 1]);
  await user.press([2, 2]);
  await user.drag([4, 3], [4, 4]);
  await user.press([1, 5]);
  await expect(user.cell([2, 1])).toHaveAccessibleName(/bottom left corner/);
}

test("a bent ship gets its corner, and is ticked off in the bank", async ({ user, page }) => {
  await play(user, BENT);
  await expect(user.answers).toContainText("turned or mirrored");
  await expect(page.getByLabel(/^Bent ship of 3.*to find/)).toBeVisible();
  await user.drag([1, 1], [2, 1]);
  await user.press([2, 2]);
  await expect(user.cell([2, 1])).toHaveAccessibleName("(2,1) bottom left corner");
  await expect(page.getByLabel(/^Bent ship of 3.*found/)).toBeVisible();
  await user.press([4, 4]);
  await expect(user.answers).toContainText("Solved");
});

test("a digital puzzle's sums run with the values under the marks", async ({ user, page }) => {
  await play(user, DIGITAL);
  await user.press([1, 3]);
  await expect(user.cell([1, 3])).toHaveAccessibleName(/value 4/);
  await expect(page.getByRole("button", { name: /^Row 1: 4 of 6/ })).toHaveText("64");
  await user.press([1, 2]);
  await expect(user.answers).toContainText("Solved");
});

test("a number takes no mark, and once it is met it fills its squares with water", async ({ user }) => {
  await play(user, NUMBERS);
  await user.press([1, 3]);
  await expect(user.cell([1, 3])).toHaveAccessibleName("(1,3) number 1");
  await user.press([1, 2]);
  await expect(user.cell([1, 3])).toHaveAccessibleName("(1,3) number 1, met");
  await user.press([1, 3]);
  await expect(user.cells(/water/)).toHaveCount(4);
  await user.press([1, 1]);
  await expect(user.answers).toContainText("Solved");
});

test("a ship that does not match its outlines is a mistake", async ({ user }) => {
  await play(user, RETROGRADE);
  await expect(user.cell([2, 2])).toHaveAccessibleName("(2,2) open, outline of top end");
  await user.drag([1, 2], [2, 2]);
  await user.push("Check");
  await expect(user.answers).toContainText("1 mark is wrong");
  await user.press([2, 2]);
  await user.press([1, 1]);
  await expect(user.answers).toContainText("Solved");
});

test("a generated puzzle of all four variants is solved by hints", async ({ user, page }) => {
  await user.visit("battleships/play");
  await user.push("New");
  await user.choose("Easy");
  await toggle(user, "Bent ships", "Digital", "Numbers", "Retrograde");
  await user.type({ Rows: 6, Columns: 6 });
  await user.push("Start");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(user.answers).toContainText(/mirrored.*values.*neighbours.*outline/);
  for (let hints = 0; !(await user.answers.getByText("Solved").isVisible()); hints++) {
    await user.push("Hint");
    await expect(user.answers).toContainText(/Mark it|Solved/);
    if (hints === 2) await user.inspect("variants-hint");
    if (await user.answers.getByText("Mark it").isVisible()) await user.push("Mark it");
  }
  await expect(page.getByLabel("to find")).toHaveCount(0);
});

test("drawn bent ships become a puzzle with numbers, a file and a book", async ({ user }) => {
  await drawBentFleet(user);
  await toggle(user, "Numbers");
  await user.choose("Easy");
  await user.push("Make it a puzzle of this grade");
  await expect(user.cells(/number/).first()).toBeVisible();
  await expect(user.answers).toContainText("Grade: easy");
  await user.push("Export");
  const file = await user.download("Download");
  expect([grade(file).grade, parse(file).fleet.length, "numbers" in parse(file)]).toEqual(["easy", 3, true]);
  await user.push("Close");
  await user.push("Make a book");
  await user.choose("Easy");
  await user.type({ Puzzles: 2 });
  await expect(user.dialog.getByRole("checkbox", { checked: true })).toHaveCount(2);
  expect((await user.download("Download the PDF")).toString("latin1")).toMatch(/^%PDF/);
});

test("values, numbers and outlines are edited, and outlast a switch and a reload", async ({ user, page }) => {
  const layer = page.getByLabel("A press sets");
  await drawBentFleet(user);
  await user.choose("Type sums");
  await layer.selectOption("Values");
  await user.type({ Value: 7 });
  await user.press([2, 2]);
  await expect(page.getByLabel("Sum of row 2")).toHaveValue("8");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("12");
  await expect(
    user
      .cell([1, 1])
      .or(user.cell([2, 1]))
      .and(user.cells(/value 12/)),
  ).toHaveCount(1);
  await layer.selectOption("Numbers");
  await user.choose("3");
  await user.press([1, 2]);
  await layer.selectOption("Outlines");
  await user.choose("Bottom left corner");
  await user.press([2, 1]);
  await expect(user.answers).toContainText("1 solution");
  await user.inspect("variants-make");
  await user.choose("Draw a fleet");
  await page.reload();
  await user.choose("Type sums");
  await expect(user.cells(/\(1,2\) number 3|\(2,1\).*outline of bottom left|\(2,2\).*value 7/)).toHaveCount(
    3,
  );
  await user.push("Remove the values");
  await expect(page.getByLabel("Sum of row 2")).toHaveValue("2");
});

test("the stored links of a puzzle with every variant open whole", async ({ user, page }) => {
  for (const { link } of fixture<Linked>("page-variants")) {
    await user.follow(link);
    await expect(user.cell([1, 2])).toHaveAccessibleName(/number 3/);
    await expect(user.cell([2, 1])).toHaveAccessibleName(/value 4, outline of bottom left corner/);
    await expect(page.getByLabel(/^Bent ship of 3/)).toBeVisible();
  }
});
