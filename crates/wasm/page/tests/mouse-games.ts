/** Games on known mines, and mouse events to play them with. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { parseReplay, type Replay } from "grid-solvers/minecount";

import { SHARED } from "../../tests/native.js";
import { type Cell, test, type User } from "./user.js";

export type Button = "left" | "right" | "middle";

/** Without a `cell` it is off the board. Its `time` is in milliseconds from any start. */
export interface MouseStep {
  kind: "down" | "up" | "move";
  button?: Button;
  cell: Cell | undefined;
  hasShift?: boolean;
  time: number;
}

export const LAYOUT = ["*....", ".....", "....*", "..*.."];

const REPLAYS = join(SHARED, "data/mines/replays");
const TYPES = { down: "mousePressed", up: "mouseReleased", move: "mouseMoved" } as const;
const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const SHIFT_BIT = 8;

/** The paths of the outside replays. Without them it skips the test, and says so. */
export function sharedReplays(ending: RegExp): string[] {
  const lack = `NOT RUN: "${test.info().title}", since ${REPLAYS} is missing`;
  if (!existsSync(REPLAYS)) console.warn(lack);
  test.skip(!existsSync(REPLAYS), lack);
  return readdirSync(REPLAYS)
    .filter((name) => ending.test(name))
    .map((name) => join(REPLAYS, name));
}

/** The work of Play on these mines, with the fields of the first release. */
export function gameOn(layout: string[], clicks: Replay["play"]["clicks"] = []) {
  const mines = layout.join("").replaceAll(".", "").length;
  const setup = { rows: layout.length, cols: layout[0]?.length, mines, seed: 0 };
  return { setup, noGuess: false, replay: { layout, play: { clicks } }, milliseconds: 0 };
}

export async function playOn(user: User, layout: string[], clicks?: Replay["play"]["clicks"]) {
  await user.followLinkTo("minesweeper/play", gameOn(layout, clicks));
}

export async function savedReplay(user: User) {
  return parseReplay(await user.download("Save the replay"));
}

/** The events carry the steps' times, however quickly they arrive. The board's cells must be in sight. */
export async function sendMouse(user: User, steps: MouseStep[]) {
  const [first, second] = [await user.middleOf([1, 1]), await user.middleOf([2, 2])];
  const pointOf = (cell: Cell | undefined) =>
    cell
      ? {
          x: first.x + (cell[1] - 1) * (second.x - first.x),
          y: first.y + (cell[0] - 1) * (second.y - first.y),
        }
      : { x: 1, y: 1 };
  const session = await user.page.context().newCDPSession(user.page);
  const start = Date.now();
  let buttons = 0;
  const sent = [];
  for (const { kind, button, cell, hasShift, time } of steps) {
    if (button) buttons = kind === "down" ? buttons | BUTTON_BITS[button] : buttons & ~BUTTON_BITS[button];
    if (kind === "move" && buttons === 0) continue;
    const event = session.send("Input.dispatchMouseEvent", {
      type: TYPES[kind],
      ...pointOf(cell),
      button:
        button ?? (buttons & BUTTON_BITS.left ? "left" : buttons & BUTTON_BITS.right ? "right" : "middle"),
      buttons,
      clickCount: button ? 1 : 0,
      modifiers: hasShift ? SHIFT_BIT : 0,
      timestamp: (start + time) / 1000,
    });
    sent.push(event);
  }
  await Promise.all(sent);
  await session.detach();
}

const AVF_CELL_PIXELS = 16;
const AVF_EVENT_BYTES = 8;
const AVF_EVENTS: Record<number, Pick<MouseStep, "kind" | "button" | "hasShift">> = {
  1: { kind: "move" },
  3: { kind: "down", button: "left" },
  11: { kind: "down", button: "left", hasShift: true },
  5: { kind: "up", button: "left" },
  21: { kind: "up", button: "left" },
  9: { kind: "down", button: "right" },
  17: { kind: "up", button: "right" },
  145: { kind: "up", button: "right" },
  33: { kind: "down", button: "middle" },
  65: { kind: "up", button: "middle" },
  193: { kind: "up", button: "middle" },
};

/** The mouse events of an AVF file, less the moves within a cell. */
export function stepsOfAvf(file: Buffer, layout: string[]): MouseStep[] {
  const byte = (at: number) => file.readUInt8(at);
  const word = (high: number, low: number) => 256 * byte(high) + byte(low);
  const secondsFromOne = (at: number) => word(at + 6, at + 2);
  let at = file.indexOf("]", file.toString("latin1").search(/\[[0-3]\|/));
  while (!(byte(at) in AVF_EVENTS && secondsFromOne(at) === 1)) at++;
  const steps: MouseStep[] = [];
  for (; secondsFromOne(at) > 0; at += AVF_EVENT_BYTES) {
    const event = AVF_EVENTS[byte(at)];
    if (!event) throw new Error(`unknown event at byte ${at}`);
    const row = Math.floor(word(at + 5, at + 7) / AVF_CELL_PIXELS);
    const col = Math.floor(word(at + 1, at + 3) / AVF_CELL_PIXELS);
    const cell: Cell | undefined = layout[row]?.[col] ? [row + 1, col + 1] : undefined;
    if (event.kind === "move" && String(cell) === String(steps.at(-1)?.cell)) continue;
    steps.push({ ...event, cell, time: 1000 * (secondsFromOne(at) - 1) + 10 * byte(at + 4) });
  }
  return steps;
}
