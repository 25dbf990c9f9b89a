/** Minesweeper's Play screen. */

import { review } from "grid-solvers/minecount";

import { LAYOUT, playOn, savedReplay } from "./mouse-games.js";
import { type Cell, expect, test, type User } from "./user.js";

const NUMBER: Cell = [2, 2];
const MINE: Cell = [3, 5];

/** Playwright keeps every tab visible, so this cannot be done with real input. */
async function setHidden(user: User, hidden: boolean) {
  await user.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a no-guess game is won by its hints, and opens in Review", async ({ user, page }) => {
  await user.visit("minesweeper/play");
  await user.push("New game");
  await user.type({ Rows: 6, Columns: 6, Mines: 7 });
  await user.push("Start");
  await expect(user.answers).toContainText("6×6 with 7 mines");
  await user.press([3, 3]);
  const hint = page.getByRole("button", { name: "Hint" });
  await expect(hint).toBeEnabled();
  while (await hint.isEnabled()) {
    await user.press(hint);
    const cell = await user.placeOf(user.cells(/best move/));
    await expect(user.answers.getByText(/is safe$/)).toBeInViewport();
    await user.press(cell);
    await expect(user.cell(cell)).toHaveAccessibleName(/\) \d$/);
  }
  await expect(user.answers.getByText(/You won in \d+\.\d\d s/)).toBeInViewport();
  await user.inspect("won-assisted");
  expect((await savedReplay(user)).play.mode).toBe("assisted-no-guess");
  await user.push("Review this game");
  await expect(user.answers).toContainText("0 forced guesses and 0 needless");
  await expect(user.answers).toContainText("helped the player, and this is a no-guess board");
});

test("a game has flags, chords and a timer, and its loss shows wrong flags", async ({ user, page }) => {
  await playOn(user, LAYOUT, [[0, "open", NUMBER]]);
  const minesLeft = page.getByRole("status", { name: "Mines left" });
  await user.pressOther([1, 1]);
  await expect(minesLeft).toHaveText("2");
  await user.press(NUMBER);
  if (!user.hasTouch) await page.keyboard.press("Enter");
  await expect(user.cell([3, 3])).toHaveAccessibleName("(3,3) 1");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await user.choose("Flag");
  await user.press([4, 4]);
  await expect(minesLeft).toHaveText("1");
  await user.choose("Open");
  await user.press(MINE);
  await expect(user.cells(/wrong flag/)).toHaveAccessibleName(/^\(4,4\)/);
  const again = page.getByRole("button", { name: "Play again" });
  const toReview = page.getByRole("button", { name: "Review this game" });
  for (const part of [
    minesLeft,
    page.getByRole("timer"),
    again,
    page.getByText("You hit a mine"),
    toReview,
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await user.inspect("lost");
  await user.push("Undo");
  await expect(user.cell(MINE)).toHaveAccessibleName("(3,5) hidden");
  await user.press(again);
  await expect(user.cells(/hidden/)).toHaveCount(20);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

const HELPS: Record<string, (user: User) => Promise<unknown>> = {
  "a hint, undone": async (user) => {
    await user.pressOther([1, 1]);
    await user.push("Hint");
    await user.push("Undo");
  },
  "an undo, redone": async (user) => {
    await user.push("Undo");
    await user.push("Redo");
  },
  "an undo of the first click": async (user) => {
    await user.push("Undo");
    await user.pressOther([1, 1]);
  },
  "a hidden tab": async (user) => {
    await setHidden(user, true);
    await setHidden(user, false);
  },
  "another screen": async (user) => {
    await user.visit("minesweeper/review");
    await user.visit("minesweeper/play");
  },
  "a reload": (user) => user.page.reload(),
};

for (const [name, help] of [["no help", undefined] as const, ...Object.entries(HELPS)]) {
  test(`a game with ${name} is saved as ${help ? "assisted" : "standard"} @desktop`, async ({ user }) => {
    await playOn(user, LAYOUT);
    await user.press(NUMBER);
    await help?.(user);
    await user.press(MINE);
    expect((await savedReplay(user)).play.mode).toBe(help ? "assisted" : "standard");
  });
}

test("clicks made during a deal wait their turn, and the clock runs from the first", async ({
  user,
  page,
}) => {
  let allowDeal = (): void => undefined;
  const mayDeal = new Promise<void>((resolve) => (allowDeal = resolve));
  await page.context().route(/worker.*\.js$/, (route) => mayDeal.then(() => route.continue()));
  await user.visit("minesweeper/play");
  await user.pressOther([9, 9]);
  await expect(user.cell([9, 9])).toHaveAccessibleName(/flag/);
  await user.press([1, 1]);
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await user.press([1, 2]);
  await expect(user.cells(/hidden/)).toHaveCount(80);
  allowDeal();
  await expect(user.cell([1, 1])).toHaveAccessibleName("(1,1) 0");
  while (await page.getByRole("button", { name: "Hint" }).isEnabled())
    await user.press(user.cells(/hidden/).first());
  const replay = await savedReplay(user);
  const [flag, first, second] = replay.play.clicks;
  expect([flag, first, second?.[2]]).toEqual([
    [0, "flag", [9, 9]],
    [0, "open", [1, 1]],
    [1, 2],
  ]);
  expect(second?.[0]).toBeGreaterThan(500);
  expect(review(replay).mode).toBe("no-guess");
});

test("a hint stays while its steps are followed", async ({ user, page }) => {
  await playOn(user, [".*..*..", "......*"]);
  await user.press([1, 1]);
  await user.press([2, 1]);
  await user.press([2, 2]);
  await user.push("Hint");
  await expect(user.answers).toContainText("is safe");
  const best = await user.placeOf(user.cells(/best move/));
  await user.pressOther([1, 2]);
  await expect(user.cell([1, 2])).toHaveAccessibleName(/flag/);
  await user.press([2, 6]);
  await expect(user.cell([2, 6])).toHaveAccessibleName(/\) 2/);
  await expect(user.cell(best)).toHaveAccessibleName(/best move/);
  await expect(user.answers).toContainText("is safe");
  await user.inspect("hint");
  await page.keyboard.press("Escape");
  await expect(user.cells(/best move/)).toHaveCount(0);
});

test("New game refuses mines that cannot be dealt", async ({ user }) => {
  await user.visit("minesweeper/play");
  await user.inspect("play");
  await user.push("New game");
  const refuse = async (mines: number, why: string) => {
    await user.type({ Mines: mines });
    await user.push("Start");
    await expect(user.dialog.getByRole("alert")).toContainText(why);
  };
  await refuse(73, "at most 72 mines");
  await user.type({ Rows: 2, Columns: 6 });
  await refuse(3, "Try fewer, or a classic game");
  await user.choose("Classic");
  await refuse(12, "at most 11 mines");
  await user.choose("Expert");
  await user.push("Start");
  await expect(user.answers).toContainText("16×30 with 99 mines");
  await user.press([4, 4]);
  await user.push("Hint");
  await expect(user.cells(/best move/)).toHaveCount(1);
  await user.inspect("expert");
});
