import { count, hint, writeBytes } from "grid-solvers/minecount";

import { sample } from "../../tests/native.js";
import { expect, FIFTY_FIFTY, test } from "./user.js";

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

test("a position that is too wide to count still shows its certain cells @desktop", async ({ user }) => {
  test.slow();
  const counting = { timeout: 120_000 };
  // Numbers on every other cell of every other row tie the whole board together.
  const isMine = (row: number, col: number) =>
    (row % 2) + (col % 2) < 2 && row > 3 && (row * row * 7 + col * col * 3 + row * col) % 11 < 4;
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right] as const));
  const lines = Array.from({ length: 49 }, (_, index) => index);
  const signAt = (row: number, col: number) =>
    (row % 2) + (col % 2) < 2
      ? "."
      : around.filter(([down, right]) => isMine(row + down, col + right)).length;
  const cells = lines.map((row) => lines.map((col) => signAt(row, col)).join(""));
  await user.visit("minesweeper/analyse");
  await user.open(JSON.stringify({ cells }));
  await expect(user.answers).toContainText("Too wide for exact odds", counting);
  const { safe } = hint({ cells }, { maxMemory: 256 << 20 });
  await expect(user.answers).toContainText(`Certain: ${safe.length} safe cells`, counting);
  await expect(user.page.locator(".cell.safe")).toHaveCount(safe.length);
});
