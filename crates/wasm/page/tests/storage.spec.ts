import type { Page } from "@playwright/test";

import { expect, FIFTY_FIFTY, fixture, type Linked, test, User } from "./user.js";

const PUZZLE = JSON.stringify({ fleet: [2, 1], rows: [2, 0, 1], cols: [1, 1, 1] });
const OTHER_PUZZLE = JSON.stringify({ fleet: [1], rows: [1, 0], cols: [0, 1] });
const SHIP = /ship part|end|single/;

const VERSION_1 = fixture<{ route: string; link: string; saved: string; shows: string }>("page-1");
const button = (user: User, name: string) => user.page.getByRole("button", { name, exact: true });
const notice = (user: User) => user.page.locator(".notices");

async function anotherTab(user: User, route: string) {
  const other = new User(await user.page.context().newPage(), user.hasTouch);
  await other.visit(route);
  return other;
}

async function openPuzzle(user: User, text = PUZZLE) {
  await user.visit("battleships/play");
  await user.open(text);
  await expect(user.dialog).toBeHidden();
}

async function expectRecent(user: User, count: number) {
  await user.push("Recent work");
  await expect(user.dialog.getByRole("listitem")).toHaveCount(count);
}

async function openRecent(user: User, index: number) {
  await user.press(user.dialog.getByRole("listitem").nth(index).getByRole("button").first());
  await expect(user.dialog).toBeHidden();
}

/** Keeps the database busy, as a slow disk would, until the function that it gives is called. */
async function stall(user: User) {
  const staller = new User(await user.page.context().newPage(), user.hasTouch);
  await staller.leave();
  await staller.page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("grid-solvers");
        opening.onsuccess = () => {
          const table = opening.result.transaction("documents", "readwrite").objectStore("documents");
          const spin = () => resolve(void (table.count().onsuccess = spin));
          spin();
        };
      }),
  );
  return () => staller.page.close();
}

function stored(page: Page, table: string) {
  return page.evaluate(
    (name) =>
      new Promise<unknown[]>((resolve) => {
        const opening = indexedDB.open("grid-solvers");
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
        };
      }),
    table,
  );
}

test("what is opened is a new document, in a list that opens, deletes and restores", async ({
  user,
  page,
}) => {
  await user.visit("minesweeper/analyse");
  await user.push("Recent work");
  await expect(user.dialog).toContainText("Nothing yet");
  await user.push("Done");
  await user.open(FIFTY_FIFTY);
  await expect(user.answers).toContainText("2 layouts fit");
  await user.type({ "Mines in all": 2 });
  await user.open("1 5 1\n.....");
  await expect(user.answers).toContainText("5 layouts fit");
  await expect(button(user, "Undo")).toBeDisabled();
  await page.reload();
  await expectRecent(user, 2);
  await user.inspect("recent");
  await openRecent(user, 1);
  await expect(user.answers).toContainText("4 layouts fit");

  await expectRecent(user, 2);
  await user.press(user.dialog.getByRole("button", { name: /^Delete 2x3/ }));
  await expect(user.answers).toContainText("5 layouts fit");
  await user.press(user.dialog.getByRole("button", { name: /^Restore 2x3/ }));
  await user.press(user.dialog.getByRole("button", { name: /^Delete 1x5/ }));
  await expect(user.dialog).toContainText("Deleted");
  await page.reload();
  await expectRecent(user, 1);
  await openRecent(user, 0);
  await user.push("Undo");
  await expect(user.answers).toContainText("2 layouts fit");
});

test("a link replaces no board, and a puzzle's link brings back the progress on it", async ({
  user,
  page,
}) => {
  await openPuzzle(user);
  const link = await user.copyLink();
  await user.press([1, 1]);
  await openPuzzle(user, OTHER_PUZZLE);
  await user.press([1, 2]);
  await page.goto(link);
  await expect(user.cell([3, 3])).toBeVisible();
  await expect(user.cell([1, 1])).toHaveAccessibleName(SHIP);
  await user.push("Start afresh");
  await expect(user.cell([1, 1])).not.toHaveAccessibleName(SHIP);
  await expectRecent(user, 3);
  await openRecent(user, 1);
  await expect(user.cell([1, 2])).toHaveAccessibleName(SHIP);
});

test("tabs on one document stay in step, and each reloads to its own", async ({ user, page }) => {
  await openPuzzle(user);
  await user.press([1, 1]);
  const other = await anotherTab(user, "battleships/play");
  await other.press([3, 3]);
  await expect(user.cell([3, 3])).toHaveAccessibleName(SHIP);
  await user.push("Undo");
  await expect(other.cell([3, 3])).not.toHaveAccessibleName(SHIP);
  await other.push("Redo");
  await expect(user.cell([3, 3])).toHaveAccessibleName(SHIP);

  await openPuzzle(other, OTHER_PUZZLE);
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(user.cell([3, 3])).toHaveAccessibleName(SHIP);
  await expect(other.page.getByRole("gridcell", { name: /^\(\d,\d\)/ })).toHaveCount(4);
});

test("moves that two tabs make at once are both kept", async ({ user }) => {
  await openPuzzle(user);
  const other = await anotherTab(user, "battleships/play");
  const release = await stall(user);
  await user.press([1, 1]);
  await other.press([3, 3]);
  await release();
  await expect(notice(other)).toContainText("Both versions are kept");
  await Promise.all([user.page.reload(), other.page.reload()]);
  await expect(user.cell([1, 1])).toHaveAccessibleName(SHIP);
  await expect(other.cell([3, 3])).toHaveAccessibleName(SHIP);
  await expectRecent(user, 2);
});

test("an older tab's clock saves over no move", async ({ user, page }) => {
  // This tab hears of no move, as one that the browser had frozen.
  await page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await user.visit("minesweeper/play");
  await user.press([5, 5]);
  await expect(button(user, "Undo")).toBeEnabled();
  const other = await anotherTab(user, "minesweeper/play");
  await expect(other.cell([5, 5])).not.toHaveAccessibleName(/hidden/);
  const cell = await other.placeOf(other.cells(/hidden/).first());
  await other.pressOther(cell);
  const clock = page.getByRole("timer");
  await expect(clock).not.toHaveText((await clock.textContent()) ?? "");
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(user.cell(cell)).toHaveAccessibleName(/flag/);
  await expect(other.cell(cell)).toHaveAccessibleName(/flag/);
  await expectRecent(other, 1);
});

test("a move outlasts a tab that closes before the database has it", async ({ user }) => {
  await openPuzzle(user);
  const other = await anotherTab(user, "battleships/play");
  await user.leave();
  const release = await stall(user);
  await other.press([1, 1]);
  await other.press([3, 3]);
  await other.page.close({ runBeforeUnload: true });
  await expect.poll(() => user.page.evaluate(() => localStorage.length)).toBe(1);
  await release();
  await user.visit("battleships/play");
  await expect(user.cell([3, 3])).toHaveAccessibleName(SHIP);
  await user.push("Undo");
  await expect(user.cell([1, 1])).toHaveAccessibleName(SHIP);
  await expectRecent(user, 1);
  expect(await user.page.evaluate(() => localStorage.length)).toBe(0);
});

test("a step of the undo history takes the room of its change, not of the board", async ({ user, page }) => {
  const board = `30 30 100\n${`${".".repeat(30)}\n`.repeat(30)}`;
  await user.visit("minesweeper/analyse");
  await user.open(board);
  await expect(user.dialog).toBeHidden();
  for (let mines = 1; mines <= 5; mines++) await user.type({ "Mines in all": mines });
  await expect.poll(async () => JSON.stringify(await stored(page, "documents"))).toContain('"mines":5,');
  expect(JSON.stringify(await stored(page, "steps")).length).toBeLessThan(board.length / 2);
});

test("a press that changes nothing is no undo step, but the drag from it is one", async ({ user, page }) => {
  await user.visit("minesweeper/analyse");
  await user.open("2 3 1\n...\n...");
  await expect(user.answers).toContainText("6 layouts fit");
  await page.getByRole("grid").focus();
  await page.keyboard.press("Delete");
  await expect(button(user, "Undo")).toBeDisabled();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("f");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("f");
  await user.choose("Paint");
  await user.press(page.locator("label", { has: page.getByRole("radio", { name: "Hidden" }) }));
  await user.drag([1, 1], [1, 2]);
  await expect(user.cells(/flag/)).toHaveCount(1);
  await user.push("Undo");
  await expect(user.cells(/flag/)).toHaveCount(2);
});

for (const [index, { route, link, saved, shows }] of VERSION_1.entries()) {
  test(`the link and the saved work of version 1 open: ${index + 1}, ${route}`, async ({ user, page }) => {
    await user.leave();
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [
      `grid-solvers/${route}`,
      saved,
    ] as const);
    await user.visit(route);
    await expect(user.answers).toContainText(shows);
    await page.reload();
    await expectRecent(user, 1);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await user.press(user.dialog.getByRole("button", { name: /^Delete/ }));
    await expect(user.dialog).toContainText("Deleted");
    await page.goto(`./${link}`);
    await expect(user.answers).toContainText(shows);
  });
}

test("a puzzle's link brings back the progress that version 1 saved", async ({ user, page }) => {
  const saved = VERSION_1.find(({ route }) => route === "battleships/play")?.saved ?? "";
  await openPuzzle(
    user,
    JSON.stringify((JSON.parse(saved) as { present: { puzzle: object } }).present.puzzle),
  );
  const link = await user.copyLink();
  await user.leave();
  await page.evaluate((text) => localStorage.setItem("grid-solvers/battleships/play", text), saved);
  await page.goto(link);
  await expect(user.answers).toContainText("Solved");
});

async function saveVersion1(user: User) {
  const work = (width: number) => ({ board: { mines: 1, cells: [".".repeat(width)] } });
  const saved = JSON.stringify({ version: 1, past: [work(3), work(2)], present: work(4), future: [work(5)] });
  await user.leave();
  await user.page.evaluate((text) => localStorage.setItem("grid-solvers/minesweeper/analyse", text), saved);
}

test("the undo history of version 1 comes along", async ({ user, page }) => {
  await saveVersion1(user);
  await user.visit("minesweeper/analyse");
  await page.reload();
  for (const step of ["Redo 5", "Undo 4", "Undo 3", "Undo 2"]) {
    await user.push(step.slice(0, 4));
    await expect(user.answers).toContainText(`${step.slice(5)} layouts fit`);
  }
});

type Saved = { document: { id: string; route: string }; steps: object; shows: string };

async function plant(user: User, documents: Omit<Saved, "shows">[]) {
  await user.leave();
  await user.page.evaluate(
    (all) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("grid-solvers", 1);
        opening.onupgradeneeded = () => {
          const table = opening.result.createObjectStore("documents", { keyPath: "id" });
          table.createIndex("recent", ["route", "changedAt"]);
          const steps = opening.result.createObjectStore("steps");
          for (const saved of all) {
            table.put(saved.document);
            steps.put(saved.steps, saved.document.id);
          }
        };
        opening.onsuccess = () => resolve(undefined);
      }),
    documents,
  );
}

test("a saved screenshot of version 1 opens, with its picture and its doubt", async ({ user, page }) => {
  const documents = fixture<Saved>("page-screenshot-1");
  await plant(user, documents);
  await user.visit("minesweeper/analyse");
  await expect(user.answers).toContainText(documents.map(({ shows }) => shows));
  await expect(page.getByAltText("The board in the picture")).toHaveJSProperty("naturalWidth", 288);
});

test("the saved work of version 2 opens", async ({ user }) => {
  const documents = fixture<Saved>("page-2");
  const future = {
    document: { id: "future", route: "minesweeper/analyse", changedAt: 0, version: 3 },
    steps: {},
  };
  await plant(user, [...documents, future]);
  for (const { document, shows } of documents) {
    await user.visit(document.route);
    await expect(user.answers).toContainText(shows);
  }
  await user.visit("minesweeper/analyse");
  await user.push("Undo");
  await expect(user.answers).toContainText("4 layouts fit");
  await expectRecent(user, 2);
  await expect(user.dialog).toContainText("Work that this page cannot read");
});

for (const name of ["both-sides", "variants", "modes", "sums", "pencil-1", "links-1"]) {
  for (const [index, { link, work }] of fixture<Linked>(`page-${name}`).entries()) {
    test(`a stored link is saved whole, and reopens: ${name}, ${index + 1} @desktop`, async ({
      user,
      page,
    }) => {
      await user.follow(link);
      await expect.poll(() => stored(page, "documents")).toEqual([expect.objectContaining({ work })]);
      await page.reload();
      await expectRecent(user, 1);
      await expect(user.dialog.getByRole("listitem")).toContainText("open now");
    });
  }
}

test("saved work of an unknown version is set aside", async ({ user, page }) => {
  const texts = ['{"version": 7}', "{"];
  for (const text of texts) {
    await user.leave();
    await page.evaluate((saved) => localStorage.setItem("grid-solvers/minesweeper/analyse", saved), text);
    await user.visit("minesweeper/analyse");
    await expect(notice(user)).toContainText("set aside");
  }
  expect(new Set(await page.evaluate(() => Object.values<string>(localStorage)))).toEqual(new Set(texts));
});

const BROKEN: Record<string, () => void> = {
  "is turned off": () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  "is full": () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "does not answer": () => {
    indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype) as never;
  },
};

for (const [state, breakIt] of Object.entries(BROKEN)) {
  test(`storage that ${state} is told of, and the page works`, async ({ user, page }) => {
    await page.addInitScript(breakIt);
    await openPuzzle(user);
    await user.press([1, 1]);
    await expect(notice(user)).toContainText(`storage ${state}`);
    await user.push("Dismiss");
    await openPuzzle(user, OTHER_PUZZLE);
    await expectRecent(user, 2);
    await openRecent(user, 1);
    await expect(user.cell([1, 1])).toHaveAccessibleName(SHIP);
  });
}

test("without a database, the work of version 1 opens and goes on", async ({ user, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await saveVersion1(user);
  await user.visit("minesweeper/analyse");
  await user.push("Undo");
  await page.reload();
  await expect(user.answers).toContainText("3 layouts fit");
});
