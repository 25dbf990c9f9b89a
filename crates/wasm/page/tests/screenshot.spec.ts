import { count, hint } from "grid-solvers/minecount";
import { readScreenshot } from "grid-solvers/screenshot";

import {
  BLANK,
  CROPPED_CLOSE,
  CUT_OFF,
  DOUBTFUL,
  DRAWN,
  drawnAt,
  SCREENSHOT,
  WITHOUT_COUNTER,
} from "../../tests/pictures.js";
import { expect, FIFTY_FIFTY, test, type User } from "./user.js";

const LAYOUTS = `${count(DRAWN).layouts.toLocaleString("en")} layouts fit`;
const picture = (user: User) => user.page.getByRole("img", { name: "The board in the picture" });
const readerFiles = (user: User) => user.fetched.filter((url) => /screenshot.*\.wasm/.test(url));

async function paste(user: User, file: Uint8Array) {
  await user.page.evaluate(
    async (bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
    },
    [...file],
  );
  await user.page.keyboard.press("Control+v");
}

async function choose(user: User, file: Uint8Array) {
  await user.push("Open");
  await user.dialog
    .getByLabel("Or choose a screenshot")
    .setInputFiles({ name: "shot.png", mimeType: "image/png", buffer: Buffer.from(file) });
}

test("a pasted picture gives the best move, fetches the reader only then, and costs no work", async ({
  user,
  page,
}) => {
  await user.visit("minesweeper/analyse");
  await user.open(FIFTY_FIFTY);
  await expect(user.answers).toContainText("2 layouts fit");
  expect(readerFiles(user)).toEqual([]);

  await paste(user, SCREENSHOT);
  const [row, col] = hint(DRAWN).move ?? [0, 0];
  await expect(user.answers).toContainText(`Best move: (${row},${col})`);
  await expect(user.answers).toContainText(LAYOUTS);
  await expect(user.cell([row, col])).toHaveAccessibleName(/best move/);
  await expect(picture(user)).toHaveJSProperty("naturalWidth", 9 * 32);
  expect(readerFiles(user)).toHaveLength(1);
  expect(page.workers().length).toBeGreaterThan(1);
  await user.inspect("screenshot");

  await paste(user, BLANK);
  await expect(user.dialog.getByRole("alert")).toContainText(/no .*board/i);
  await user.push("Close");
  await user.push("Recent work");
  await expect(user.dialog.getByRole("listitem")).toHaveText([/9x9 screenshot with 10/, /2x3 position/]);
});

test("a doubt outlasts a reload and a link, until the cell is corrected", async ({ user, page }) => {
  const doubtful = readScreenshot(DOUBTFUL, { onWarning: () => undefined }).doubtful.map(({ cell }) => cell);
  await user.visit("minesweeper/analyse");
  await choose(user, DOUBTFUL);
  await expect(user.cell([6, 4])).toHaveAccessibleName(/doubtful/);
  await expect(user.answers).toContainText("layouts fit");
  await expect(user.answers).not.toContainText(LAYOUTS);
  await user.inspect("screenshot-doubt");

  await page.reload();
  await expect(picture(user)).toBeAttached();
  await user.push("Yes");
  await expect(user.cell(doubtful[0] ?? [0, 0])).not.toHaveAccessibleName(/doubtful/);
  await user.push("Undo");
  await page.goto(await user.copyLink());
  await expect(picture(user)).not.toBeAttached();

  for (const cell of doubtful) {
    await user.press(cell);
    await user.push(drawnAt(cell));
  }
  await expect(user.cell([6, 4])).toHaveAccessibleName("(6,4) 2");
  await expect(user.answers).toContainText(LAYOUTS);
});

test("one press corrects all cells that look alike, and the total follows the picture's flags", async ({
  user,
  page,
}) => {
  const total = page.getByLabel("Mines in all");
  await user.visit("minesweeper/analyse");
  await choose(user, SCREENSHOT);
  await expect(user.answers).toContainText(LAYOUTS);
  await user.pressOther([1, 1]);
  await expect(user.cell([1, 1])).toHaveAccessibleName(/flag/);

  await user.choose("Correct");
  await user.press([4, 4]);
  await user.inspect("screenshot-correct");
  await user.push("4");
  await expect(user.cells(/\(4,[46]\) 4/)).toHaveCount(2);
  await expect(total).toHaveValue("10");
  await user.push("Undo");

  await user.press([1, 9]);
  await user.press(page.getByRole("checkbox"));
  await user.push("Flag");
  await expect(user.cells(/\) flag/)).toHaveCount(3);
  await expect(total).toHaveValue("11");
});

test("a cut side and an unknown total are said, and settled by a press", async ({ user, page }) => {
  const beyond = user.cells(/beyond the picture/);
  await user.visit("minesweeper/analyse");
  await choose(user, CROPPED_CLOSE);
  await expect(user.answers).toContainText("may be cut off at the bottom");
  await expect(beyond).toHaveCount(9);
  await user.inspect("screenshot-cut");
  await user.push("Export");
  await expect(user.dialog.getByRole("alert").first()).toContainText("may go on");
  await expect(user.dialog.getByLabel("To copy")).toHaveValue(/^8 9 /);
  await user.push("Close");

  await user.push("It is whole");
  await expect(beyond).toHaveCount(0);
  await expect(user.answers).toContainText("number of mines is unknown");
  await user.type({ "Mines in all": 10 });
  await expect(user.answers).toContainText(LAYOUTS);

  await choose(user, WITHOUT_COUNTER);
  await expect(user.answers).toContainText("usually has 10");
  await user.push("Use 10");
  await expect(user.answers).toContainText(LAYOUTS);

  await choose(user, CUT_OFF);
  await expect(user.answers).toContainText("is cut off at the top");
  await expect(page.getByLabel("Mines in all")).toHaveCount(0);
  await user.push("Use 1 in 5");
  await expect(user.answers).not.toContainText("unknown");
});

test("a dropped picture is read, though its name comes with it @desktop", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      dataTransfer.setData("text/plain", "Pictures/shot.png");
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...SCREENSHOT],
  );
  await expect(user.answers).toContainText(LAYOUTS);
});

test("the best move is never a cell that the picture lacks @desktop", async ({ user }) => {
  // The 0 makes only cells of the added line safe.
  const screenshot = {
    version: 1,
    cells: ["01.", "01."],
    looks: [],
    doubtful: [],
    cut: ["left"],
    mayBeWhole: true,
    usualMines: null,
    counter: null,
  };
  await user.followLinkTo("minesweeper/analyse", { board: { cells: [".01.", ".01."] }, screenshot });
  await expect(user.answers).toContainText("Best move: (1,4)");
  await expect(user.answers).toContainText("0 safe cells");
});
