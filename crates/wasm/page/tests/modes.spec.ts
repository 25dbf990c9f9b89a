/** Fair and cruel games on the Play screen. */

import { gameOn, savedReplay } from "./mouse-games.js";
import { type Cell, expect, test, type User } from "./user.js";

async function playIn(user: User, mode: string, layout: string[], cells: string[]) {
  const game = gameOn(layout);
  const replay = { layout, cells, play: { mode, clicks: [] } };
  await user.followLinkTo("minesweeper/play", { ...game, setup: { ...game.setup, seed: 5 }, mode, replay });
}

test("a cruel game keeps its mode through an undo, a reload, Review and History", async ({ user, page }) => {
  await user.visit("minesweeper/play");
  await user.push("New game");
  await user.choose("Fair");
  await expect(user.dialog).toContainText("takes its real chance");
  await user.choose("Cruel");
  await expect(user.dialog).toContainText("always hits a mine");
  await user.inspect("modes");
  await user.push("Start");
  await expect(user.answers).toContainText("Cruel mode");
  await user.press([1, 1]);
  await user.push("Undo");
  await expect(user.cells(/hidden/)).toHaveCount(81);
  await user.press([5, 5]);
  await page.reload();
  await expect(user.answers).toContainText("Cruel mode");
  const hint = page.getByRole("button", { name: "Hint" });
  while (await hint.isEnabled()) await user.press(user.cells(/hidden/).last());
  expect((await savedReplay(user)).play.mode).toBe("cruel");
  await user.push("Review this game");
  await expect(user.answers).toContainText("This is a cruel game");
  await page.goto("./#/minesweeper/history");
  await expect(
    page
      .getByText(/10 mines\), cruel/)
      .filter({ visible: true })
      .first(),
  ).toBeVisible();
  await user.visit("minesweeper/play");
  await user.push("Play again");
  await expect(user.cells(/hidden/)).toHaveCount(81);
  await expect(user.answers).toContainText("Cruel mode");
});

test("in a fair game a forced guess is safe, as its hint says, and again after an undo", async ({
  user,
  page,
}) => {
  await playIn(user, "fair", ["*.", ".."], ["..", ".1"]);
  await user.push("Hint");
  await expect(user.answers).toContainText("in a fair game that is safe");
  await expect(user.answers).not.toContainText("%");
  await user.inspect("fair-hint");
  for (const next of ["Undo", "Hint"]) {
    await user.press([1, 1]);
    await expect(user.cell([1, 1])).toHaveAccessibleName("(1,1) 1");
    await user.push(next);
  }
  await expect(page.getByText("You hit a mine")).toHaveCount(0);
});

test("a click that is too wide to judge gets a flag and a notice, and that mine stays known @desktop", async ({
  user,
  page,
}) => {
  // Every number is a 4, and shares cells with the numbers all around it.
  const SIDE = 41;
  const rowsOf = (sign: (row: number, col: number) => string) =>
    Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, col) => sign(row, col)).join(""),
    );
  const layout = rowsOf((row, col) => ((row + col) % 2 ? "*" : "."));
  await playIn(
    user,
    "cruel",
    layout,
    rowsOf((row, col) => (row % 2 && col % 2 ? "4" : ".")),
  );
  const mine: Cell = [1, 2];
  await user.press(mine);
  await expect(page.getByText(/so the mine got a flag instead/)).toBeVisible();
  await expect(user.cell(mine)).toHaveAccessibleName(/flag/);
  await page.screenshot({ path: "test-results/screens/spared.png" });
  await page.reload();
  await user.pressOther(mine);
  await user.press(mine);
  await expect(page.getByText("You hit a mine")).toBeVisible();
});

test("a stored cruel game opens, and its hint knows the spared mine @desktop", async ({ user }) => {
  await user.followFixture("page-modes");
  await expect(user.answers).toContainText("Cruel mode");
  await user.push("Hint");
  await expect(user.answers).toContainText("The 1 at (2,1) has all its mines");
});
