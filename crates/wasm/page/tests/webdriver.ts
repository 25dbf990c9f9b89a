/** A user of the page in Firefox or WebKit, with WebDriver's mouse and keyboard. */

import { writeFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";
import { Builder, Button, By, Key, until, type WebDriver } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

import type { Cell } from "./user.js";

const WAIT_MS = 30_000;

class Visitor {
  constructor(
    readonly driver: WebDriver,
    readonly baseURL: string,
  ) {}

  find(css: string) {
    return this.driver.wait(until.elementLocated(By.css(css)), WAIT_MS);
  }

  cell([row, col]: Cell) {
    return this.find(`[aria-rowindex="${row}"] > [aria-colindex="${col}"]`);
  }

  async firstCell(words: string): Promise<Cell> {
    const label = await this.find(`[role=gridcell][aria-label*="${words}"]`).getAttribute("aria-label");
    const [row, col] = label?.match(/\d+/g) ?? [];
    return [Number(row), Number(col)];
  }

  async visit(route: string) {
    await this.driver.get(`${this.baseURL}#/${route}`);
    await this.find("[aria-label=Answers]");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.find("[aria-label=Answers]");
  }

  /** In the dialog, if one is open. */
  async push(name: string) {
    const scope = (await this.driver.findElements(By.css("dialog"))).length > 0 ? "//dialog" : "";
    const button = By.xpath(`${scope}//button[.="${name}" or @aria-label="${name}"]`);
    await this.driver.wait(until.elementLocated(button), WAIT_MS).click();
  }

  async open(text: string) {
    await this.push("Open");
    await this.find("dialog textarea").sendKeys(text.replaceAll("\n", Key.ENTER));
    await this.push("Open");
  }

  async press(cell: Cell, button = Button.LEFT) {
    await this.drag(cell, cell, button);
  }

  async drag(from: Cell, to: Cell, button = Button.LEFT) {
    const [start, end] = [await this.cell(from), await this.cell(to)];
    await this.driver
      .actions()
      .move({ origin: start })
      .press(button)
      .move({ origin: end })
      .release(button)
      .perform();
  }

  async reads(words: string | RegExp, css = '[aria-label="Answers"]') {
    await soon(() => this.find(css).getText(), words);
  }

  async sees(cell: Cell, words: string | RegExp) {
    await soon(() => this.cell(cell).getAttribute("aria-label"), words);
  }
}

/** It also tries again if the element leaves the page between finding and reading. */
async function soon(read: () => Promise<string | null>, words: string | RegExp) {
  await expect(async () => expect(await read()).toMatch(words)).toPass({ timeout: WAIT_MS });
}

export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ baseURL }, run, { project }) => {
    const isFirefox = project.name === "firefox";
    // Started by name, so that Selenium never downloads a driver or a browser of its own.
    const service = new DriverService.Builder(isFirefox ? "geckodriver" : "WebKitWebDriver")
      .setLoopback(true)
      .build();
    try {
      const driver = await new Builder()
        .usingServer(await service.start())
        .withCapabilities({ browserName: isFirefox ? "firefox" : "MiniBrowser" })
        .build();
      try {
        await driver.manage().window().setRect({ width: 1280, height: 900 });
        await run(new Visitor(driver, baseURL ?? ""));
      } finally {
        writeFileSync(base.info().outputPath("end.png"), await driver.takeScreenshot(), "base64");
        await driver.quit();
      }
    } finally {
      await service.kill();
    }
  },
});
