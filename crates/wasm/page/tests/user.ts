/** A user of the page: with a mouse at the desktop size, and with a finger at the phone's. */

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export type Cell = [number, number];

export const FIFTY_FIFTY = "2 3 1\n1..\n1..";
/** Of every new game and puzzle. Its hard 7x7 puzzle needs a trial. */
const SEED = 1;
const LONG_TOUCH_MS = 700;
const STEP_MS = 20;

export interface Point {
  x: number;
  y: number;
}

/** The fingers on the glass from this many milliseconds on, each under its own number. */
export type Moment = [number, Record<number, Point>];

export interface Linked {
  link: string;
  work: object;
}

/** The stored forms in a file of tests/fixtures, which holds one or a list. */
export function fixture<T>(name: string) {
  const text = readFileSync(new URL(`../../tests/fixtures/${name}.json`, import.meta.url), "utf8");
  return [JSON.parse(text) as unknown].flat() as T[];
}

export class User {
  readonly fetched: string[] = [];

  constructor(
    readonly page: Page,
    readonly hasTouch: boolean,
  ) {}

  get answers() {
    return this.page.getByRole("region", { name: "Answers" });
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  cell([row, col]: Cell) {
    return this.page.locator(`[aria-rowindex="${row}"] > [aria-colindex="${col}"]`);
  }

  cells(words: RegExp) {
    return this.page.getByRole("gridcell", { name: words });
  }

  async placeOf(cell: Locator): Promise<Cell> {
    const [, row, col] = /\((\d+),(\d+)\)/.exec((await cell.getAttribute("aria-label")) ?? "") ?? [];
    return [Number(row), Number(col)];
  }

  async visit(route: string) {
    await this.page.goto(`./#/${route}`);
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(
      new RegExp(route.replace("/", ": "), "i"),
    );
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  /** Follows a link from a fresh page. */
  async follow(link: string) {
    await this.leave();
    await this.page.goto(`./${link}`);
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  async followLinkTo(route: string, work: object) {
    await this.follow(`#/${route}?v=1&d=${deflateSync(JSON.stringify(work)).toString("base64url")}`);
  }

  async followFixture(name: string) {
    for (const { link } of fixture<Linked>(name)) await this.follow(link);
  }

  async copyLink() {
    await this.push("Copy a link");
    await expect(this.page.locator(".notices")).toContainText("on the clipboard");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Goes to an empty page of the same site, from which its storage can be changed unseen. */
  async leave() {
    const body = '<link rel="icon" href="icon.svg">';
    await this.page.route("empty", (route) => route.fulfill({ contentType: "text/html", body }));
    await this.page.goto("empty");
  }

  async press(target: Cell | Locator) {
    const locator = Array.isArray(target) ? this.cell(target) : target;
    await (this.hasTouch ? locator.tap() : locator.click());
  }

  /** In the dialog, if one is open. */
  async push(name: string) {
    const scope = (await this.dialog.count()) > 0 ? this.dialog : this.page;
    await this.press(scope.getByRole("button", { name, exact: true }));
  }

  async choose(name: string) {
    await this.press(this.page.getByRole("radio", { name, exact: true }).last());
  }

  async type(fields: Record<string, string | number>) {
    for (const [label, value] of Object.entries(fields)) {
      await this.page.getByLabel(label, { exact: true }).fill(String(value));
    }
  }

  async open(text: string) {
    await this.push("Open");
    await this.dialog.getByLabel("Paste it here").fill(text);
    await this.push("Open");
  }

  async dropFile(name: string, bytes: Uint8Array | string) {
    await this.page.evaluate(
      ([fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(bytes)]] as const,
    );
  }

  async download(button: string) {
    const started = this.page.waitForEvent("download");
    await this.push(button);
    return readFileSync(await (await started).path());
  }

  /** A right click, or a long touch. */
  async pressOther(cell: Cell) {
    if (this.hasTouch)
      await this.touch([
        [0, [await this.middleOf(cell)]],
        [LONG_TOUCH_MS, []],
      ]);
    else await this.cell(cell).click({ button: "right" });
  }

  async drag(from: Cell, to: Cell) {
    if (this.hasTouch) await this.swipe(await this.middleOf(from), await this.middleOf(to));
    else await this.cell(from).dragTo(this.cell(to));
  }

  async middleOf(cell: Cell): Promise<Point> {
    const { x = NaN, y = NaN, width = 0, height = 0 } = (await this.cell(cell).boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }

  async swipe(from: Point, to: Point) {
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const path = [[halfway], [to], []].map((fingers, step): Moment => [(step + 1) * STEP_MS, fingers]);
    await this.touch([[0, [from]], ...path]);
  }

  /** The events carry the moments' times, however long they take to arrive. */
  async touch(moments: Moment[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const duration = moments.at(-1)?.[0] ?? 0;
    // The times are set back, and no event can be older than its page.
    await expect.poll(() => this.page.evaluate(() => performance.now())).toBeGreaterThan(duration);
    const start = Date.now() - duration;
    let before: Moment[1] = {};
    for (const [after, fingers] of moments) {
      const lifted = Object.entries(before).filter(([id]) => !(id in fingers));
      const hasLanded = Object.keys(fingers).some((id) => !(id in before));
      const points = lifted.length > 0 ? lifted : Object.entries(fingers);
      await session.send("Input.dispatchTouchEvent", {
        type: lifted.length > 0 ? "touchEnd" : hasLanded ? "touchStart" : "touchMove",
        touchPoints: points.map(([id, point]) => ({ id: Number(id), ...point })),
        timestamp: (start + after) / 1000,
      });
      before = fingers;
    }
    await session.detach();
  }

  /** It passes axe and fits the window. The screenshot is kept in test-results, to be looked at. */
  async inspect(name: string) {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual(
      [],
    );
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      this.page.viewportSize()?.width,
    );
    await this.page.screenshot({ path: `test-results/screens/${name}-${base.info().project.name}.png` });
  }
}

/** Every test also fails on an error in the console, and on a request to anywhere but the page's own folder. */
export const test = base.extend<{ user: User }>({
  user: async ({ page, hasTouch, baseURL }, run) => {
    const user = new User(page, hasTouch);
    const errors: string[] = [];
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()),
    );
    page.on("pageerror", (error) => errors.push(error.message));
    page.context().on("request", (request) => user.fetched.push(request.url()));
    await page.addInitScript((seed) => {
      crypto.getRandomValues = (numbers) => Object.assign(numbers, [seed]);
    }, SEED);
    await run(user);
    expect(errors).toEqual([]);
    expect(user.fetched.filter((url) => !url.startsWith(baseURL ?? "") && !url.startsWith("blob:"))).toEqual(
      [],
    );
  },
});
