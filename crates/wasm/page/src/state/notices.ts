/** The one message that floats over a screen. */

import { Observed } from "./observed.js";

export interface Notice {
  kind: "note" | "warning" | "error";
  text: string;
}

export const notice = new Observed<Notice | undefined>(undefined);

export function messageOf(error: unknown): string {
  const text = typeof error === "object" && error !== null && "message" in error ? error.message : error;
  return String(text);
}

export function tell(text: string, kind: Notice["kind"] = "note"): void {
  notice.value = { kind, text };
}

export function reportError(error: unknown, lead?: string): void {
  tell(lead === undefined ? messageOf(error) : `${lead}: ${messageOf(error)}`, "error");
}

export function dismiss(): void {
  notice.value = undefined;
}
