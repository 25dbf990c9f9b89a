/** Several mines a cell, and sums, in Analyse. */

import { expect, test } from "./user.js";

test("stacks, long numbers and totals are painted and typed @phone", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await user.open("2 3 ?\n...\n...");
  await expect(user.answers).toContainText("64 layouts fit");
  await page.getByLabel("Most in a cell").selectOption("3");
  await user.choose("Paint");
  await user.type({ Number: 10 });
  await user.press([1, 2]);
  await user.choose("Mine");
  for (const name of ["1 mine", "2 mines", "3 mines"]) {
    await user.press([1, 1]);
    await expect(user.cell([1, 1])).toHaveAccessibleName(`(1,1) ${name}`);
  }
  await expect(user.answers).toContainText("40 layouts fit");
  await page.getByLabel("Row and column totals").check();
  await user.type({ "Total of row 1": 3 });
  await expect(user.answers).toContainText("6 layouts fit");
  await user.type({ "Total of row 2": 1 });
  await expect(page.getByLabel("Total of row 2, conflict")).toBeVisible();
  await user.inspect("sums");
});

test("a stored position keeps its sums, and reasons show those that they use @desktop", async ({
  user,
  page,
}) => {
  await user.followFixture("page-sums");
  await expect(user.cell([1, 2])).toHaveAccessibleName("(1,2) 10");
  await expect(user.cell([2, 1])).toHaveAccessibleName(/2 flags/);
  await expect(user.answers).toContainText("1 other sum");
  await user.pressOther([2, 1]);
  await expect(user.cell([2, 1])).toHaveAccessibleName(/3 flags/);
  await user.type({ "Total of row 1": 3 });
  await user.press([1, 3]);
  await expect(page.getByLabel("Total of row 1, reason")).toBeVisible();
  await user.inspect("sums");
  await page.keyboard.type("12");
  await expect(user.cell([1, 3])).toHaveAccessibleName(/^\(1,3\) 12/);

  await page.getByLabel("Most in a cell").selectOption("2");
  await expect(page.getByText("This cannot be changed")).toBeVisible();
  await expect(page.getByLabel("Most in a cell")).toHaveValue("3");
  await page.getByLabel("Row and column totals").uncheck();
  await expect(user.cell([1, 4])).toHaveAccessibleName(/region a/);
  await user.push("Export");
  await user.dialog.getByLabel("Format").selectOption("JSMinesweeper (.mine)");
  await expect(user.dialog.getByRole("alert")).toBeVisible();
  await user.push("Close");

  const replay = { per_cell: 2, layout: ["2.", ".."], play: { clicks: [[0, "open", [2, 2]]] } };
  const setup = { rows: 2, cols: 2, mines: 2, seed: 0 };
  await user.followLinkTo("minesweeper/play", { setup, noGuess: false, replay, milliseconds: 0 });
  await expect(page.getByText("Play has no games with several mines")).toBeVisible();
});
